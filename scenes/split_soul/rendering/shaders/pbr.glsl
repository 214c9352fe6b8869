// Added to simplepbr's fragment shader.

#if __VERSION__ >= 130
#define varying in
#endif
centroid varying vec3 v_normal;
centroid varying float v_shade;

#pragma include "moonlight.glsl"
#pragma include "key_shadow.glsl"

// What glows, as hair and skin do, also lets light through. Full shadows would smudge them.
float key_light_share(vec3 normal) {
    vec3 glow = p3d_Material.emission.rgb * v_color.rgb;
    return mix(key_shadow(v_view_position, normal), 1.0, min(0.35, 6.0 * max(glow.r, glow.b)));
}

// Samples are averaged before the tone curve, so a far brighter one would make its edge jagged.
vec3 limited(vec3 light) {
    return light / max(1.0, max(light.r, max(light.g, light.b)) / 1.2);
}
