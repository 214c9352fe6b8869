// Linear blend skinning, for any vertex shader: call deform() before using a vertex.
// skinning.py defines MAX_JOINTS, and models/figure/skinning.py supplies the inputs.

#if MAX_JOINTS > 0

uniform float is_skinned;
uniform vec4 joint_columns[3 * MAX_JOINTS];  // Three to a joint: a matrix's fourth never varies.
attribute vec4 skin_joints;
attribute vec4 skin_weights;

void deform(inout vec4 position, inout vec3 normal, inout vec3 tangent) {
    if (is_skinned < 0.5) return;
    vec4 x = vec4(0.0), y = vec4(0.0), z = vec4(0.0), joints = skin_joints, weights = skin_weights;
    // Most vertices have one or two joints, and without a GPU each one that is fetched costs.
    while (dot(weights, vec4(1.0)) > 0.0) {
        int place = 3 * int(joints.x + 0.5);
        x += joint_columns[place] * weights.x;
        y += joint_columns[place + 1] * weights.x;
        z += joint_columns[place + 2] * weights.x;
        joints = joints.yzwx;
        weights = vec4(weights.yzw, 0.0);
    }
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
