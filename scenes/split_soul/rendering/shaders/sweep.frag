// A photographer's sweep: paper that curves from the floor up into the wall, brightest in the middle.

uniform vec2 size;  // Of the picture, in pixels.
uniform vec3 ground;  // The pixel under the figure, and the pixels in a metre.
uniform float shading;  // With 0, it is one flat colour.
varying vec3 gradient;
varying vec2 at;

#pragma include "noise.glsl"

void main() {
    vec2 from_middle = (at - vec2(0.5, 0.45) * size) / (size + size.y) * 2.0;
    float glow = exp(-2.4 * dot(from_middle, from_middle));
    float bend = (ground.y - at.y) / ground.z - 0.36;  // Metres above where the wall begins.
    float is_floor = smoothstep(0.3, -0.4, bend);
    float light = 0.72 + 0.33 * glow + 0.09 * is_floor - 0.025 * exp(-14.0 * bend * bend);
    pixel = vec4(gradient * mix(1.0, light, shading) + dither() * shading, 1.0);
}
