"""Loading the files in shaders/."""

import logging
import re

from panda3d.core import GraphicsStateGuardian, NodePath, PandaNode, Shader

from config.folders import asset_path
from gui.shaders import compiles, is_modern, prelude


def read(name: str) -> str:
    """The text of a file in shaders/, with its #include lines filled in."""
    text = asset_path(f"scenes/split_soul/rendering/shaders/{name}").read_text("utf-8")
    return re.sub(r'#include "(.+)"', lambda match: read(match[1]), text)


def source(gsg: GraphicsStateGuardian, name: str) -> str:
    """A whole stage, for this driver. A fragment stage writes its result to `pixel`."""
    return prelude("vert" if name.endswith(".vert") else "frag", is_modern(gsg)) + read(name)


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
