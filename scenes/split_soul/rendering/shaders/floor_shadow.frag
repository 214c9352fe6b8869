uniform sampler2D p3d_Texture0;
uniform vec4 shadow_colour;
varying vec2 uv, on_floor;

void main() {
    float is_inside = clamp(15.0 * (1.0 - dot(on_floor, on_floor)), 0.0, 1.0);
#ifdef BLUR
    vec2 off = vec2(BLUR, -BLUR);  // Four bilinear taps average 2x2 texels or more.
    float dark = (texture2D(p3d_Texture0, uv + off.xx).a + texture2D(p3d_Texture0, uv + off.xy).a
        + texture2D(p3d_Texture0, uv + off.yx).a + texture2D(p3d_Texture0, uv + off.yy).a) / 4.0;
#else
    float dark = texture2D(p3d_Texture0, uv).a;
#endif
    pixel = shadow_colour * dark * is_inside;
}
