// What both renderers share, so that they show the same picture. Directions are in view space.

const vec3 TO_MOON = vec3(-0.82, 0.34, -0.46);  // Up, to the left and behind him.
const vec3 MOON_LIGHT = vec3(0.28, 0.54, 1.2);
const vec3 SKY_LIGHT = vec3(0.13, 0.17, 0.32);
const vec3 GROUND_LIGHT = vec3(0.05, 0.055, 0.1);
const vec3 MOON_SHEEN = vec3(0.9, 1.05, 1.4);
const vec3 MIST_SHEEN = vec3(0.07, 0.085, 0.13);
const vec3 KEY_SHEEN = vec3(2.4, 2.25, 2.0);
const vec3 RED_RIM = vec3(0.36, 0.04, 0.06);

// The sky, its reflection, and the red edge that parts dark cloth from the night on his far side.
vec3 sky_light(vec3 normal, vec3 to_eye, vec3 colour, float shade, float roughness, float metallic) {
    vec3 diffuse = colour * (1.0 - 0.7 * metallic) * mix(GROUND_LIGHT, SKY_LIGHT, 0.5 + 0.5 * normal.y);

    vec3 mirrored = reflect(-to_eye, normal);
    vec3 sky = MOON_SHEEN * smoothstep(0.68, 0.95, dot(mirrored, vec3(-0.7, 0.15, 0.7)))
        + KEY_SHEEN * smoothstep(0.84, 0.98, dot(mirrored, vec3(0.62, 0.2, 0.76)))
        + SKY_LIGHT * 2.4 * smoothstep(0.05, 0.4, mirrored.y) + MIST_SHEEN;
    vec3 reflection = mix(vec3(0.03 * shade), colour, metallic) * (1.0 - roughness) * sky;

    float grazing = max(1.0 - abs(dot(normal, to_eye)), 0.0);
    grazing *= grazing;
    // Bright colours need no outline, and would be stained by one.
    float darkness = 1.0 - 0.7 * max(colour.r, colour.b);
    vec3 edge = RED_RIM * smoothstep(0.3, 0.95, normal.x) * grazing * grazing * darkness;
    return diffuse + reflection + edge * shade * shade;
}

// The moon's light on an edge that it reaches in full. Even black cloth has a sheen there.
vec3 moon_rim(vec3 colour, float shade) {
    // A strong colour keeps its hue, or his red would turn grey there.
    float strength = max(colour.r, colour.b) - min(colour.r, colour.b);
    vec3 rim = MOON_LIGHT * (0.5 / (1.0 + 3.0 * strength) + 0.8 * colour) + 0.4 * colour;
    return rim * smoothstep(0.25, 0.8, shade);
}

// How much of that a surface gets, from how squarely it faces the moon.
float rim_share(float facing) {
    float share = clamp(facing * 1.75 - 0.05, 0.0, 1.0);
    return share * share;
}

// All light that comes from no lamp.
vec3 surroundings(vec3 normal, vec3 to_eye, vec3 colour, float shade, float roughness, float metallic) {
    float share = rim_share(dot(normal, TO_MOON));
    return sky_light(normal, to_eye, colour, shade, roughness, metallic)
        + moon_rim(colour, shade) * share * (0.45 + 0.55 * share);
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
