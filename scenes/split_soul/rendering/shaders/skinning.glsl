// Linear blend skinning, for any vertex shader: call deform() before using a vertex.
// skinning.py defines MAX_JOINTS, and models/rigging/skinning.py supplies the inputs.

#if MAX_JOINTS > 0

uniform float is_skinned;
uniform vec4 joint_columns[3 * MAX_JOINTS];  // Three to a joint: a matrix's fourth never varies.
attribute vec4 skin_joints;
attribute vec4 skin_weights;

vec4 blended_column(ivec4 places) {
    return joint_columns[places.x] * skin_weights.x + joint_columns[places.y] * skin_weights.y
        + joint_columns[places.z] * skin_weights.z + joint_columns[places.w] * skin_weights.w;
}

void deform(inout vec4 position, inout vec3 normal, inout vec3 tangent) {
    if (is_skinned < 0.5) return;
    ivec4 places = 3 * ivec4(skin_joints + 0.5);
    vec4 x = blended_column(places), y = blended_column(places + 1), z = blended_column(places + 2);
    position.xyz = vec3(dot(position, x), dot(position, y), dot(position, z));
    tangent = vec3(dot(tangent, x.xyz), dot(tangent, y.xyz), dot(tangent, z.xyz));
    // Cofactors keep a normal upright on a surface that is scaled unevenly.
    mat3 cofactors = mat3(cross(y.xyz, z.xyz), cross(z.xyz, x.xyz), cross(x.xyz, y.xyz));
    normal = normalize(normal * cofactors) * sign(dot(x.xyz, cofactors[0]));
}

#else

void deform(inout vec4 position, inout vec3 normal, inout vec3 tangent) {}

#endif

void deform(inout vec4 position, inout vec3 normal) {
    vec3 tangent = vec3(0.0);
    deform(position, normal, tangent);
}
