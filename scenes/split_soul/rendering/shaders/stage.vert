// The stage in lite. Its colours are in its vertices, and their alpha fades its foot into the mist.

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat3 p3d_NormalMatrix;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;
varying vec4 shown;
varying vec2 uv;

#pragma include "light.glsl"

void main() {
    vec4 place = p3d_ModelViewMatrix * p3d_Vertex;
    vec3 normal = normalize(p3d_NormalMatrix * p3d_Normal);
    Surface surface = metallic_roughness(p3d_Color.rgb, 0.0, 1.0);
    vec3 light = pbr_light(surface, normal, normalize(-place.xyz), 1.0, 1.0);
    shown = vec4(to_srgb(tone_mapped(fogged(light, place.xyz))), p3d_Color.a);
    uv = p3d_MultiTexCoord0;
    gl_Position = p3d_ProjectionMatrix * place;
}
