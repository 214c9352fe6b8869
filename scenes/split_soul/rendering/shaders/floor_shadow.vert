// The node's transform lays the card on the floor.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform float floor_radius;

attribute vec4 p3d_Vertex;
varying vec2 uv, on_floor;

void main() {
    uv = 0.5 + 0.5 * p3d_Vertex.xz;
    on_floor = (p3d_ModelMatrix * p3d_Vertex).xy / floor_radius;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
