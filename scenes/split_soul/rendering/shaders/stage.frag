// The pedestal, in both renderers. It is seldom drawn, so it can afford light for each pixel.

varying vec3 place, position, smooth_normal, tint;

#pragma include "moonlight.glsl"
#pragma include "lamps.glsl"
#pragma include "noise.glsl"

const vec3 TO_HIGH_MOON = vec3(-0.42, 0.68, -0.6);
const vec3 ON_STONE = vec3(0.72, 0.8, 0.92);  // Less blue than the mist, so that the two part.

void main() {
    vec3 normal = normalize(smooth_normal), to_eye = normalize(-position);
    float grain = billows((place.xy + place.z * vec2(1.0, 2.0)) * 11.0);
    float is_stone = step(p3d_Material.roughness, 0.95);
    vec3 colour = p3d_Material.baseColor.rgb * tint * (1.0 + 0.5 * grain * is_stone);

    // The moon lays a pool of light on the stone, brightest where his shadow falls.
    vec2 from_pool = place.xy - vec2(-0.08, -0.18);
    float pool = exp(-1.7 * dot(from_pool, from_pool));
    float moon = max(dot(normal, TO_HIGH_MOON), 0.0);
    vec3 light = mix(0.85, 0.42, is_stone * max(normal.y, 0.0)) * lamplight(normal, to_eye, colour, tint.g)
        + colour * (SKY_LIGHT + ON_STONE * moon * (0.35 + 3.6 * pool))
        + 0.16 * is_stone * moon_rim(colour, tint.g) * rim_share(dot(normal, TO_MOON));

    // Its foot is lost in the mist, which is the sky's own picture showing through.
    float sunk = -place.z + 0.11 * puffs(vec2(place.x * 3.4, place.z * 6.0 + place.y) + 3.0);
    float solid = smoothstep(0.115, 0.055, sunk) * smoothstep(-0.12, -0.095, place.z);
    pixel = vec4(to_screen(fogged(light, position)), 1.0) * solid;
}
