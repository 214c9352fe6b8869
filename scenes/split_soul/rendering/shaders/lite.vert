// Lights each vertex, not each pixel: without a GPU, pixels are what cost.

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat3 p3d_NormalMatrix;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute float shade;
varying vec3 shown;

#pragma include "skinning.glsl"
#pragma include "moonlight.glsl"
#pragma include "lamps.glsl"

void main() {
    vec4 position = p3d_Vertex;
    vec3 normal = p3d_Normal;
    deform(position, normal);
    position = p3d_ModelViewMatrix * position;
    normal = normalize(p3d_NormalMatrix * normal);
    vec3 to_eye = normalize(-position.xyz);
    vec3 colour = p3d_Material.baseColor.rgb * p3d_Color.rgb;

    vec3 light = p3d_Material.emission.rgb * p3d_Color.rgb + lamplight(normal, to_eye, colour, shade)
        + surroundings(normal, to_eye, colour, shade, p3d_Material.roughness, p3d_Material.metallic);
    shown = to_screen(fogged(light, position.xyz));
    gl_Position = p3d_ProjectionMatrix * position;
}
