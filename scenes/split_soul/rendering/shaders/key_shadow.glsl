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
    float blur = max(0.0025, key_map_metre.z);
    vec3 place = (view_to_key_map * vec4(position + normal * 2.2 * blur, 1.0)).xyz;
    place.z -= 0.004 * key_map_metre.y;
    vec3 a = vec3(0.92, 0.38, 0.0) * blur * key_map_metre.x, b = vec3(-a.y, a.x, 0.0);
    float lit = key_map_test(place + a) + key_map_test(place - a)
        + key_map_test(place + b) + key_map_test(place - b);
    return 0.24 + 0.76 * lit / 4.0;
}
