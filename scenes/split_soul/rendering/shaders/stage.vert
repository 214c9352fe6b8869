uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat3 p3d_NormalMatrix;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
varying vec3 place, position, smooth_normal, tint;

void main() {
    vec4 seen = p3d_ModelViewMatrix * p3d_Vertex;
    place = p3d_Vertex.xyz;
    position = seen.xyz;
    smooth_normal = p3d_NormalMatrix * p3d_Normal;
    tint = p3d_Color.rgb;
    gl_Position = p3d_ProjectionMatrix * seen;
}
