// All lighting, for a vertex or a pixel. Directions are in view space, and colours are linear.
// lighting.py supplies the inputs, and defines LAMPS, and MOON at night.

uniform struct { vec4 color; vec4 position; } p3d_LightSource[LAMPS];
uniform struct { vec4 color; float density; } p3d_Fog;
uniform vec3 sky_light, ground_light;

const vec3 TO_MOON = vec3(-0.82, 0.34, -0.46);  // Up, to the left and behind the figure.
const vec3 MOON_LIGHT = vec3(0.28, 0.54, 1.2);
const vec3 RED_RIM = vec3(0.11, 0.012, 0.018);
#ifdef MOON
const vec3 LEFT_SHEEN = vec3(0.9, 1.05, 1.4), RIGHT_SHEEN = vec3(2.4, 2.25, 2.0);
#else
const vec3 LEFT_SHEEN = vec3(0.9), RIGHT_SHEEN = vec3(1.8);
#endif
#ifdef VERTEX_LIT
const float NARROWEST_HIGHLIGHT = 0.14;  // One smaller than a triangle would flicker.
#else
const float NARROWEST_HIGHLIGHT = 0.03;
#endif

struct Surface {
    vec3 colour;
    vec3 specular;  // How much it reflects head-on.
    float roughness, metallic;
};

vec3 lamp_direction(int lamp) {
    return normalize(p3d_LightSource[lamp].position.xyz);
}

vec3 lamp_colour(int lamp) {
    return p3d_LightSource[lamp].color.rgb / 3.14159;
}

vec3 ambient(vec3 normal) {
    return mix(ground_light, sky_light, 0.5 + 0.5 * normal.y);
}

// What a mirror shows: two soft panels of light, the sky, and a dim floor.
vec3 reflection(vec3 mirrored) {
    return LEFT_SHEEN * smoothstep(0.68, 0.95, dot(mirrored, vec3(-0.7, 0.15, 0.7)))
        + RIGHT_SHEEN * smoothstep(0.84, 0.98, dot(mirrored, vec3(0.62, 0.2, 0.76)))
        + sky_light * 2.4 * smoothstep(0.05, 0.4, mirrored.y) + ground_light * 1.4;
}

// The moon's cool rim on the left, and a red one on the right that parts dark cloth from the sky.
vec3 rim_light(vec3 colour, vec3 normal, vec3 to_eye) {
#ifdef MOON
    float grazing = 1.0 - abs(dot(normal, to_eye));
    grazing *= grazing;
    grazing *= grazing;
    float brightest = max(colour.r, colour.b), saturation = brightest - min(colour.r, colour.b);
    // Even black cloth has a sheen at its edge. A strong colour gets less, or red would turn grey.
    vec3 edge = MOON_LIGHT * (0.35 / (1.0 + 3.0 * saturation) + 0.56 * colour) + 0.28 * colour;
    float facing = clamp(dot(normal, TO_MOON) * 1.75 - 0.05, 0.0, 1.0);
    vec3 red = RED_RIM * smoothstep(0.3, 0.95, normal.x) * grazing * (1.0 - 0.7 * brightest);
    return mix(0.5 * MOON_LIGHT * colour, edge, grazing) * facing * facing + red;
#else
    return vec3(0.0);
#endif
}

Surface metallic_roughness(vec3 colour, float metallic, float roughness) {
    // Rough cloth keeps little of a highlight. With all of it, black would turn grey.
    float dielectric = 0.04 * min(1.0, 2.2 - 1.76 * roughness);
    return Surface(colour, mix(vec3(dielectric), colour, metallic), roughness, metallic);
}

// `occlusion` is 1 in the open, and `key_share` is 1 outside the key light's shadow.
vec3 pbr_light(Surface surface, vec3 normal, vec3 to_eye, float occlusion, float key_share) {
    vec3 colour = surface.colour;
    vec3 light = colour * (1.0 - 0.7 * surface.metallic) * ambient(normal)
        + mix(vec3(0.0165), colour, surface.metallic) * (1.0 - surface.roughness)
            * reflection(reflect(-to_eye, normal))
        + rim_light(colour, normal, to_eye);
    light *= occlusion;

    float width = max(surface.roughness * surface.roughness, NARROWEST_HIGHLIGHT);
    // Light that bounces more than once on rough metal comes back like diffuse light.
    vec3 diffuse = colour * (1.0 - surface.metallic)
        + surface.specular * surface.metallic * (0.1 + 0.55 * width);
    float seen = abs(dot(normal, to_eye));
    for (int i = 0; i < LAMPS; ++i) {
        vec3 to_light = lamp_direction(i);
        float facing = max(dot(normal, to_light), 0.0);
        float mirroring = dot(normal, normalize(to_light + to_eye));
        // GGX's distribution and visibility terms.
        float lobe = mirroring * mirroring * (width * width - 1.0) + 1.0;
        float visible = 0.5 / max(mix(2.0 * facing * seen, facing + seen, width), 0.001);
        vec3 highlight = surface.specular * visible * width * width / (lobe * lobe);
        light += lamp_colour(i) * facing * (i == 0 ? key_share : 1.0) * (diffuse + highlight);
    }
    return light;
}

// MToon's step from shade, at 0 or less, to lit, at 1 or more. Only the key light makes one.
float toon_step(vec3 normal, float shift, float toony) {
    return 0.5 + (dot(normal, lamp_direction(0)) + shift) / max(2.0 - 2.0 * toony, 0.002);
}

// Balanced so that the lit side shows its own colour. The other lamps only tint the shade.
vec3 toon_light(vec3 lit, vec3 shade, float share, float gi_equalization, vec3 normal, vec3 to_eye) {
    vec3 even = ambient(vec3(0.0)), colour = mix(shade, lit, share);
    vec3 light = colour * lamp_colour(0) + lit * mix(ambient(normal), even, gi_equalization);
    for (int i = 1; i < LAMPS; ++i) {
        float facing = max(dot(normal, lamp_direction(i)), 0.0);
        light += colour * lamp_colour(i) * facing * (0.6 - 0.45 * share);
    }
    return light / (lamp_colour(0) + even);
}

vec3 fogged(vec3 light, vec3 position) {
    return mix(p3d_Fog.color.rgb, light, exp(position.z * p3d_Fog.density));
}

// The tone curve. Only highlights are compressed, so a lit surface shows its own colour.
vec3 tone_mapped(vec3 light) {
    float peak = max(light.r, max(light.g, light.b));
    return light * (peak < 0.8 ? 1.0 : (1.0 - 0.04 / (peak - 0.6)) / peak);
}

vec3 to_srgb(vec3 light) {
    light = max(light, 0.0);
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}
