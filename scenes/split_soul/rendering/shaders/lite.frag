varying vec3 shown;

void main() {
    pixel = vec4(shown, 1.0);
}
