"""The pbr renderer: simplepbr lights each pixel of the figure, which also shadows itself."""

from collections.abc import Iterator
from contextlib import contextmanager

import simplepbr
from direct.task.TaskManagerGlobal import taskMgr
from panda3d.core import GraphicsOutput, GraphicsStateGuardian, Shader
from simplepbr.shaders import shaders

from gui.shaders import compiles, is_modern
from models.geometry.arrays import Floats
from scenes.split_soul.rendering import glsl, skinning
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.lighting import light_up
from scenes.split_soul.rendering.props import Prop
from scenes.split_soul.rendering.render_layer import averaging, sampled_size, tap_offset
from scenes.split_soul.rendering.renderer import Renderer
from scenes.split_soul.rendering.shadows import KeyShadow

# Each line of simplepbr's fragment shader that is changed, and what takes its place.
PATCHES = {
    "void main() {": '#pragma include "pbr.glsl"\nvoid main() {',
    # With no tangents, its own way to the normal multiplies NaN by 0.
    "normalize(v_view_tbn * normalmap)": "normalize(v_normal)",
    "normalize(v_world_tbn * normalmap)": "n",
    "varying vec4 v_color;": "centroid varying vec4 v_color;",
    "varying mat3 v_view_tbn;": "",
    "varying mat3 v_world_tbn;": "",
    "varying vec3 v_world_position;": "const vec3 v_world_position = vec3(0.0);",
    # His materials have no such maps, and reading a blank one costs a software driver dearly.
    "texture2D(p3d_TextureMetalRoughness, v_texcoord)": "vec4(1.0)",
    "texture2D(p3d_TextureEmission, v_texcoord).rgb": "v_color.rgb",
    "(texture2D(p3d_TextureBaseColor, v_texcoord) + p3d_TexAlphaOnly)": "1.0",
    "float shadow_caster = 1.0;": "float shadow_caster = i == 0 ? key_light : 1.0;",
    "vec4 color = vec4(vec3(0.0), base_color.a);": "vec4 color = vec4(vec3(0.0), base_color.a);"
    "float key_light = key_light_share(n);",
    "shadowSpot * shadow_caster * attenuation_factor": "shadow_caster",
    "vec3(F * V * D)": "F * V * D * gloss(v_shade, perceptual_roughness)",
    "(ibl_kd * ibl_diff  + ibl_spec) * ambient_occlusion": "surroundings("
    "n, v, base_color.rgb, v_shade, perceptual_roughness, metallic)",
    "color.rgb += emission;": "color.rgb = limited(color.rgb + emission);",
}


class Unsupported(Exception):
    """The driver cannot run this renderer."""


class Pbr(Renderer):
    """With `samples` above 1 it is supersampled, which a software driver does more quickly than
    it multisamples."""

    name, rim_steps = "pbr", 6

    def __init__(
        self,
        host: GraphicsOutput,
        framing: Framing,
        figure: Prop,
        stage: Prop | None,
        samples: int = 1,
    ) -> None:
        super().__init__(host, framing, figure, stage, samples, is_direct=False)
        self._samples = samples
        gsg = host.get_gsg()
        light_up(self.world)
        self._shadow = KeyShadow(host, self.world)
        self._pipeline = None
        try:
            with _adjusted_shaders(gsg, samples):
                self._pipeline = simplepbr.Pipeline(
                    render_node=self.world,
                    window=self.layer.buffer,
                    camera_node=self.layer.camera,
                    taskmgr=taskMgr,
                    msaa_samples=4 if samples == 1 else 0,
                    max_lights=3,
                    enable_shadows=False,
                    enable_fog=True,
                    use_330=is_modern(gsg),
                    use_hardware_skinning=False,
                )
        except (RuntimeError, Unsupported) as error:  # The first: no floating-point buffers.
            self.close()
            raise Unsupported(error) from error

        self._pipeline._filtermgr.buffers[0].set_sort(self.layer.buffer.get_sort() - 1)
        skinning.set_defaults(self.world)  # The pipeline has replaced the world's shader inputs.
        self._shadow.frame(framing)
        self._pipeline._post_process_quad.set_shader_input("tap", (0, 0))
        stages = (self.world.get_shader(), self._pipeline._post_process_quad.get_shader())
        if not (self._shadow.works and all(compiles(gsg, Shader(shader)) for shader in stages)):
            self.close()
            raise Unsupported("a shader did not compile")

    def frame(self, framing: Framing) -> None:
        super().frame(framing)
        self._shadow.frame(framing)

    def crop(self, hulls: Floats, tightly: bool = False) -> None:
        super().crop(hulls, tightly)
        self._fit_samples()

    def close(self) -> None:
        # simplepbr has no way of its own to shut down.
        taskMgr.remove("simplepbr update")
        if self._pipeline:
            self._pipeline._filtermgr.cleanup()
            self._pipeline._filtermgr.ignore_all()
        self._shadow.close()
        super().close()

    def _fit_samples(self) -> None:
        """simplepbr's own buffer holds the samples, and its last pass averages them."""
        if not self._pipeline:
            return
        filters, box = self._pipeline._filtermgr, self.layer.box
        size = sampled_size(self._host.get_gsg(), box, self._samples)
        if size != (filters.forcex, filters.forcey):
            filters.forcex, filters.forcey = size
            filters.resize_buffers()
            self._pipeline._post_process_quad.set_shader_input("tap", tap_offset(box, size))


def patched(fragment: str) -> str:
    """Raises Unsupported for a version of simplepbr whose shader lacks a line of `PATCHES`."""
    for anchor, replacement in PATCHES.items():
        if fragment.count(anchor) != 1:
            raise Unsupported(f"simplepbr's shader does not have {anchor!r} once")
        fragment = fragment.replace(anchor, replacement)
    return fragment


@contextmanager
def _adjusted_shaders(gsg: GraphicsStateGuardian, samples: int) -> Iterator[None]:
    """simplepbr reads its shaders from a dictionary, which is the only way in."""
    stock = dict(shaders)
    shaders["simplepbr.frag"] = patched(stock["simplepbr.frag"])
    shaders["simplepbr.vert"] = glsl.source(gsg, "pbr.vert")
    shaders["tonemap.frag"] = glsl.source(gsg, "screen.frag", averaging(samples))
    if is_modern(gsg):  # It asks for GLSL 330, but needs nothing that 150 lacks.
        shaders.update(
            {name: text.replace("#version 120", "#version 150") for name, text in shaders.items()}
        )
    try:
        yield
    finally:
        shaders.update(stock)
