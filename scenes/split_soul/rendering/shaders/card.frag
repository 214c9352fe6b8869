// Shows a layer: averages its samples, and lights the figure's outline on the moon's side.
// OUTLINE_RIM is the number of steps in which that light fades.

uniform sampler2D p3d_Texture0;
uniform vec2 to_moon;  // The rim's width, toward the moon.
varying vec2 uv;

const vec3 RIM = vec3(0.44, 0.68, 1.0);

#pragma include "average.glsl"

#ifdef OUTLINE_RIM
// How much of the picture is empty at one of the steps toward the moon.
float open_at(int i) {
    return 1.0 - average(p3d_Texture0, uv + (float(i) + 0.6) / float(OUTLINE_RIM) * to_moon).a;
}
#endif

void main() {
    vec4 colour = average(p3d_Texture0, uv);
#ifdef OUTLINE_RIM
    // Normals alone give a broken rim, since cloth and plates end in edges that face the camera.
    // Few pixels pass both tests, and a software driver skips the other samples for the rest.
    if (colour.a > 0.0) {
        float farthest = open_at(OUTLINE_RIM - 1);
        if (farthest > 0.0) {
            float open = 1.0;
            for (int i = 0; i < OUTLINE_RIM - 1; ++i) open += open_at(i);
            // A strand that is thinner than the rim would turn into a row of bright dots.
            open *= farthest * colour.a * average(p3d_Texture0, uv - 0.5 * to_moon).a;
            colour.rgb += (colour.a - colour.rgb) * RIM * open / float(OUTLINE_RIM) * (0.62 + 0.38 * uv.y);
        }
    }
#endif
    pixel = colour;
}
