// Places a layer's card straight on the screen. Mesa copies far more quickly where w is exactly 1.

uniform vec4 edges;  // Left, right, bottom and top, from -1 to 1.
attribute vec4 p3d_Vertex;
varying vec2 uv;

void main() {
    uv = vec2(p3d_Vertex.x, 1.0 - p3d_Vertex.z);
    gl_Position = vec4(mix(edges.xz, edges.yw, uv), 0.0, 1.0);
}
