attribute vec4 p3d_Vertex;
varying vec2 uv;

void main() {
    uv = 0.5 + 0.5 * p3d_Vertex.xz;
    gl_Position = vec4(p3d_Vertex.xz, 0.0, 1.0);
}
