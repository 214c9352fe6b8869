// Skins and places any figure's vertices. With VERTEX_LIT, it lights them too.

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat3 p3d_NormalMatrix;
uniform float outline_width;
uniform vec2 outline_units;  // The figure's scale, and the picture's height in metres.
uniform sampler2D outline_map;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 shading;  // Toon shift and outline width.
attribute vec2 color_uv, finish_uv, normal_uv, emission_uv, occlusion_uv;
attribute vec2 shade_uv, shift_uv, rim_uv, outline_uv;

invariant gl_Position;  // A blended mesh is drawn again at exactly the depth of its first pass.

#pragma include "figure.glsl"
#pragma include "skinning.glsl"

#ifdef VERTEX_LIT
void light_vertex(Texels at, vec3 normal, vec3 place, out vec3 high, out vec3 low) {
    high = shaded(at, normal, place, 1.0);
#if defined(TOON)
    low = shaded(at, normal, place, 0.0);
#else
    low = shaded(plain(vec3(0.0)), normal, place, 1.0);
#endif
#ifdef COLOR_MAP
    // Squared sRGB is close to linear, and a texel that is still in sRGB can multiply it cheaply.
    high = to_srgb(high) * to_srgb(high);
    low = to_srgb(low) * to_srgb(low);
#else
    high = to_srgb(finished(high));
    low = to_srgb(finished(low));
#endif
}
#endif

float outline_offset() {
    float width = outline_width;
#ifdef OUTLINE_MAP
    width *= texture2D(outline_map, outline_uv).g;
#endif
#ifdef SCREEN_OUTLINE
    return width * outline_units.y / 2.0;  // As three-vrm has it, 1 is half of the height.
#else
    return width * outline_units.x;
#endif
}

void main() {
    vec4 place = p3d_Vertex, colour = vec4(1.0);
    vec3 normal = vec3(0.0, 0.0, 1.0);
    float own_shift = 0.0, own_width = 1.0;
#ifdef NORMALS
    normal = p3d_Normal;
#endif
#ifdef COLOURS
    colour = p3d_Color;
#endif
#ifdef SHADING
    own_shift = shading.x;
    own_width = shading.y;
#endif
    deform(place, normal);
    place = p3d_ModelViewMatrix * place;
    normal = p3d_NormalMatrix * normal;
    normal /= max(length(normal), 1e-20);
#ifdef OUTLINE
    place.xyz += normal * outline_offset() * own_width;
    place.xyz += normalize(place.xyz) * 0.0005;  // Keeps a zero-width hull behind the surface.
#endif
    gl_Position = p3d_ProjectionMatrix * place;

#ifdef VERTEX_LIT
    light_vertex(plain(colour.rgb), normal, place.xyz, front_high, front_low);
    light_vertex(plain(colour.rgb), -normal, place.xyz, back_high, back_low);
    front_step = toon_step(normal, shift + own_shift, toony);
    back_step = toon_step(-normal, shift + own_shift, toony);
#else
    position = place.xyz;
    smooth_normal = normal;
    vertex_shift = own_shift;
#endif
    tint = colour;
    color_at = color_uv;
    finish_at = finish_uv;
    normal_at = normal_uv;
    emission_at = emission_uv;
    occlusion_at = occlusion_uv;
    shade_at = shade_uv;
    shift_at = shift_uv;
    rim_at = rim_uv;
}
