// The moon's face, on a disc one unit in radius, with Y down.

varying vec2 at;

#pragma include "noise.glsl"

const vec3 HIGHLANDS = vec3(0.85, 0.89, 0.97), SEAS = vec3(0.58, 0.67, 0.84);

float spot(vec2 place, vec2 centre, float size) {
    place = (place - centre) / size;
    return exp(-dot(place, place));
}

// Shaded inside one wall and lit along the other.
float crater(vec2 place, vec2 centre, float size) {
    return spot(place, centre + 0.3 * size, size * 1.1) - spot(place, centre, size);
}

vec3 moon_face(vec2 place) {
    vec2 wrapped = place / (0.55 + 0.45 * sqrt(max(1.0 - dot(place, place), 0.0)));
    float rough = billows(wrapped * 3.4 + 11.0), fine = billows(wrapped * 9.0);
    float depth = spot(place, vec2(-0.55, -0.02), 0.3) + spot(place, vec2(-0.26, -0.46), 0.26)
        + spot(place, vec2(0.2, -0.42), 0.19) + spot(place, vec2(0.43, -0.1), 0.21)
        + spot(place, vec2(0.64, 0.2), 0.14) + 0.8 * spot(place, vec2(-0.22, 0.33), 0.2);
    float sea = smoothstep(0.15, 0.8, depth + 1.1 * rough);
    float craters = crater(place, vec2(0.08, 0.66), 0.07) + crater(place, vec2(0.36, 0.42), 0.045)
        + crater(place, vec2(-0.3, -0.06), 0.05);
    return mix(HIGHLANDS, SEAS, 0.62 * sea + 0.08 - 0.4 * fine - 0.7 * craters);
}

void main() {
    float radii = length(at);
    vec3 face = mix(moon_face(at), HIGHLANDS, 0.7 * smoothstep(0.82, 1.0, radii));
    pixel = vec4(face, clamp((1.0 - radii) / (1.5 * fwidth(radii) + 1e-6), 0.0, 1.0));
}
