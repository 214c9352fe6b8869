"""Loading the files in shaders/."""

import logging
import re
from collections.abc import Iterable

from panda3d.core import GraphicsStateGuardian, NodePath, PandaNode, Shader

from config.system.folders import asset_path
from gui.shaders import compiles, is_modern, prelude
from scenes.split_soul.rendering import skinning

SHADERS = asset_path("scenes/split_soul/rendering/shaders")
INCLUDE = re.compile(r'#pragma include "(.+)"')


class Unsupported(Exception):
    """The driver cannot run the pbr renderer."""


def read(name: str) -> str:
    """A file's text, with each file that it includes in place."""
    return INCLUDE.sub(lambda line: read(line[1]), (SHADERS / name).read_text("utf-8"))


def source(gsg: GraphicsStateGuardian, name: str, defines: Iterable[str] = ()) -> str:
    """The text that this driver gets. A fragment shader writes its result to `pixel`."""
    text = read(name)
    lines = [prelude("vert" if name.endswith(".vert") else "frag", is_modern(gsg))]
    lines += [f"#define {define}\n" for define in sorted(defines)]
    if "MAX_JOINTS" in text:
        lines.append(skinning.define(gsg))
    return "".join(lines) + text


def load(
    gsg: GraphicsStateGuardian, vertex: str, fragment: str, defines: Iterable[str] = ()
) -> Shader | None:
    """None if the driver refuses it."""
    names = list(defines)
    shader = Shader.make(Shader.SL_GLSL, source(gsg, vertex, names), source(gsg, fragment, names))
    if shader and compiles(gsg, shader):
        return shader
    logging.warning("The shader %s did not compile; drawing without it.", fragment)
    return None


def shade(
    node: "NodePath[PandaNode]",
    gsg: GraphicsStateGuardian,
    vertex: str,
    fragment: str,
    defines: Iterable[str] = (),
) -> bool:
    """Give a node a shader, if it compiles. Without one, the engine still draws plain colours."""
    shader = load(gsg, vertex, fragment, defines)
    if shader:
        node.set_shader(shader)
    return shader is not None
