uniform sampler2D p3d_Texture0;  // The stone's grain. It is linear, and its root is close to sRGB.
varying vec4 shown;
varying vec2 uv;

void main() {
    pixel = vec4(shown.rgb * sqrt(texture2D(p3d_Texture0, uv).rgb), shown.a);
}
