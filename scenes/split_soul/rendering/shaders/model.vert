// A guest may have few vertices and much texture, so unlike Aoi Ren it is lit for each pixel.

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat3 p3d_NormalMatrix;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 coloruv, finishuv, normaluv, emissionuv, occlusionuv;

varying vec3 position, smooth_normal;
varying vec4 tint;
varying vec2 color_at, finish_at, normal_at, emission_at, occlusion_at;

// glTF counts down from the top of a picture, and OpenGL up from the bottom.
vec2 flipped(vec2 uv) {
    return vec2(uv.x, 1.0 - uv.y);
}

void main() {
    vec4 seen = p3d_ModelViewMatrix * p3d_Vertex;
    gl_Position = p3d_ProjectionMatrix * seen;
    position = seen.xyz;
    smooth_normal = p3d_NormalMatrix * p3d_Normal;
    smooth_normal /= max(length(smooth_normal), 1e-20);
    tint = p3d_Color;
    color_at = flipped(coloruv);
    finish_at = flipped(finishuv);
    normal_at = flipped(normaluv);
    emission_at = flipped(emissionuv);
    occlusion_at = flipped(occlusionuv);
}
