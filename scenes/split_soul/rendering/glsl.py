"""Loading the files in shaders/."""

import logging
from collections.abc import Iterable

from panda3d.core import (
    Filename,
    GraphicsStateGuardian,
    NodePath,
    PandaNode,
    Shader,
    get_model_path,
)

from config.system.folders import asset_path
from gui.shaders import compiles, is_modern, prelude
from scenes.split_soul.rendering import skinning

SHADERS = asset_path("scenes/split_soul/rendering/shaders")
get_model_path().prepend_directory(
    Filename.from_os_specific(str(SHADERS))
)  # For `#pragma include`.


def read(name: str) -> str:
    return (SHADERS / name).read_text("utf-8")


def source(gsg: GraphicsStateGuardian, name: str, defines: Iterable[str] = ()) -> str:
    """A whole stage, for this driver. A fragment stage writes its result to `pixel`."""
    text = read(name)
    lines = [prelude("vert" if name.endswith(".vert") else "frag", is_modern(gsg))]
    lines += [f"#define {define}\n" for define in sorted(defines)]
    if "skinning.glsl" in text:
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
