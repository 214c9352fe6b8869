"""Puts the figure shader on a puppet: figure.vert and figure.frag, with defines for each mesh.

simplepbr's shader cannot draw figures: it has no toon material, one UV set, no unlit material and
no cut-outs on a core profile.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from panda3d.core import (
    BitMask32,
    ColorAttrib,
    ColorWriteAttrib,
    CullFaceAttrib,
    DepthTestAttrib,
    GraphicsStateGuardian,
    LColor,
    NodePath,
    PandaNode,
    RenderState,
    SamplerState,
    Shader,
    ShaderAttrib,
    ShaderInput,
    Texture,
    TransparencyAttrib,
)

from config.system.display import is_software_driver
from models.figure.material import INVISIBLE, SRGB_SLOTS, Material, Toon
from models.figure.mesh import Mesh
from models.figure.puppet import Puppet
from models.figure.skinned_node import SkinnedNode
from models.geometry.arrays import Floats
from models.geometry.patch import Vec3
from models.geometry.srgb import to_srgb
from scenes.split_soul.rendering import glsl, skinning
from scenes.split_soul.rendering.lighting import Lighting, light_up

SHADOW_CAMERA = BitMask32.bit(1)
NEARLY_SOLID, SOLID, ANY = 0.7, 0.99, 1e9  # Levels of alpha.
HARD_EDGE = 0.95  # Of `Toon.toony`.
POINT_AND_LINE_PIXELS = 3
# Passes are drawn in this order, in the engine's "fixed" bin. Blended ones are sorted after it.
SURFACES, OUTLINES, DEPTHS, BLENDED = range(100, 104)
Z_WRITE_QUEUE = -19  # MToon draws blended materials that write depth before the others.


@dataclass(frozen=True)
class RenderPass:
    """One drawing of a mesh, and the defines that it needs."""

    path: "NodePath[PandaNode]"
    mesh: Mesh
    features: frozenset[str]


class FigureShader:
    def __init__(self, puppet: Puppet) -> None:
        self._puppet = puppet
        # Every uniform needs a value. Only toon meshes replace these.
        puppet.root.set_shader_inputs(**_toon_inputs(Toon()))
        puppet.root.set_attrib(ColorAttrib.make_vertex())
        puppet.root.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))
        passes = [_passes(node) for node in puppet.nodes]
        self._passes = [each for own in passes for each in own]
        self._blended = {
            index: blended
            for index, own in enumerate(passes)
            if (blended := [each.path for each in own if "BLENDED" in each.features])
        }
        self._queues = [_queue(puppet.nodes[index].mesh.material) for index in self._blended]
        self._order: list[int] = []

    def apply(self, gsg: GraphicsStateGuardian, lighting: Lighting, pbr: bool) -> None:
        """pbr lights each pixel and adds shadows. If a shader fails, colours are drawn flat."""
        # Decoding sRGB and blending mipmaps cost a software driver a third of its frame.
        is_quick = not pbr or is_software_driver(gsg)
        shared = {*lighting.defines, *["UNDECODED_MAPS"] * is_quick}

        @cache
        def shader(features: frozenset[str]) -> Shader | None:
            if _can_light_vertices(features, pbr):
                features |= {"VERTEX_LIT"}
            elif pbr and not features & {"TOON", "UNLIT"}:
                features |= {"SHADOWS"}
            return glsl.load(gsg, "figure.vert", "figure.frag", features | shared)

        light_up(self._puppet.root, lighting)
        undecoded = cache(_undecoded)
        for node in self._puppet.nodes:
            for slot, (texture, sampler) in node.mesh.material.maps.items():
                if is_quick and sampler.minfilter == SamplerState.FT_linear_mipmap_linear:
                    sampler = SamplerState(sampler)
                    sampler.minfilter = SamplerState.FT_linear_mipmap_nearest
                if is_quick and slot in SRGB_SLOTS:
                    texture = undecoded(texture)
                node.path.set_shader_input(ShaderInput(f"{slot}_map", texture, sampler))
        self._puppet.root.set_shader_input("color_map", _white())  # For the shadow's shader.

        shaders = [shader(each.features) for each in self._passes]
        for each, made in zip(self._passes, shaders, strict=True):
            if made:
                each.path.set_shader(made)
            else:
                _draw_flat(each)
        self._puppet.use_shader(skinning.max_joints(gsg) if all(shaders) else 0)

    def sort_blended(self, matrices: Floats, away: Floats) -> None:
        """By render queue, then far to near. The engine cannot: it does not see the skinning."""
        if not self._blended:
            return
        indices = list(self._blended)
        depths = self._puppet.centres(matrices)[indices] @ away
        order = np.lexsort(np.array([-depths, self._queues])).tolist()
        if order != self._order:
            self._order = order
            paths = (path for place in order for path in self._blended[indices[place]])
            for sort, path in enumerate(paths, BLENDED):
                path.set_bin("fixed", sort)


def caster_state(gsg: GraphicsStateGuardian) -> RenderState | None:
    """For a camera with the SHADOW_CAMERA mask. None if the driver refuses its shader."""
    caster = glsl.load(gsg, "caster.vert", "caster.frag")
    return RenderState.make(ShaderAttrib.make(caster, 1)) if caster else None


def _passes(node: SkinnedNode) -> list[RenderPass]:
    mesh, material, passes = node.mesh, node.mesh.material, list[RenderPass]()
    features = _features(mesh)
    is_blended = material.alpha_mode == "BLEND" and "CUT_OUT" in features
    cutoff = _cutoff(material)
    shadow_cutoff = NEARLY_SOLID if is_blended else cutoff * ("CUT_OUT" in features)
    node.path.set_shader_inputs(shadow_cutoff=float(shadow_cutoff), **_inputs(material))
    node.path.set_two_sided(material.double_sided)
    if not mesh.has_faces:
        node.path.set_render_mode_thickness(POINT_AND_LINE_PIXELS)

    def add(sort: int, alphas: tuple[float, float], own: set[str]) -> "NodePath[PandaNode]":
        path = node.path.attach_new_node("pass")
        path.attach_new_node(node.geom_node)
        path.set_bin("fixed", sort)
        path.set_shader_input("alpha_range", alphas)
        if "BLENDED" in own:
            path.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
            path.set_depth_write(bool(material.toon and material.toon.z_write))
        if passes or material.transmission:
            path.hide(SHADOW_CAMERA)
        passes.append(RenderPass(path, mesh, frozenset(own)))
        return path

    if toon := material.toon:
        features |= {"BLENDED"} if material.alpha_mode == "BLEND" else set()
        alphas = (INVISIBLE if is_blended else cutoff, ANY)
        add(SURFACES, alphas, features)
        if toon.outline_mode != "none" and toon.outline_width and {"FACES", "NORMALS"} <= features:
            # An inverted hull: the back faces, pushed out along their normals.
            hull = add(OUTLINES, alphas, features - {"TWO_SIDED"} | _outline_features(toon))
            hull.set_attrib(CullFaceAttrib.make_reverse())
        return passes

    # Exporters mark a whole character as blended if only its eyelashes are. So solid pixels are
    # drawn first, then the depth of nearly solid ones, and only then is anything blended.
    add(SURFACES, (cutoff, ANY), features)
    if is_blended:
        if material.alphas[1] >= NEARLY_SOLID:
            depth = add(DEPTHS, (NEARLY_SOLID, SOLID), features | {"UNLIT"})
            depth.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        add(BLENDED, (INVISIBLE, SOLID), features | {"BLENDED"})
    return passes


def _cutoff(material: Material) -> float:
    """The least alpha that is drawn as solid."""
    return material.alpha_cutoff if material.alpha_mode == "MASK" else SOLID


def _features(mesh: Mesh) -> set[str]:
    material = mesh.material
    is_cut = material.alpha_mode != "OPAQUE" and material.alphas[0] < _cutoff(material)
    wanted = {
        "FACES": mesh.has_faces,
        "NORMALS": mesh.normals is not None,
        "COLOURS": mesh.colours is not None,
        "SHADING": mesh.shading is not None,
        "UNLIT": material.unlit or not (mesh.has_faces or mesh.normals is not None),
        "TOON": material.toon is not None,
        "SOFT": bool(material.toon and (material.toon.toony < HARD_EDGE or any(material.toon.rim))),
        "TWO_SIDED": material.double_sided,
        "SPECULAR_GLOSSINESS": material.specular_glossiness is not None,
        "CUT_OUT": is_cut,
        "MASKED": is_cut and material.alpha_mode == "MASK",
    } | {f"{slot.upper()}_MAP": True for slot in material.maps}
    return {name for name, is_wanted in wanted.items() if is_wanted}


def _outline_features(toon: Toon) -> set[str]:
    return {"OUTLINE", *["SCREEN_OUTLINE"] * (toon.outline_mode == "screenCoordinates")}


def _can_light_vertices(features: frozenset[str], pbr: bool) -> bool:
    """Without a GPU, lighting each vertex is far quicker than lighting each pixel."""
    maps = {name for name in features if name.endswith("_MAP")} - {"OUTLINE_MAP"}
    if "TOON" in features:  # With no maps and no gradients, it looks the same either way.
        return not maps and {"FACES", "NORMALS"} <= features and "SOFT" not in features
    is_smooth = "UNLIT" in features or {"FACES", "NORMALS"} <= features
    return not pbr and is_smooth and maps <= {"COLOR_MAP"}


def _inputs(material: Material) -> dict[str, Any]:
    return (_toon_inputs(material.toon) if material.toon else {}) | {
        "base_colour": material.colour,
        "metallic": material.metallic,
        "roughness": material.roughness,
        "specular_glossiness": material.specular_glossiness or (0, 0, 0, 0),
        "emission": material.emission,
        "normal_scale": material.normal_scale,
        "occlusion_strength": material.occlusion_strength,
        "transmission": material.transmission,
    }


def _toon_inputs(toon: Toon) -> dict[str, Any]:
    return {
        "shade_colour": toon.shade,
        "shift": toon.shift,
        "shift_scale": toon.shift_scale,
        "toony": toon.toony,
        "gi_equalization": toon.gi_equalization,
        "matcap_colour": toon.matcap,
        "rim_colour": toon.rim,
        "rim_power": toon.rim_power,
        "rim_lift": toon.rim_lift,
        "outline_width": toon.outline_width,
        "outline_colour": toon.outline,
        "outline_lighting_mix": toon.outline_lighting_mix,
    }


def _queue(material: Material) -> int:
    toon = material.toon
    return toon.queue_offset + Z_WRITE_QUEUE * toon.z_write if toon else 0


def _draw_flat(render_pass: RenderPass) -> None:
    path, (*colour, alpha) = render_pass.path, render_pass.mesh.material.colour
    path.set_shader_off()
    path.set_light_off()
    path.set_color_scale(LColor(Vec3(*to_srgb(colour)), alpha))
    if "OUTLINE" in render_pass.features:
        path.hide()


def _undecoded(texture: Texture) -> Texture:
    """The same pixels, which the shader decodes from sRGB itself."""
    copy = texture.make_copy()
    copy.set_format(Texture.F_rgba8)
    return copy


def _white() -> Texture:
    texture = Texture("white")
    texture.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(b"\xff" * 4)
    return texture
