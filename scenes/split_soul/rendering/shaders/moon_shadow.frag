uniform sampler2D p3d_Texture0;
varying vec2 uv, on_floor;

const vec4 SHADOW = vec4(0.012, 0.018, 0.05, 0.8);

void main() {
    float on_stage = clamp(15.0 * (1.0 - dot(on_floor, on_floor)), 0.0, 1.0);
    pixel = SHADOW * texture2D(p3d_Texture0, uv).a * on_stage;
}
