// Linear blend skinning, for any vertex shader: call deform() before using a vertex.
// skinning.py defines MAX_JOINTS, and models/figure/skinned_node.py supplies the inputs.

#if MAX_JOINTS > 0

uniform float is_skinned;
uniform vec4 joint_columns[3 * MAX_JOINTS];  // Three to a joint: a matrix's fourth never varies.
attribute vec4 skin_joints;
attribute vec4 skin_weights;

void deform(inout vec4 position, inout vec3 normal) {
    if (is_skinned < 0.5) return;
    vec4 x = vec4(0.0), y = vec4(0.0), z = vec4(0.0), joints = skin_joints, weights = skin_weights;
    // Most vertices have one or two joints, so the loop stops when no weight is left.
    while (dot(weights, vec4(1.0)) > 0.0) {
        int place = 3 * int(joints.x + 0.5);
        x += joint_columns[place] * weights.x;
        y += joint_columns[place + 1] * weights.x;
        z += joint_columns[place + 2] * weights.x;
        joints = joints.yzwx;
        weights = vec4(weights.yzw, 0.0);
    }
    position.xyz = vec3(dot(position, x), dot(position, y), dot(position, z));
    // Cofactors keep a normal perpendicular to a surface that is scaled unevenly.
    mat3 axes = mat3(x.xyz, y.xyz, z.xyz) / max(length(x.xyz + y.xyz + z.xyz), 1e-18);
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    normal = normal * cofactors * sign(dot(axes[0], cofactors[0]));
}

#else

void deform(inout vec4 position, inout vec3 normal) {}

#endif
