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

float cover(vec2 offset) {
    return average(uv + offset).a;
}

void main() {
    vec4 colour = average(uv);
#ifdef RIM
    // Normals alone give a broken rim, since cloth and plates end in edges that face the camera.
    // This one is a band just inside the ink line. It is a plain difference of two averages, since
    // a product or a threshold would make its edges jagged.
    // The second far tap keeps narrow gaps, as between locks of hair, from making specks of it.
    float far = max(cover(to_moon), cover(2.2 * to_moon));
    float band = max(cover(0.25 * to_moon) - far, 0.0) * (0.6 + 0.3 * uv.y);
    band *= 1.0 - max(colour.r - colour.b, 0.0);  // Red reflects little of a blue light.
    colour.rgb += (colour.a - colour.rgb) * RIM_COLOUR * band;
#endif
    pixel = colour;
}
