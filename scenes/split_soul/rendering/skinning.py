"""What a shader that includes skinning.glsl needs, and whether the driver has room for it."""

from panda3d.core import GraphicsStateGuardian, Shader

from gui.shaders import compiles, is_modern, prelude

JOINTS = 256  # 768 of the 1,024 uniform vectors that nearly every driver has.
OTHER_VECTORS = 128  # Left for the rest of a shader.

_PROBE_VERTEX = """
uniform vec4 room[%d];
attribute vec4 p3d_Vertex;
void main() { gl_Position = room[int(p3d_Vertex.x)]; }
"""
_PROBE_FRAGMENT = "void main() { pixel = vec4(1.0); }"
_probes: dict[bool, Shader] = {}  # Kept, so that the engine compiles each only once.


def max_joints(gsg: GraphicsStateGuardian) -> int:
    """How many joints one mesh may have in a shader. With 0, meshes are skinned on the CPU."""
    modern = is_modern(gsg)
    if modern not in _probes:
        vertex = prelude("vert", modern) + _PROBE_VERTEX % (3 * JOINTS + OTHER_VECTORS)
        fragment = prelude("frag", modern) + _PROBE_FRAGMENT
        _probes[modern] = Shader.make(Shader.SL_GLSL, vertex, fragment)
    return JOINTS if compiles(gsg, _probes[modern]) else 0


def define(gsg: GraphicsStateGuardian) -> str:
    """The line that goes between a vertex shader's #version and skinning.glsl."""
    return f"#define MAX_JOINTS {max_joints(gsg)}\n"
