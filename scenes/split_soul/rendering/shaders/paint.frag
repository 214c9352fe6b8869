// Feathers the last pixel of a mark, which smooths its outline with no multisampling.

varying vec4 colour;
varying float outward;

void main() {
    float per_pixel = length(vec2(dFdx(outward), dFdy(outward)));
    float inside = clamp((1.0 - abs(outward)) / max(per_pixel, 0.0001), 0.0, 1.0);
    pixel = vec4(colour.rgb, colour.a * inside);
}
