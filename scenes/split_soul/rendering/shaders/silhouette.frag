// Blurs the figure's outline by a spiral of samples. A shadow is softer and fainter higher up.

uniform sampler2D picture;
varying vec2 uv, blur;
varying float height;

void main() {
    float cover = 0.0;
    for (int i = 0; i < 8; ++i) {
        float turn = 2.39996 * float(i);
        vec2 aside = vec2(cos(turn), sin(turn)) * sqrt((float(i) + 0.5) / 8.0);
        cover += texture2D(picture, uv + aside * blur).a;
    }
    pixel = vec4(cover / 8.0 * (1.0 - 0.1 * height));
}
