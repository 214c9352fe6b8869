// Any figure's pixels, in sRGB with premultiplied alpha.

uniform sampler2D color_map, finish_map, normal_map, emission_map, occlusion_map;
uniform sampler2D shade_map, shift_map, matcap_map, rim_map;
uniform vec2 alpha_range;
uniform float normal_scale, occlusion_strength, shift_scale, transmission;

#pragma include "figure.glsl"
#ifdef SHADOWS
#pragma include "key_shadow.glsl"
#endif

#ifdef VERTEX_LIT

vec3 pixel_colour(vec3 texel) {
    vec3 high = front_high, low = front_low;
    float edge = front_step;
#ifdef TWO_SIDED
    high = gl_FrontFacing ? high : back_high;
    low = gl_FrontFacing ? low : back_low;
    edge = gl_FrontFacing ? edge : back_step;
#endif
#if defined(COLOR_MAP)
    return sqrt(finished(mix(low, high, texel * texel)));
#elif defined(TOON)
    return mix(low, high, clamp(edge, 0.0, 1.0));
#else
    return high;
#endif
}

#else

vec3 decoded(vec3 texel) {
#ifdef UNDECODED_MAPS
    return texel * (texel * (texel * 0.3053 + 0.6822) + 0.0125);  // Within 0.2% of sRGB's curve.
#else
    return texel;
#endif
}

vec3 direction(vec3 vector) {
    return vector / max(length(vector), 1e-20);
}

// Facets and tangents come from the change between pixels, so they are right in every pose.
vec3 surface_normal() {
#ifdef FACES
    vec3 across = dFdx(position), up = dFdy(position);
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 normal = direction(cross(across, up)) * side;
#else
    vec3 normal = normalize(-position);
#endif
#ifdef NORMALS
    normal = dot(smooth_normal, smooth_normal) > 1e-6 ? normalize(smooth_normal) : normal;
#endif
#if defined(NORMAL_MAP) && defined(FACES)
    vec2 uv_across = dFdx(normal_at), uv_up = dFdy(normal_at);
    float handed = sign(uv_across.x * uv_up.y - uv_across.y * uv_up.x);
    vec3 u = (across * uv_up.y - up * uv_across.y) * handed;
    vec3 v = (up * uv_across.x - across * uv_up.x) * handed;
    u = direction(u - normal * dot(u, normal));
    v = cross(normal, u) * sign(dot(cross(normal, u), v));
    vec3 bump = texture2D(normal_map, normal_at).xyz * 2.0 - 1.0;
    normal = direction((u * bump.x + v * bump.y) * normal_scale + normal * bump.z);
#endif
#if defined(TWO_SIDED) && defined(FACES)
    normal *= side;
#endif
    return normal;
}

Texels read_maps(vec3 texel, vec3 normal) {
    Texels at = plain(tint.rgb);
    at.colour *= decoded(texel);
#ifdef FINISH_MAP
    at.finish = texture2D(finish_map, finish_at);
#endif
#ifdef EMISSION_MAP
    at.emission = decoded(texture2D(emission_map, emission_at).rgb);
#endif
#ifdef OCCLUSION_MAP
    at.occlusion = mix(1.0, texture2D(occlusion_map, occlusion_at).r, occlusion_strength);
#endif
#ifdef SHADE_MAP
    at.shade *= decoded(texture2D(shade_map, shade_at).rgb);
#endif
#ifdef RIM_MAP
    at.rim = decoded(texture2D(rim_map, rim_at).rgb);
#endif
#ifdef MATCAP_MAP
    vec3 to_eye = normalize(-position), right = normalize(vec3(to_eye.z, 0.0, -to_eye.x));
    vec2 on_sphere = vec2(dot(right, normal), dot(cross(to_eye, right), normal));
    at.matcap = decoded(texture2D(matcap_map, 0.5 + 0.495 * on_sphere).rgb);
#endif
    return at;
}

float key_share(vec3 normal) {
#if defined(TOON)
    float own = shift + vertex_shift;
#ifdef SHIFT_MAP
    own += texture2D(shift_map, shift_at).r * shift_scale;
#endif
    return clamp(toon_step(normal, own, toony), 0.0, 1.0);
#elif defined(SHADOWS)
    return key_shadow(position, normal);
#else
    return 1.0;
#endif
}

vec3 pixel_colour(vec3 texel) {
    vec3 normal = surface_normal();
    return to_srgb(finished(shaded(read_maps(texel, normal), normal, position, key_share(normal))));
}

#endif

void main() {
    vec4 texel = vec4(1.0);
#ifdef COLOR_MAP
    texel = texture2D(color_map, color_at);
#ifdef MASKED
    texel.a = texture2D(color_map, color_at, -16.0).a;  // In a mipmap, thin strands would vanish.
#endif
#endif
    vec3 colour = pixel_colour(texel.rgb);

    float alpha = 1.0;
#ifdef CUT_OUT
    float metal = metallic;
#ifdef FINISH_MAP
    metal *= texture2D(finish_map, finish_at).b;
#endif
    alpha = base_colour.a * tint.a * texel.a * (1.0 - transmission * (1.0 - clamp(metal, 0.0, 1.0)));
    if (alpha < alpha_range.x || alpha >= alpha_range.y) discard;
#endif
#ifndef BLENDED
    alpha = 1.0;
#endif
    pixel = vec4(colour * alpha, alpha);
}
