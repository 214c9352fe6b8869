// Shows a layer: averages its samples, and lights the figure's outline on the moon's side.

uniform sampler2D p3d_Texture0;
uniform vec2 to_moon;  // The rim's width, toward the moon.
varying vec2 uv;

const vec3 RIM = vec3(0.62, 0.8, 1.0);

#pragma include "average.glsl"

void main() {
    vec4 colour = average(p3d_Texture0, uv);
#ifdef OUTLINE_RIM
    if (colour.a == 0.0) discard;  // Most of the card, which a software driver can then skip.
    // Normals alone give a broken rim, since cloth and plates end in edges that face the camera.
    float open = 1.0 - 0.6 * average(p3d_Texture0, uv + 0.6 * to_moon).a
        - 0.4 * average(p3d_Texture0, uv + 1.4 * to_moon).a;
    colour.rgb += (colour.a - colour.rgb) * RIM * open * (0.5 + 0.45 * uv.y);
#endif
    pixel = colour;
}
