// A glTF material under the stage's lights. model_shader.py defines the features that it has.

uniform sampler2D color_map, finish_map, normal_map, emission_map, occlusion_map, shade_map;
uniform vec3 shade_colour;
uniform vec2 alpha_range;
uniform float normal_scale, occlusion_strength, transmission;

#pragma include "model_varyings.glsl"
#pragma include "model_light.glsl"
#ifdef PBR
#pragma include "key_shadow.glsl"
#endif

// A colour map's texel, as an amount of light.
vec4 decoded(vec4 texel) {
#ifdef UNDECODED_MAPS
    texel.rgb *= texel.rgb * (texel.rgb * 0.3053 + 0.6822) + 0.0125;  // Within 0.2% of sRGB's curve.
#endif
    return texel;
}

#ifdef VERTEX_LIT

// As to_screen does to highlights.
vec3 squeezed(vec3 light) {
    float peak = max(light.r, max(light.g, light.b));
    return light * (peak < 0.8 ? 1.0 : (1.0 - 0.04 / (peak - 0.6)) / peak);
}

vec3 shaded(vec3 colour, vec3 texel, vec4 finish) {
    vec3 white = front_white, black = front_black;
#ifdef TWO_SIDED
    white = gl_FrontFacing ? white : back_white;
    black = gl_FrontFacing ? black : back_black;
#endif
#ifdef COLOR_MAP
    return sqrt(squeezed(mix(black, white, texel * texel)));
#else
    return white;
#endif
}

#else

vec3 direction(vec3 vector) {
    return vector / max(length(vector), 1e-20);
}

// Facets and tangents come from how things change between pixels, which holds in every pose.
vec3 surface_normal(vec3 to_eye) {
#ifdef FACES
    vec3 across = dFdx(position), up = dFdy(position);
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 normal = direction(cross(across, up)) * side;
#else
    float side = 1.0;
    vec3 normal = to_eye;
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
    return normal * side;
}

vec3 shaded(vec3 colour, vec3 texel, vec4 finish) {
    vec3 to_eye = normalize(-position);
    vec3 normal = surface_normal(to_eye);
#ifdef TOON
    vec3 shade = shade_colour;
#ifdef SHADE_MAP
    shade *= decoded(texture2D(shade_map, shade_at)).rgb;
#endif
    vec3 light = toon_lit(colour, shade, normal, to_eye);
#else
    float occlusion = 1.0, key_share = 1.0;
#ifdef OCCLUSION_MAP
    occlusion = mix(1.0, texture2D(occlusion_map, occlusion_at).r, occlusion_strength);
#endif
#ifdef PBR
    key_share = key_shadow(position, normal);
#endif
    vec3 light = lit(colour, normal, to_eye, finish, occlusion, key_share);
#endif

    vec3 emission = p3d_Material.emission.rgb;
#ifdef EMISSION_MAP
    emission *= decoded(texture2D(emission_map, emission_at)).rgb;
#endif
    return finished(fogged(light + emission, position));
}

#endif

void main() {
    vec4 texel = vec4(1.0), finish = vec4(1.0);
#ifdef COLOR_MAP
    texel = texture2D(color_map, min(max(color_at, color_box.xy), color_box.zw));
#endif
#ifdef FINISH_MAP
    finish = texture2D(finish_map, finish_at);
#endif
    vec4 base = p3d_Material.baseColor * tint * decoded(texel);
#if defined(UNLIT) && !defined(VERTEX_LIT)
    vec3 light = finished(base.rgb);
#else
    vec3 light = shaded(base.rgb, texel.rgb, finish);
#endif

#ifdef CUT_OUT
    base.a *= 1.0 - transmission * (1.0 - clamp(p3d_Material.metallic * finish.b, 0.0, 1.0));
    if (base.a < alpha_range.x || base.a >= alpha_range.y) discard;
#endif
#ifndef BLENDED
    base.a = 1.0;
#endif
    pixel = vec4(light * base.a, base.a);
}
