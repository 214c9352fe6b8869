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

from models.gltf_io.model import Piece
from scenes.split_soul import glsl
from scenes.split_soul.props import SHADOW_CAMERA

SOLID, CLEAR, ANY = 0.99, 0.004, 1e9  # Levels of alpha.
POINT_AND_LINE_PIXELS = 3
ABOVE_THE_LIGHTS_STATE = 2


@dataclass(frozen=True)
class Coat:
    """One drawing of a piece, and the features of guest.frag that it needs."""

    node: "NodePath[GeomNode]"
    features: frozenset[str]
    color: tuple[float, ...]


def coats(piece: Piece) -> list[Coat]:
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
        return [Coat(node, features, surface.color)]

    # Exporters mark whole characters as blended for the sake of an eyelash. Drawing the solid
    # pixels first, with depth, keeps an arm behind a body from showing through it.
    veil = node.attach_new_node(GeomNode("veil"))
    veil.node().add_geoms_from(node.node())
    veil.set_shader_input("alpha_range", (CLEAR, SOLID))
    veil.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
    veil.set_bin("transparent", 0)
    veil.set_depth_write(False)
    veil.set_attrib(AlphaTestAttrib.make(AlphaTestAttrib.M_none, 0))
    veil.hide(SHADOW_CAMERA)
    return [Coat(node, features, surface.color), Coat(veil, features | {"BLENDED"}, surface.color)]


def apply_shaders(gsg: GraphicsStateGuardian, all_coats: list[Coat], pbr: bool) -> None:
    @cache
    def shader(features: frozenset[str]) -> Shader | None:
        defines = "".join(f"#define {name}\n" for name in sorted(features))
        version, rest = glsl.source(gsg, "guest.frag").split("\n", 1)
        vertex, fragment = glsl.source(gsg, "guest.vert"), f"{version}\n{defines}{rest}"
        made = Shader.make(Shader.SL_GLSL, vertex, fragment)
        if glsl.compiles(gsg, made):
            return made
        logging.warning("The shader guest.frag did not compile; drawing the guest unlit.")
        return None

    for coat in all_coats:
        if made := shader(coat.features | {"PBR"} if pbr else coat.features):
            coat.node.set_shader(made)
        else:  # The stage's shaders would not do: they show a mesh with no normals as black.
            coat.node.set_shader_off()
            coat.node.set_light_off()
            coat.node.set_color_scale(LColor(*coat.color))
