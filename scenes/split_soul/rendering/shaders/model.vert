// Places a loaded model's vertices, and in lite, where its material allows, lights them too.

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat3 p3d_NormalMatrix;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0, finishuv, normaluv, emissionuv, occlusionuv, shadeuv;
attribute vec4 colorbox;

invariant gl_Position;  // A blended part is drawn again at the very depth of its first pass.

#pragma include "model_varyings.glsl"
#pragma include "skinning.glsl"

#ifdef VERTEX_LIT
#pragma include "model_light.glsl"

vec3 vertex_light(vec3 colour, vec3 normal, vec3 place) {
#ifdef UNLIT
    vec3 light = colour;
#else
    vec3 light = lit(colour, normal, normalize(-place), vec4(1.0), 1.0, 1.0);
    light = fogged(light + p3d_Material.emission.rgb, place);
#endif
#ifdef COLOR_MAP
    // The square of the screen colour, which the square of an undecoded texel can multiply.
    light = max(1.055 * pow(max(light, 0.0), vec3(1.0 / 2.4)) - 0.055, 0.0);
    return light * light;
#else
    return finished(light);
#endif
}
#endif

void main() {
    vec4 place = p3d_Vertex;
    vec3 normal = p3d_Normal;
    deform(place, normal);
    place = p3d_ModelViewMatrix * place;
    gl_Position = p3d_ProjectionMatrix * place;
    normal = p3d_NormalMatrix * normal;
    normal /= max(length(normal), 1e-20);

#ifdef VERTEX_LIT
    vec3 colour = p3d_Material.baseColor.rgb * p3d_Color.rgb;
    front_white = vertex_light(colour, normal, place.xyz);
    front_black = vertex_light(vec3(0.0), normal, place.xyz);
    back_white = vertex_light(colour, -normal, place.xyz);
    back_black = vertex_light(vec3(0.0), -normal, place.xyz);
#else
    position = place.xyz;
    smooth_normal = normal;
#endif
    tint = p3d_Color;
    color_at = p3d_MultiTexCoord0;
    color_box = colorbox;
    finish_at = finishuv;
    normal_at = normaluv;
    emission_at = emissionuv;
    occlusion_at = occlusionuv;
    shade_at = shadeuv;
}
