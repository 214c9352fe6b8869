"""Shaders are written once, in GLSL 120, and also run as 150 on a core profile, as macOS needs."""

from typing import Literal

from panda3d.core import GraphicsStateGuardian, Shader

_MODERN = "#version 150\n#define texture2D texture\n#define texture2DLod textureLod\n"
_PRELUDES = {
    ("vert", False): "#version 120\n",
    ("frag", False): "#version 120\n#define pixel gl_FragColor\n",
    ("vert", True): _MODERN + "#define attribute in\n#define varying out\n",
    ("frag", True): _MODERN + "#define varying in\nout vec4 pixel;\n",
}

COPY_VERTEX = """
uniform mat4 p3d_ModelViewProjectionMatrix;
attribute vec4 p3d_Vertex;
attribute vec2 p3d_MultiTexCoord0;
varying vec2 uv;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    uv = p3d_MultiTexCoord0;
}
"""
COPY_FRAGMENT = """
uniform sampler2D p3d_Texture0;
varying vec2 uv;
void main() { pixel = texture2D(p3d_Texture0, uv); }
"""


def is_modern(gsg: GraphicsStateGuardian) -> bool:
    return (gsg.driver_shader_version_major, gsg.driver_shader_version_minor) >= (1, 50)


def prelude(stage: Literal["vert", "frag"], modern: bool) -> str:
    """What goes before a stage's text. After it, a fragment stage writes its result to `pixel`."""
    return _PRELUDES[stage, modern]


def compiles(gsg: GraphicsStateGuardian, shader: Shader) -> bool:
    shader.prepare_now(gsg.prepared_objects, gsg)
    return shader.is_prepared(gsg.prepared_objects) and not shader.get_error_flag()


def copy_shader(modern: bool = False) -> Shader:
    """Shows a node's texture as it is."""
    vertex, fragment = prelude("vert", modern), prelude("frag", modern)
    return Shader.make(Shader.SL_GLSL, vertex + COPY_VERTEX, fragment + COPY_FRAGMENT)
