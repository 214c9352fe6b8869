uniform mat4 p3d_ModelViewProjectionMatrix;

attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
varying vec3 gradient;
varying vec2 at;  // In the mesh's own units.

void main() {
    gradient = p3d_Color.rgb;
    at = p3d_Vertex.xz;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
