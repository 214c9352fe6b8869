// Takes the place of simplepbr's vertex shader: it skins as lite does, and needs no tangents.

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat3 p3d_NormalMatrix;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute float shade;
varying vec3 v_view_position;
// Otherwise a multisampled pixel reads these outside a thin triangle, and his hair sparkles.
centroid varying vec3 v_normal;
centroid varying vec4 v_color;
centroid varying float v_shade;

#pragma include "skinning.glsl"

void main() {
    vec4 position = p3d_Vertex;
    vec3 normal = p3d_Normal;
    deform(position, normal);
    position = p3d_ModelViewMatrix * position;
    v_view_position = position.xyz;
    v_normal = normalize(p3d_NormalMatrix * normal);
    v_color = p3d_Color;
    v_shade = shade;
    gl_Position = p3d_ProjectionMatrix * position;
}
