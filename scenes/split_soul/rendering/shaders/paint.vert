uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;

attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
attribute float edge;
varying vec4 colour;
varying float outward;

void main() {
    colour = p3d_Color * p3d_ColorScale;
    outward = edge;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
