"""Loading shaders. They are written once, in GLSL 120, and also run as 150 on a core profile."""

import logging
import re

from panda3d.core import GraphicsStateGuardian, NodePath, PandaNode, Shader

from config.folders import asset_path

_MODERN = "#version 150\n#define texture2D texture\n"
_PRELUDES = {
    ("vert", False): "#version 120\n",
    ("frag", False): "#version 120\n#define pixel gl_FragColor\n",
    ("vert", True): _MODERN + "#define attribute in\n#define varying out\n",
    ("frag", True): _MODERN + "#define varying in\nout vec4 pixel;\n",
}


def is_modern(gsg: GraphicsStateGuardian) -> bool:
    return (gsg.driver_shader_version_major, gsg.driver_shader_version_minor) >= (1, 50)


def read(name: str) -> str:
    """The text of a file in shaders/, with its #include lines filled in."""
    text = asset_path(f"scenes/split_soul/shaders/{name}").read_text("utf-8")
    return re.sub(r'#include "(.+)"', lambda match: read(match[1]), text)


def source(gsg: GraphicsStateGuardian, name: str) -> str:
    """A whole stage, for this driver. A fragment stage writes its result to `pixel`."""
    return _PRELUDES[name[-4:], is_modern(gsg)] + read(name)


def load(gsg: GraphicsStateGuardian, vertex: str, fragment: str) -> Shader | None:
    """None if the driver refuses it."""
    shader = Shader.make(Shader.SL_GLSL, source(gsg, vertex), source(gsg, fragment))
    if compiles(gsg, shader):
        return shader
    logging.warning("The shader %s did not compile; drawing without it.", fragment)
    return None


def shade(
    node: "NodePath[PandaNode]", gsg: GraphicsStateGuardian, vertex: str, fragment: str
) -> bool:
    """Give a node a shader, if it compiles. Without one, the engine still draws plain colours."""
    shader = load(gsg, vertex, fragment)
    if shader:
        node.set_shader(shader)
    return shader is not None


def compiles(gsg: GraphicsStateGuardian, shader: Shader) -> bool:
    shader.prepare_now(gsg.prepared_objects, gsg)
    return shader.is_prepared(gsg.prepared_objects) and not shader.get_error_flag()
