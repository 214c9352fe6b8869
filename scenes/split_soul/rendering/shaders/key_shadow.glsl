// The key light's shadow on the figure, in pbr. shadows.py's KeyShadow supplies the inputs.

uniform sampler2DShadow key_map;
uniform mat4 view_to_key_map;
uniform vec3 key_map_metre;  // A metre across the map, a metre into it, and a texel in metres.

float key_map_test(vec3 place) {
#if __VERSION__ >= 130
    return texture(key_map, place);
#else
    return shadow2D(key_map, place).r;
#endif
}

// The share of the key light that reaches a point. Both arguments are in view space.
float key_shadow(vec3 position, vec3 normal) {
    float blur = max(0.0045, 1.6 * key_map_metre.z);
    vec3 place = (view_to_key_map * vec4(position + normal * 1.6 * blur, 1.0)).xyz;
    place.z -= 0.008 * key_map_metre.y;
    // The figure is supersampled, so each sample of a 2x2 block takes its own two of eight taps.
    float first = dot(mod(floor(gl_FragCoord.xy), 2.0), vec2(1.0, 2.0));
    vec2 aside = vec2(cos(2.39996 * first), sin(2.39996 * first));
    aside *= sqrt((first + 0.5) / 4.0) * blur * key_map_metre.x;
    float lit = key_map_test(place + vec3(aside, 0.0)) + key_map_test(place - vec3(aside, 0.0));
    return 0.24 + 0.76 * lit / 2.0;
}
