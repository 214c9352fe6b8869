// The stage's light on a glTF material, for model.vert or model.frag. Directions are in view space.

uniform struct { vec4 baseColor; vec4 emission; float roughness; float metallic; } p3d_Material;
uniform struct { vec4 color; float density; } p3d_Fog;
uniform struct { vec4 color; vec4 position; } p3d_LightSource[3];
uniform vec4 specular_glossiness;

#pragma include "moonlight.glsl"

#ifdef VERTEX_LIT
const float NARROWEST_HIGHLIGHT = 0.15;  // One smaller than a triangle would flicker.
#else
const float NARROWEST_HIGHLIGHT = 0.03;
#endif

// The moon's rim, kept to what is nearly edge-on: all of it would bleach a large flat face.
vec3 moonlit_edge(vec3 colour, vec3 normal, vec3 to_eye) {
    float grazing = 1.0 - abs(dot(normal, to_eye));
    grazing *= grazing;
    vec3 rim = mix(0.5 * MOON_LIGHT * colour, 0.7 * moon_rim(colour, 1.0), grazing * grazing);
    return rim * rim_share(dot(normal, TO_MOON));
}

// `finish` is the texel of the metallic-roughness map, and `key_share` is 1 outside any shadow.
vec3 lit(vec3 colour, vec3 normal, vec3 to_eye, vec4 finish, float occlusion, float key_share) {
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
    vec3 specular = mix(vec3(0.04 * gloss(1.0, 0.8 * roughness)), colour, metallic);
    vec3 diffuse = colour * (1.0 - metallic);
#endif

    // As if partly occluded, or the red edge would stain the whole of a flat face.
    vec3 light = sky_light(normal, to_eye, colour, 0.55, roughness, metallic);
    light = (light + moonlit_edge(colour, normal, to_eye)) * occlusion;
    float width = max(roughness * roughness, NARROWEST_HIGHLIGHT);
    // What rough metal scatters more than once comes back like diffuse light.
    diffuse += specular * metallic * (0.1 + 0.55 * width);
    float seen = abs(dot(normal, to_eye));
    for (int i = 0; i < 3; ++i) {
        vec3 to_light = normalize(p3d_LightSource[i].position.xyz);
        float facing = max(dot(normal, to_light), 0.0);
        float mirroring = dot(normal, normalize(to_light + to_eye));
        float lobe = mirroring * mirroring * (width * width - 1.0) + 1.0;
        float visible = 0.5 / max(mix(2.0 * facing * seen, facing + seen, width), 0.001);
        vec3 lamp = p3d_LightSource[i].color.rgb / 3.14159 * facing * (i == 0 ? key_share : 1.0);
        light += lamp * (diffuse + specular * visible * width * width / (lobe * lobe));
    }
    return light;
}

// A toon material has one colour towards the key light and another away from it.
vec3 toon_lit(vec3 colour, vec3 shade, vec3 normal, vec3 to_eye) {
    float facing = smoothstep(-0.15, 0.15, dot(normal, normalize(p3d_LightSource[0].position.xyz)));
    vec3 moonlit_shade = shade * vec3(0.58, 0.63, 0.78);
    return mix(moonlit_shade, colour * 0.92, facing) + 0.6 * moonlit_edge(colour, normal, to_eye);
}

vec3 fogged(vec3 light, vec3 position) {
    return mix(p3d_Fog.color.rgb, light, exp(position.z * p3d_Fog.density));
}

// pbr has a later pass for the screen's curve.
vec3 finished(vec3 light) {
#ifdef PBR
    return light / max(1.0, max(light.r, max(light.g, light.b)) / 1.6);
#else
    return to_screen(light);
#endif
}
