// A vertex's X runs across the figure and its Z up it. The node's transform lays that on the floor.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 to_picture;  // Stands it up, and finds it in the figure's layer.
uniform vec2 size;  // The figure's radius and height.
uniform float stage_radius;

attribute vec4 p3d_Vertex;
varying vec4 uv_and_blur;
varying vec3 floor_and_height;

vec2 uv_of(vec4 point) {
    vec4 seen = to_picture * point;
    return 0.5 + 0.5 * seen.xy / seen.w;
}

void main() {
    float height = max(p3d_Vertex.z, 0.0) * size.y;
    vec2 uv = uv_of(p3d_Vertex);
    vec2 blur = (vec2(0.006, 0.02) + height * vec2(0.012, 0.02)) / size;
    uv_and_blur = vec4(uv, uv_of(p3d_Vertex + vec4(blur.x, 0.0, blur.y, 0.0)) - uv);
    floor_and_height = vec3((p3d_ModelMatrix * p3d_Vertex).xy / stage_radius, height);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
