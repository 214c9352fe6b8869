// A core profile has no alpha test, so a cut-out's holes are discarded here.

uniform vec4 base_colour;
uniform float shadow_cutoff;
uniform sampler2D color_map;
varying vec3 uv_and_alpha;

void main() {
    if (shadow_cutoff > 0.0) {
        float alpha = texture2D(color_map, uv_and_alpha.xy, -16.0).a * uv_and_alpha.z;
        if (alpha * base_colour.a < shadow_cutoff) discard;
    }
    pixel = vec4(1.0);
}
