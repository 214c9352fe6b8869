uniform sampler2D p3d_Texture0;
varying vec4 uv_and_blur;
varying vec3 floor_and_height;

const vec4 SHADOW = vec4(0.012, 0.018, 0.05, 0.72);

void main() {
    vec2 uv = uv_and_blur.xy, blur = uv_and_blur.zw;
    vec2 a = blur * vec2(1.0, 0.33), b = blur * vec2(-0.33, 1.0);
    float cover = texture2D(p3d_Texture0, uv + a).a + texture2D(p3d_Texture0, uv - a).a
        + texture2D(p3d_Texture0, uv + b).a + texture2D(p3d_Texture0, uv - b).a;
    float on_stage = clamp(30.0 * (1.0 - length(floor_and_height.xy)), 0.0, 1.0);
    pixel = SHADOW * cover / 4.0 * on_stage * (1.0 - 0.2 * floor_and_height.z);
}
