// Lights each vertex, not each pixel: without a GPU, pixels are what cost.

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat3 p3d_NormalMatrix;
uniform struct { vec4 baseColor; vec4 emission; float roughness; float metallic; } p3d_Material;
uniform struct { vec4 color; vec4 position; } p3d_LightSource[3];
uniform struct { vec4 color; float density; } p3d_Fog;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
varying vec3 shown;

#include "moonlight.glsl"

void main() {
    vec4 position = p3d_ModelViewMatrix * p3d_Vertex;
    vec3 normal = normalize(p3d_NormalMatrix * p3d_Normal);
    vec3 to_eye = normalize(-position.xyz);
    vec3 colour = p3d_Material.baseColor.rgb * p3d_Color.rgb;
    float metallic = p3d_Material.metallic;
    float roughness = p3d_Material.roughness;

    vec3 light = p3d_Material.emission.rgb * p3d_Color.rgb
        + surroundings(normal, to_eye, colour, p3d_Color.g, roughness, metallic);
    // A highlight smaller than a triangle would flicker, so none is let get that small.
    float spread = max(roughness * roughness * roughness * roughness, 0.018);
    for (int i = 0; i < 3; ++i) {
        vec3 to_light = normalize(p3d_LightSource[i].position.xyz);
        float facing = dot(normal, normalize(to_light + to_eye));
        float lobe = facing * facing * (spread - 1.0) + 1.0;
        vec3 highlight = mix(vec3(0.04), colour, metallic) * spread / (4.0 * lobe * lobe);
        vec3 lamp = p3d_LightSource[i].color.rgb / 3.14159 * max(dot(normal, to_light), 0.0);
        light += lamp * (colour * (1.0 - metallic) + highlight * gloss(p3d_Color.g, roughness));
    }

    shown = to_screen(mix(p3d_Fog.color.rgb, light, exp(position.z * p3d_Fog.density)));
    gl_Position = p3d_ProjectionMatrix * position;
}
