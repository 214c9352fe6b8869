// What model.vert hands to model.frag. The compiler drops those that a material does not use.

// At a multisampled edge, a varying that is not `centroid` runs on past its triangle.
centroid varying vec4 tint;
centroid varying vec2 emission_at;
varying vec2 color_at, finish_at, normal_at, occlusion_at, shade_at;
varying vec4 color_box;
#ifdef VERTEX_LIT
// For each side of the face: its light under a white texel, and under a black one.
varying vec3 front_white, front_black, back_white, back_black;
#else
varying vec3 position, smooth_normal;
#endif
