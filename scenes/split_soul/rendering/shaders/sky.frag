// The night, painted back to front in screen colours: moonlight, stars, cloud and banks of mist.

uniform vec3 moon;  // Its centre and radius, in pixels.
uniform vec3 ground;  // The pixel under his feet, and the pixels in a metre.
varying vec3 gradient;
varying vec2 at;

#pragma include "noise.glsl"

const vec3 GLOW = vec3(0.13, 0.27, 0.62), BLOOM = vec3(0.55, 0.68, 0.9), CORONA = vec3(0.82, 0.88, 0.98);
const vec3 MIST = vec3(0.2, 0.27, 0.43), MOONLIT_MIST = vec3(0.46, 0.58, 0.82);
const vec3 DEEP = vec3(0.06, 0.09, 0.18);

float stars(vec2 place) {
    vec2 cell = floor(place * 9.0);
    vec4 chance = hash(cell.x + vec4(0.0, 37.0, 71.0, 113.0), cell.y + vec4(0.0, 17.0, 53.0, 91.0));
    vec2 away = (place * 9.0 - cell - 0.1 - 0.8 * chance.xy) / 9.0 * min(ground.z, 380.0);
    return exp(-1.3 * dot(away, away)) * step(0.6, chance.z) * (0.1 + 0.6 * pow(chance.w, 3.0));
}

// One bank of mist, whose top is at `depth` 0: silvered along that top, and dim lower down.
vec3 bank(vec3 behind, float depth, float softness, vec3 lit, float dimmest) {
    float light = mix(dimmest, 1.0, exp(-max(depth, 0.0) * 0.3 / softness));
    return mix(behind, mix(DEEP, lit, light), smoothstep(-softness, softness, depth));
}

void main() {
    vec2 place = vec2(at.x - ground.x, ground.y - at.y) / ground.z;  // Metres from his feet.
    vec2 from_moon = (at - moon.xy) / moon.z;
    float beyond = max(length(from_moon) - 1.0, 0.0);  // In its radii.

    vec3 colour = gradient + GLOW * (0.5 * exp(-1.1 * beyond) + 0.09 * exp(-0.15 * beyond));
    colour = mix(colour, BLOOM, 0.42 * exp(-3.8 * beyond));
    colour = mix(colour, CORONA, 0.45 * exp(-16.0 * beyond));

    if (place.y > 0.65) {
        colour += stars(place) * smoothstep(0.8, 1.5, place.y) * smoothstep(0.6, 2.5, beyond);
        // Thin cloud, drawn out by the wind, shows most where the moon lights it.
        float streaks = billows(vec2(place.x * 0.9, (place.y - 0.07 * place.x) * 6.0) + 20.0);
        float cloud = smoothstep(0.0, 0.36, streaks) * smoothstep(0.65, 1.1, place.y);
        cloud *= smoothstep(0.0, 0.5, beyond) * (0.13 + 0.5 * exp(-0.4 * beyond));
        colour = mix(colour, mix(MIST * 0.7, BLOOM, exp(-0.55 * beyond)), cloud);
    }

    // A path of moonlight runs over the mist, from under the moon to the stage.
    float path = place.x - (moon.x - ground.x) / ground.z * clamp(0.3 + place.y, 0.2, 1.0);
    vec3 lit = mix(MIST, MOONLIT_MIST, 0.25 * exp(-0.12 * path * path) + 0.75 * exp(-0.8 * path * path));
    float rise = 0.045 * min(place.x * place.x, 3.0 + 0.5 * abs(place.x)), low = rise - place.y;
    colour = mix(colour, lit, 0.66 * exp(3.0 * min(low + 0.5, 0.0)));
    if (low > -0.62) {
        float far = puffs(place * vec2(2.6, 4.2) + 5.0), near = puffs(place * vec2(1.5, 2.3) + 40.0);
        colour = bank(colour, low + 0.5 + 0.13 * far + 0.06 * near, 0.014, lit, 0.62);
        colour = bank(colour, low + 0.36 + 0.22 * near, 0.02, lit * 1.04, 0.42);
        colour = bank(colour, low + 0.17 + 0.2 * far - 0.14 * near, 0.026, lit * 0.98, 0.28);
        colour = bank(colour, low - 0.06 + 0.32 * near + 0.06 * far, 0.04, lit * 0.88, 0.16);
        colour = bank(colour, low - 0.33 + 0.24 * far - 0.1 * near, 0.06, lit * 0.8, 0.1);
        // Thinner mist gathers round the pedestal's foot.
        float ring = length((place + vec2(0.0, 0.11)) / vec2(0.9, 0.25));
        colour = mix(colour, lit, exp(-9.0 * (ring - 1.0) * (ring - 1.0)) * (0.36 + 0.7 * far));
    }
    colour *= 1.0 - 0.3 * smoothstep(0.9, 2.6, length(place - vec2(-0.3, 0.9))) * smoothstep(0.0, 3.0, beyond);
    pixel = vec4(colour + dither(), 1.0);
}
