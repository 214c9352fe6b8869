// Added to simplepbr's fragment shader.

#include "moonlight.glsl"

// The key light's shadow, softened by a spiral of samples.
float key_shadow() {
    vec3 normal = normalize(v_view_tbn[2]);
    vec4 place = p3d_LightSource[0].shadowViewMatrix * vec4(v_view_position + normal * 0.009, 1.0);
    // The shadow of something high on something low is the softest, so the floor gets more blur.
    float blur = mix(0.007, 0.0022, smoothstep(0.0, 0.08, v_world_position.z));
    float lit = 0.0;
    for (int i = 0; i < 12; ++i) {
        float angle = 2.39996 * float(i);
        vec2 step = vec2(cos(angle), sin(angle)) * sqrt((float(i) + 0.5) / 12.0) * blur;
        lit += shadow_caster_contrib(p3d_LightSource[0].shadowMap, place + vec4(step, 0.0, 0.0));
    }
    return 0.12 + 0.88 * lit / 12.0;
}

// What glows, as hair and skin do, also lets light through. Full shadows would smudge them.
float translucency(vec3 glow) {
    return min(0.6, 6.0 * max(glow.r, glow.b));
}
