// Value noise, for what is drawn once: mist, cloud and the seas of the moon.

const mat2 FINER = mat2(1.7, 1.2, -1.2, 1.7);  // From one octave to the next.

vec4 hash(vec4 x, vec4 y) {
    vec4 a = fract(x * 0.1031), b = fract(y * 0.0973);
    vec4 mixed = a * (b + 33.33) + b * (a + 19.19);
    return fract((a + b + 2.0 * mixed) * (a + mixed));
}

float noise(vec2 place) {
    vec2 cell = floor(place), share = smoothstep(0.0, 1.0, place - cell);
    vec4 corners = hash(cell.x + vec4(0.0, 1.0, 0.0, 1.0), cell.y + vec4(0.0, 0.0, 1.0, 1.0));
    vec2 sides = mix(corners.xy, corners.zw, share.y);
    return mix(sides.x, sides.y, share.x);
}

// Rounded heaps with creases between them, as in a cloud. From about -0.4 to 0.5.
float puffs(vec2 place) {
    float sum = 0.0, weight = 0.62;
    for (int i = 0; i < 4; ++i) {
        sum += weight * (abs(2.0 * noise(place) - 1.0) - 0.37);
        place = FINER * place + 7.3;
        weight *= 0.46;
    }
    return sum;
}

// Four octaves, from about -0.5 to 0.5.
float billows(vec2 place) {
    float sum = 0.0, weight = 0.55;
    for (int i = 0; i < 4; ++i) {
        sum += weight * (noise(place) - 0.5);
        place = FINER * place + 7.3;
        weight *= 0.5;
    }
    return sum;
}

// Up to half of one 8-bit level, either way. It hides the bands in a smooth gradient.
float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
