// Reduces a supersampled texture. One bilinear tap covers 2x2 samples, and four cover up to 4x4.

uniform vec2 tap;  // How far the four are from the pixel's centre.

vec4 average(sampler2D samples, vec2 at) {
#ifdef FOUR_TAPS
    vec2 other = vec2(tap.x, -tap.y);
    return 0.25 * (texture2D(samples, at + tap) + texture2D(samples, at - tap)
        + texture2D(samples, at + other) + texture2D(samples, at - other));
#else
    return texture2D(samples, at);
#endif
}
