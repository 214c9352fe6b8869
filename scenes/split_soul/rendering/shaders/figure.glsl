// What figure.vert and figure.frag share: the material, and what passes from one to the other.
// figure_shader.py defines the features of each mesh. With VERTEX_LIT, `shaded` runs for each vertex.

uniform vec4 base_colour, specular_glossiness;
uniform vec3 emission, shade_colour, rim_colour, matcap_colour, outline_colour;
uniform float metallic, roughness, shift, toony, gi_equalization;
uniform float rim_power, rim_lift, outline_lighting_mix;

// At a multisampled edge, a varying that is not `centroid` is read outside its triangle.
centroid varying vec4 tint;
centroid varying vec2 color_at, emission_at, shade_at;
varying vec2 finish_at, normal_at, occlusion_at, shift_at, rim_at;
#ifdef VERTEX_LIT
// Two sRGB colours that each pixel mixes. For a toon material, the lit and the shade colour. For a
// textured one, the squares of what a white texel and a black one would give.
varying vec3 front_high, front_low, back_high, back_low;
varying float front_step, back_step;
#else
centroid varying vec3 smooth_normal;
centroid varying float vertex_shift;
varying vec3 position;
#endif

#pragma include "light.glsl"

// What the maps and the vertices say at one point. Each multiplies the material's own value.
struct Texels {
    vec3 colour, shade, emission, rim, matcap;
    vec4 finish;
    float occlusion;
};

Texels plain(vec3 colour) {
    return Texels(colour, colour, vec3(1.0), vec3(1.0), vec3(0.0), vec4(1.0), 1.0);
}

Surface surface_of(vec3 colour, vec4 finish) {
#ifdef SPECULAR_GLOSSINESS
    finish *= specular_glossiness;
    float shine = max(finish.r, max(finish.g, finish.b)), metal = smoothstep(0.04, 0.5, shine);
    return Surface(colour * (1.0 - shine) + finish.rgb * metal, finish.rgb, 1.0 - finish.a, metal);
#else
    vec2 own = clamp(vec2(metallic, roughness) * finish.bg, 0.0, 1.0);
    return metallic_roughness(colour, own.x, own.y);
#endif
}

// Linear light, before the tone curve. `key_share` is how much the key light reaches the point.
vec3 shaded(Texels at, vec3 normal, vec3 place, float key_share) {
    vec3 colour = base_colour.rgb * at.colour, to_eye = normalize(-place);
#if defined(UNLIT)
    return colour;
#elif defined(TOON)
    vec3 light = toon_light(colour, shade_colour * at.shade, key_share, gi_equalization, normal, to_eye);
    float fresnel = clamp(1.0 - dot(normal, to_eye) + rim_lift, 1e-6, 1.0);
    // MToon can scale the rim by the light. toon_light balances that to 1, so it is left out.
    light += (rim_colour * pow(fresnel, rim_power) + matcap_colour * at.matcap) * at.rim;
    light += emission * at.emission;
#ifdef OUTLINE
    light = outline_colour * mix(vec3(1.0), light, outline_lighting_mix);
#endif
    return light;
#else
    vec3 light = pbr_light(surface_of(colour, at.finish), normal, to_eye, at.occlusion, key_share);
    return fogged(light + emission * at.emission, place);
#endif
}

// Toon and unlit colours are shown as they are.
vec3 finished(vec3 light) {
#if defined(UNLIT) || defined(TOON)
    return min(light, 1.0);
#else
    return tone_mapped(light);
#endif
}
