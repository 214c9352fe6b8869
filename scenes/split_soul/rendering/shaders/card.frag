// Shows a layer, with its samples averaged. With RIM, the moon lights the outline on its own side.

uniform sampler2D p3d_Texture0;
uniform vec2 tap;  // How far four taps are from the pixel's centre.
uniform vec2 to_moon;  // The rim's width, toward the moon.
varying vec2 uv;

const vec3 RIM_COLOUR = vec3(0.44, 0.68, 1.0);

// One bilinear tap covers 2x2 samples, and four cover up to 4x4.
vec4 average(vec2 at) {
#ifdef FOUR_TAPS
    vec2 other = vec2(tap.x, -tap.y);
    return 0.25 * (texture2D(p3d_Texture0, at + tap) + texture2D(p3d_Texture0, at - tap)
        + texture2D(p3d_Texture0, at + other) + texture2D(p3d_Texture0, at - other));
#else
    return texture2D(p3d_Texture0, at);
#endif
}

// The alpha at an offset toward the moon, and upward. Both are in widths of the rim.
float cover(float toward, float up) {
    return texture2D(p3d_Texture0, uv + toward * to_moon + vec2(0.0, up * to_moon.y / 0.36)).a;
}

void main() {
    vec4 colour = average(uv);
#ifdef RIM
    // Normals alone give a broken rim, since cloth and plates end in edges that face the camera.
    // This one is a band just inside the ink line. Each of its edges is a plain average of taps:
    // a product or a threshold would bring the steps between pixels back.
    if (colour.a > 0.0) {
        float farthest = cover(1.0, 0.0);
        if (farthest < 1.0) {  // Few pixels pass, and a software driver skips the rest.
            float near = (cover(0.22, 0.1) + cover(0.22, -0.1)) / 2.0;
            float far = (farthest + cover(0.8, 0.14) + cover(0.7, -0.14)) / 3.0;
            float band = max(near - far, 0.0) * (0.55 + 0.35 * uv.y);
            colour.rgb += (colour.a - colour.rgb) * RIM_COLOUR * band;
        }
    }
#endif
    pixel = colour;
}
