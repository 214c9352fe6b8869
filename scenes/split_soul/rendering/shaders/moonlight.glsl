// What both renderers share, so that they show the same picture. Directions are in view space.

const vec3 SKY_LIGHT = vec3(0.14, 0.18, 0.3);
const vec3 GROUND_LIGHT = vec3(0.05, 0.05, 0.08);
const vec3 MOON_SHEEN = vec3(0.9, 1.05, 1.4);
const vec3 MIST_SHEEN = vec3(0.1, 0.11, 0.14);
const vec3 BLUE_RIM = vec3(0.1, 0.26, 0.8);
const vec3 RED_RIM = vec3(0.36, 0.03, 0.05);

// All light that comes from no lamp: the sky, its reflection, and the rim that outlines dark cloth.
vec3 surroundings(vec3 normal, vec3 to_eye, vec3 colour, float shade, float roughness, float metallic) {
    vec3 diffuse = colour * (1.0 - 0.7 * metallic) * mix(GROUND_LIGHT, SKY_LIGHT, 0.5 + 0.5 * normal.y);

    vec3 mirrored = reflect(-to_eye, normal);
    vec3 sky = MOON_SHEEN * smoothstep(0.55, 1.0, dot(mirrored, vec3(-0.7, 0.15, 0.7)))
        + SKY_LIGHT * 2.0 * smoothstep(-0.1, 0.7, mirrored.y) + MIST_SHEEN;
    vec3 reflection = mix(vec3(0.03 * shade), colour, metallic) * (1.0 - roughness) * sky;

    float grazing = max(1.0 - abs(dot(normal, to_eye)), 0.0);
    vec3 rim = BLUE_RIM * smoothstep(0.1, 0.9, -normal.x) + RED_RIM * smoothstep(0.1, 0.9, normal.x);
    rim *= 1.0 - normal.y * normal.y;  // What lies flat would look wet.
    // Bright colours need no outline, and would be stained by one.
    float darkness = 1.0 - 0.7 * max(colour.r, colour.b);
    return diffuse + reflection + rim * 2.0 * pow(grazing, 5.0) * shade * shade * darkness;
}

// Cloth and creases keep little of a highlight; with all of it, black robes would turn grey.
float gloss(float shade, float roughness) {
    return shade * min(1.0, 2.2 * (1.0 - roughness));
}

// Light to screen colour. Only highlights are squeezed, so a lit surface shows its own colour.
vec3 to_screen(vec3 light) {
    float peak = max(light.r, max(light.g, light.b));
    float squeezed = peak < 0.8 ? 1.0 : (1.0 - 0.04 / (peak - 0.6)) / peak;
    vec3 colour = max(light * squeezed, 0.0);
    return mix(colour * 12.92, 1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, colour));
}
