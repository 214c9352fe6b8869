// How much of the sky the figure hides from a point of the floor. Samples go out in a spiral, and
// each counts by how low the figure is there: so the shadow is tight at a foot and wide for a body.

uniform sampler2D depths;  // The figure, seen from below.
uniform vec2 heights;  // The heights at depths 0 and 1.
uniform float metre;  // In UV units.
varying vec2 uv;

const int SAMPLES = 80;

void main() {
    // Each texel turns the spiral differently, so that no edge is repeated as a streak.
    float hidden = 0.0, start = 1.5708 * dot(mod(floor(gl_FragCoord.xy), 2.0), vec2(1.0, 2.0));
    for (int i = 0; i < SAMPLES; ++i) {
        float share = (float(i) + 0.5) / float(SAMPLES), turn = start + 2.39996 * float(i);
        float away = 0.008 + 0.36 * share * share;
        float depth = texture2D(depths, uv + vec2(cos(turn), sin(turn)) * away * metre).r;
        float height = max(mix(heights.x, heights.y, depth), 0.0);
        hidden += exp(-height / (0.08 + 3.5 * away)) * step(depth, 0.999) * (2.3 - 2.2 * share);
    }
    pixel = vec4(1.0 - exp(-2.0 * hidden / float(SAMPLES)));
}
