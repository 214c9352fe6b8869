// Replaces simplepbr's filmic curve, which would fade his blue and red.

uniform sampler2D tex;
varying vec2 v_texcoord;

#pragma include "average.glsl"
#pragma include "moonlight.glsl"

void main() {
    vec4 light = average(tex, v_texcoord);
    pixel = vec4(to_screen(light.rgb / max(light.a, 0.0001)) * light.a, light.a);
}
