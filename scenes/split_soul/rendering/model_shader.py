"""Shading a loaded model in either renderer.

simplepbr's own shader would show many glTF materials wrongly: it has one UV set, lights the back of
a two-sided face as its front, cuts out nothing on a core profile, and knows no unlit material.
"""

from dataclasses import dataclass, field
from functools import cache

from panda3d.core import (
    AlphaTestAttrib,
    ColorAttrib,
    ColorWriteAttrib,
    CullBinManager,
    DepthTestAttrib,
    GeomNode,
    GraphicsStateGuardian,
    LColor,
    NodePath,
    SamplerState,
    Shader,
    ShaderInput,
    Texture,
    TransparencyAttrib,
)

from config.system.display import is_software_driver
from models.gltf_io.model import INVISIBLE, Piece
from models.gltf_io.surfaces import Map
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.shadows import SHADOW_CAMERA

NEARLY_SOLID, SOLID, ANY = 0.7, 0.99, 1e9  # Levels of alpha.
POINT_AND_LINE_PIXELS = 3
ABOVE_THE_LIGHTS_STATE = 2
# Without a GPU, pixels are what cost, so lite lights the vertices of a material with none of these.
PER_PIXEL = {"TOON", "FINISH_MAP", "NORMAL_MAP", "EMISSION_MAP", "OCCLUSION_MAP"}
UNDECODED_SLOTS = {"color", "emission", "shade"}  # Those that model.frag can decode itself.

DEPTH_BIN = "model_depth"  # After the engine's "opaque" bin, at 20, and before its "transparent".
CullBinManager.get_global_ptr().add_bin(DEPTH_BIN, CullBinManager.BT_unsorted, 25)


@dataclass(frozen=True)
class RenderPass:
    """One drawing of a piece, and the features of model.frag that it needs."""

    node: "NodePath[GeomNode]"
    features: frozenset[str]
    color: tuple[float, ...]
    maps: dict[str, Map] = field(default_factory=dict)  # Later passes inherit the first one's.


def render_passes(piece: Piece) -> list[RenderPass]:
    surface, node = piece.surface, piece.node
    cutoff = surface.alpha_cutoff if surface.alpha_mode == "MASK" else SOLID
    least, most = surface.alphas
    wanted = {
        "FACES": piece.has_faces,
        "NORMALS": piece.has_normals,
        "UNLIT": surface.unlit or not (piece.has_faces or piece.has_normals),
        "TOON": surface.shade is not None,
        "TWO_SIDED": surface.double_sided,
        "SPECULAR_GLOSSINESS": surface.specular_glossiness is not None,
        "CUT_OUT": surface.alpha_mode != "OPAQUE" and least < cutoff,
    } | {f"{slot.upper()}_MAP": True for slot in surface.maps}
    features = frozenset(name for name, is_wanted in wanted.items() if is_wanted)

    node.set_attrib(ColorAttrib.make_vertex())
    node.set_shader_inputs(
        normal_scale=surface.normal_scale,
        occlusion_strength=surface.occlusion_strength,
        specular_glossiness=surface.specular_glossiness or (0, 0, 0, 0),
        shade_colour=surface.shade or (0, 0, 0),
        transmission=surface.transmission,
        alpha_range=(cutoff, ANY),
    )
    # These are for the key light, which draws back faces only and with a shader of its own.
    if surface.double_sided:
        node.set_two_sided(True, ABOVE_THE_LIGHTS_STATE)
    if "CUT_OUT" in features:
        casts = min(cutoff, NEARLY_SOLID) if surface.alpha_mode == "BLEND" else cutoff
        node.set_attrib(AlphaTestAttrib.make(AlphaTestAttrib.M_greater_equal, casts))
    if surface.transmission:
        node.hide(SHADOW_CAMERA)
    if not piece.has_faces:
        node.set_render_mode_thickness(POINT_AND_LINE_PIXELS)
    passes = [RenderPass(node, features, surface.color, surface.maps)]
    if surface.alpha_mode != "BLEND" or "CUT_OUT" not in features:
        return passes

    # Exporters mark whole characters as blended for the sake of an eyelash. So solid pixels are
    # drawn first, then the depth of nearly solid ones, which hides an arm behind a body, and only
    # then is anything blended.
    if most >= NEARLY_SOLID:
        depth = _drawn_again(node, "depth", (NEARLY_SOLID, SOLID))
        depth.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        depth.set_bin(DEPTH_BIN, 0)
        passes.append(RenderPass(depth, features | {"UNLIT"}, surface.color))
    blended = _drawn_again(node, "blended", (INVISIBLE, SOLID))
    blended.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
    blended.set_bin("transparent", 0)
    blended.set_depth_write(False)
    blended.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))
    return [*passes, RenderPass(blended, features | {"BLENDED"}, surface.color)]


def apply_shaders(gsg: GraphicsStateGuardian, passes: list[RenderPass], pbr: bool) -> bool:
    """Whether every shader compiled. A pass whose shader did not is drawn in plain colours."""
    # Decoding sRGB and blending mipmaps cost a software driver a third of its frame.
    is_quick = not pbr or is_software_driver(gsg)

    @cache
    def undecoded(texture: Texture) -> Texture:
        copy = texture.make_copy()  # It shares the pixels.
        copy.set_format(Texture.F_rgba8)
        return copy

    @cache
    def shader(features: frozenset[str]) -> Shader | None:
        features |= {"UNDECODED_MAPS"} if is_quick else set()
        if pbr:
            features |= {"PBR"}
        elif "UNLIT" in features or ({"NORMALS", "FACES"} <= features and not features & PER_PIXEL):
            features |= {"VERTEX_LIT"}
        return glsl.load(gsg, "model.vert", "model.frag", features)

    for render_pass in passes:
        for slot, laid in render_pass.maps.items():
            texture, sampler = laid.texture, SamplerState(laid.sampler or SamplerState())
            if is_quick and sampler.minfilter == SamplerState.FT_linear_mipmap_linear:
                sampler.minfilter = SamplerState.FT_linear_mipmap_nearest
            if is_quick and slot in UNDECODED_SLOTS:
                texture = undecoded(texture)
            render_pass.node.set_shader_input(ShaderInput(f"{slot}_map", texture, sampler))
            if slot == "color":  # For the key light's shader, and for when there is none.
                render_pass.node.set_texture(texture)
        if made := shader(render_pass.features):
            render_pass.node.set_shader(made)
        else:  # The stage's shaders would not do: they show a mesh with no normals as black.
            render_pass.node.set_shader_off()
            render_pass.node.set_light_off()
            render_pass.node.set_color_scale(LColor(*render_pass.color))
    return all(shader(render_pass.features) for render_pass in passes)


def _drawn_again(
    node: "NodePath[GeomNode]", name: str, alphas: tuple[float, float]
) -> "NodePath[GeomNode]":
    """A child that draws the pixels within a range of alpha. It shares the node's vertices."""
    again = node.attach_new_node(GeomNode(name))
    again.node().add_geoms_from(node.node())
    again.set_shader_input("alpha_range", alphas)
    again.set_attrib(AlphaTestAttrib.make(AlphaTestAttrib.M_none, 0))
    again.hide(SHADOW_CAMERA)
    return again
