// On a software driver this is a good deal quicker than the engine's own way to show a texture.

uniform sampler2D p3d_Texture0;
varying vec2 place;

void main() {
    pixel = texture2D(p3d_Texture0, place);
}
