// Draws a figure into a shadow map.

uniform mat4 p3d_ModelViewProjectionMatrix;
attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
attribute vec2 color_uv;
varying vec3 uv_and_alpha;

#pragma include "skinning.glsl"

void main() {
    vec4 position = p3d_Vertex;
    vec3 normal = vec3(0.0, 0.0, 1.0);
    deform(position, normal);
    uv_and_alpha = vec3(color_uv, p3d_Color.a);
    gl_Position = p3d_ModelViewProjectionMatrix * position;
}
