// Fills a small buffer with the figure's outline, stood upright: X runs across it, and Z up it.

uniform mat4 to_picture;  // From a point of the card to the figure's layer.
uniform vec2 size;  // The figure's half-width and height, in metres.

attribute vec4 p3d_Vertex;
varying vec2 uv, blur;
varying float height;

vec2 uv_of(vec4 point) {
    vec4 seen = to_picture * point;
    return 0.5 + 0.5 * seen.xy / seen.w;
}

void main() {
    height = (0.5 + 0.5 * p3d_Vertex.z) * size.y;
    uv = uv_of(p3d_Vertex);
    vec2 penumbra = (vec2(0.008, 0.06) + height * vec2(0.01, 0.04)) / size;
    blur = uv_of(p3d_Vertex + vec4(penumbra.x, 0.0, penumbra.y, 0.0)) - uv;
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
}
