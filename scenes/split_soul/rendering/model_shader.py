"""Shading a guest in either renderer.

simplepbr's own shader would show many glTF materials wrongly: it has one UV set, lights the back of
a two-sided face as its front, cuts out nothing on a core profile, and knows no unlit material.
"""

import logging
from dataclasses import dataclass
from functools import cache

from panda3d.core import (
    AlphaTestAttrib,
    ColorAttrib,
    GeomNode,
    GraphicsStateGuardian,
    LColor,
    NodePath,
    Shader,
    TransparencyAttrib,
)

from gui.shaders import compiles
from models.gltf_io.model import Piece
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.shadows import SHADOW_CAMERA

SOLID, CLEAR, ANY = 0.99, 0.004, 1e9  # Levels of alpha.
POINT_AND_LINE_PIXELS = 3
ABOVE_THE_LIGHTS_STATE = 2


@dataclass(frozen=True)
class RenderPass:
    """One drawing of a piece, and the features of model.frag that it needs."""

    node: "NodePath[GeomNode]"
    features: frozenset[str]
    color: tuple[float, ...]


def render_passes(piece: Piece) -> list[RenderPass]:
    surface, node = piece.surface, piece.node
    wanted = {
        "FACES": piece.has_faces,
        "NORMALS": piece.has_normals,
        "UNLIT": surface.unlit or not (piece.has_faces or piece.has_normals),
        "SPECULAR_GLOSSINESS": surface.specular_glossiness is not None,
        "CUT_OUT": surface.alpha_mode != "OPAQUE",
    } | {f"{slot.upper()}_MAP": True for slot in surface.maps}
    features = frozenset(name for name, is_wanted in wanted.items() if is_wanted)

    cutoff = surface.alpha_cutoff if surface.alpha_mode == "MASK" else SOLID
    node.set_attrib(ColorAttrib.make_vertex())
    node.set_shader_inputs(
        normal_scale=surface.normal_scale,
        occlusion_strength=surface.occlusion_strength,
        specular_glossiness=surface.specular_glossiness or (0, 0, 0, 0),
        alpha_range=(cutoff, ANY),
        **{f"{slot}_map": laid.texture for slot, laid in surface.maps.items()},
    )
    # These two are for the key light, which draws back faces only and with a shader of its own.
    if surface.double_sided:
        node.set_two_sided(True, ABOVE_THE_LIGHTS_STATE)
    if surface.alpha_mode != "OPAQUE":
        node.set_attrib(AlphaTestAttrib.make(AlphaTestAttrib.M_greater_equal, cutoff))
    if not piece.has_faces:
        node.set_render_mode_thickness(POINT_AND_LINE_PIXELS)
    if surface.alpha_mode != "BLEND":
        return [RenderPass(node, features, surface.color)]

    # Exporters mark whole characters as blended for the sake of an eyelash. Drawing the solid
    # pixels first, with depth, keeps an arm behind a body from showing through it.
    blended = node.attach_new_node(GeomNode("veil"))
    blended.node().add_geoms_from(node.node())
    blended.set_shader_input("alpha_range", (CLEAR, SOLID))
    blended.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
    blended.set_bin("transparent", 0)
    blended.set_depth_write(False)
    blended.set_attrib(AlphaTestAttrib.make(AlphaTestAttrib.M_none, 0))
    blended.hide(SHADOW_CAMERA)
    return [
        RenderPass(node, features, surface.color),
        RenderPass(blended, features | {"BLENDED"}, surface.color),
    ]


def apply_shaders(gsg: GraphicsStateGuardian, passes: list[RenderPass], pbr: bool) -> None:
    @cache
    def shader(features: frozenset[str]) -> Shader | None:
        defines = "".join(f"#define {name}\n" for name in sorted(features))
        version, rest = glsl.source(gsg, "model.frag").split("\n", 1)
        vertex, fragment = glsl.source(gsg, "model.vert"), f"{version}\n{defines}{rest}"
        made = Shader.make(Shader.SL_GLSL, vertex, fragment)
        if compiles(gsg, made):
            return made
        logging.warning("The shader model.frag did not compile; drawing the guest unlit.")
        return None

    for render_pass in passes:
        if made := shader(render_pass.features | {"PBR"} if pbr else render_pass.features):
            render_pass.node.set_shader(made)
        else:  # The stage's shaders would not do: they show a mesh with no normals as black.
            render_pass.node.set_shader_off()
            render_pass.node.set_light_off()
            render_pass.node.set_color_scale(LColor(*render_pass.color))
