// Averages a layer's samples. One bilinear tap covers 2x2 of them, and four cover up to 4x4.

uniform sampler2D p3d_Texture0;
uniform vec2 tap;
varying vec2 uv;

void main() {
#ifdef FOUR_TAPS
    vec2 other = vec2(tap.x, -tap.y);
    pixel = 0.25 * (texture2D(p3d_Texture0, uv + tap) + texture2D(p3d_Texture0, uv - tap)
        + texture2D(p3d_Texture0, uv + other) + texture2D(p3d_Texture0, uv - other));
#else
    pixel = texture2D(p3d_Texture0, uv);
#endif
}
