// One level of noise breaks a dark gradient's bands.

varying vec4 colour;

void main() {
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    pixel = vec4(colour.rgb + (noise - 0.5) / 255.0, 1.0);
}
