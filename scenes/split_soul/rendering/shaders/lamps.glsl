// A material under the three lamps, for the shaders that do without simplepbr.

uniform struct { vec4 baseColor; vec4 emission; float roughness; float metallic; } p3d_Material;
uniform struct { vec4 color; vec4 position; } p3d_LightSource[3];
uniform struct { vec4 color; float density; } p3d_Fog;

vec3 lamplight(vec3 normal, vec3 to_eye, vec3 colour, float shade) {
    float metallic = p3d_Material.metallic, roughness = p3d_Material.roughness;
    // A highlight smaller than a triangle would flicker, so none is let get that small.
    float spread = max(roughness * roughness * roughness * roughness, 0.018);
    vec3 shine = mix(vec3(0.04), colour, metallic) * gloss(shade, roughness) * spread / 4.0;
    vec3 light = vec3(0.0);
    for (int i = 0; i < 3; ++i) {
        vec3 to_light = normalize(p3d_LightSource[i].position.xyz);
        float facing = dot(normal, normalize(to_light + to_eye));
        float lobe = facing * facing * (spread - 1.0) + 1.0;
        vec3 lamp = p3d_LightSource[i].color.rgb * max(dot(normal, to_light), 0.0);
        light += lamp * (colour * (1.0 - metallic) + shine / (lobe * lobe));
    }
    return light / 3.14159;
}

vec3 fogged(vec3 light, vec3 position) {
    return mix(p3d_Fog.color.rgb, light, exp(position.z * p3d_Fog.density));
}
