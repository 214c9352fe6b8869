// A glTF material under the stage's lights. guest_shader.py defines the features that it has.

uniform struct { vec4 baseColor; vec4 emission; float roughness; float metallic; } p3d_Material;
uniform struct { vec4 color; float density; } p3d_Fog;
uniform struct {
    vec4 color;
    vec4 position;
#ifdef PBR
    sampler2DShadow shadowMap;
    mat4 shadowViewMatrix;
#endif
} p3d_LightSource[3];

uniform sampler2D color_map, finish_map, normal_map, emission_map, occlusion_map;
uniform vec4 specular_glossiness;
uniform vec2 alpha_range;
uniform float normal_scale, occlusion_strength;

varying vec3 position, smooth_normal;
varying vec4 tint;
varying vec2 color_at, finish_at, normal_at, emission_at, occlusion_at;

#include "moonlight.glsl"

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

float key_light_share(vec3 normal) {
#ifdef PBR
    vec4 place = p3d_LightSource[0].shadowViewMatrix * vec4(position + normal * 0.012, 1.0);
    float share = 0.0;
    for (int i = 0; i < 8; ++i) {
        float turn = 2.4 * float(i);
        vec2 aside = vec2(cos(turn), sin(turn)) * sqrt(float(i) + 0.5) * 0.0008;
        vec3 probe = place.xyz / place.w + vec3(aside, -0.004);
#if __VERSION__ >= 130
        share += texture(p3d_LightSource[0].shadowMap, probe) / 8.0;
#else
        share += shadow2D(p3d_LightSource[0].shadowMap, probe).r / 8.0;
#endif
    }
    return 0.12 + 0.88 * share;
#else
    return 1.0;
#endif
}

vec3 lit(vec3 colour) {
    vec3 to_eye = normalize(-position);
    vec3 normal = surface_normal(to_eye);
    vec4 finish = vec4(1.0);
#ifdef FINISH_MAP
    finish = texture2D(finish_map, finish_at);
#endif
#ifdef SPECULAR_GLOSSINESS
    finish *= specular_glossiness;
    vec3 specular = finish.rgb;
    float shine = max(specular.r, max(specular.g, specular.b));
    vec3 diffuse = colour * (1.0 - shine);
    float roughness = 1.0 - finish.a;
    float metallic = smoothstep(0.04, 0.5, shine);
    colour = diffuse + specular * metallic;
#else
    float roughness = clamp(p3d_Material.roughness * finish.g, 0.0, 1.0);
    float metallic = clamp(p3d_Material.metallic * finish.b, 0.0, 1.0);
    vec3 specular = mix(vec3(0.04), colour, metallic);
    vec3 diffuse = colour * (1.0 - metallic);
#endif

    vec3 light = surroundings(normal, to_eye, colour, 1.0, roughness, metallic);
#ifdef OCCLUSION_MAP
    light *= mix(1.0, texture2D(occlusion_map, occlusion_at).r, occlusion_strength);
#endif
    float width = max(roughness * roughness, 0.03);
    // What rough metal scatters more than once comes back like diffuse light.
    diffuse += specular * metallic * (0.1 + 0.55 * width);
    float seen = abs(dot(normal, to_eye));
    for (int i = 0; i < 3; ++i) {
        vec3 to_light = normalize(p3d_LightSource[i].position.xyz);
        float facing = max(dot(normal, to_light), 0.0);
        float mirroring = dot(normal, normalize(to_light + to_eye));
        float lobe = mirroring * mirroring * (width * width - 1.0) + 1.0;
        float visible = 0.5 / max(mix(2.0 * facing * seen, facing + seen, width), 0.001);
        vec3 lamp = p3d_LightSource[i].color.rgb / 3.14159 * facing;
        lamp *= i == 0 ? key_light_share(normal) : 1.0;
        light += lamp * (diffuse + specular * visible * width * width / (lobe * lobe));
    }

    vec3 emission = p3d_Material.emission.rgb;
#ifdef EMISSION_MAP
    emission *= texture2D(emission_map, emission_at).rgb;
#endif
    return light + emission;
}

void main() {
    vec4 base = p3d_Material.baseColor * tint;
#ifdef COLOR_MAP
    base *= texture2D(color_map, color_at);
#endif
#ifdef UNLIT
    vec3 light = base.rgb;
#else
    vec3 light = mix(p3d_Fog.color.rgb, lit(base.rgb), exp(position.z * p3d_Fog.density));
#endif
#ifdef CUT_OUT
    if (base.a < alpha_range.x || base.a >= alpha_range.y) discard;
#endif
#ifndef BLENDED
    base.a = 1.0;
#endif
#ifdef PBR
    pixel = vec4(light * base.a, base.a);
#else
    pixel = vec4(to_screen(light) * base.a, base.a);
#endif
}
