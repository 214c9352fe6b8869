// The pedestal, in both renderers. It is seldom drawn, so it can afford light for each pixel.

varying vec3 place, position, smooth_normal, tint;

#pragma include "moonlight.glsl"
#pragma include "lamps.glsl"
#pragma include "noise.glsl"

const vec3 TO_HIGH_MOON = vec3(-0.42, 0.68, -0.6);

void main() {
    vec3 normal = normalize(smooth_normal), to_eye = normalize(-position);
    float grain = billows((place.xy + place.z * vec2(1.0, 2.0)) * 11.0);
    float is_stone = step(p3d_Material.roughness, 0.95);
    vec3 colour = p3d_Material.baseColor.rgb * tint * (1.0 + 0.9 * grain * is_stone);

    // The moon lays a pool of light on the stone, brightest on its own side.
    vec2 from_pool = place.xy - vec2(-0.12, -0.08);
    float pool = exp(-1.3 * dot(from_pool, from_pool));
    float moon = max(dot(normal, TO_HIGH_MOON), 0.0);
    vec3 light = 0.55 * lamplight(normal, to_eye, colour, tint.g)
        + colour * (SKY_LIGHT * 0.8 + MOON_LIGHT * moon * (0.3 + 2.2 * pool))
        + 0.14 * is_stone * moon_rim(colour, tint.g) * rim_share(dot(normal, TO_MOON));

    // Its foot is lost in the mist, which is the sky's own picture showing through.
    float mist = billows(vec2(place.x * 2.6, place.z * 13.0 + place.y) + 3.0);
    float solid = 1.0 - smoothstep(0.05, 0.16, -place.z * (1.0 + 1.5 * mist) + 0.015 * abs(place.x));
    pixel = vec4(to_screen(fogged(light, position)), 1.0) * solid;
}
