"""The pbr renderer: simplepbr, with its shaders adjusted to this stage."""

from collections.abc import Iterator
from contextlib import contextmanager

import simplepbr
from direct.task.TaskManagerGlobal import taskMgr
from panda3d.core import (
    CullFaceAttrib,
    GraphicsOutput,
    GraphicsStateGuardian,
    NodePath,
    PandaNode,
    RenderState,
    Shader,
)
from simplepbr.shaders import shaders

from gui.shaders import compiles, is_modern
from models.geometry.patch import Vec3
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.lighting import KEY, light_up
from scenes.split_soul.rendering.props import Prop
from scenes.split_soul.rendering.render_layer import RenderLayer
from scenes.split_soul.rendering.shadows import SHADOW_CAMERA

SHADOW_MAP_SIZE = 2048
SHADOW_SORT = -2000  # Before simplepbr's own buffer, or the shadow would be a frame late.
STOCK_SHADOW = "shadow_caster_contrib(p3d_LightSource[i].shadowMap, v_shadow_pos[i])"
KEY_LIGHT = "float key_light = mix(key_shadow(), 1.0, translucency(p3d_Material.emission.rgb));"
SURROUNDINGS = (
    "color.rgb += surroundings(n, v, base_color.rgb, v_color.g, perceptual_roughness, metallic);"
    # Samples are averaged before the tone curve, so a far brighter one would make its edge jagged.
    "color.rgb /= max(1.0, max(color.r, max(color.g, color.b)) / 1.2);"
)


class Unsupported(Exception):
    """The driver cannot run this renderer."""


class Pbr:
    name = "pbr"

    def __init__(
        self, host: GraphicsOutput, framing: Framing, figure: Prop, stage: Prop | None
    ) -> None:
        props = [figure, stage] if stage else [figure]
        self._world = NodePath("world")
        for prop in props:
            prop.root.instance_to(self._world)
        self._light_up()
        box = framing.around(point for prop in props for point in prop.outline)
        self._layer = RenderLayer(host, self._world, framing, box)
        self.card = self._layer.card

        gsg = host.get_gsg()
        self._pipeline = None
        try:
            with _adjusted_shaders(gsg):
                self._pipeline = simplepbr.Pipeline(
                    render_node=self._world,
                    window=self._layer.buffer,
                    camera_node=self._layer.camera,
                    taskmgr=taskMgr,
                    msaa_samples=4,
                    max_lights=3,
                    enable_fog=True,
                    use_330=is_modern(gsg),
                    use_hardware_skinning=False,
                )
                caster = self._pipeline._create_shadow_shader_attrib()
        except RuntimeError as error:  # It has no floating-point buffers.
            self.close()
            raise Unsupported(error) from error

        # Only faces turned from the light cast shadows, so that lit ones cannot speckle.
        self._key.set_initial_state(RenderState.make(caster, CullFaceAttrib.make_reverse(), 1))
        screen = self._pipeline._post_process_quad
        stages = (self._world.get_shader(), screen.get_shader(), caster.get_shader())
        if not all(compiles(gsg, Shader(shader)) for shader in stages):
            self.close()
            raise Unsupported("a shader did not compile")

    def behind(self, sky: "NodePath[PandaNode]") -> "NodePath[PandaNode]":
        """The stage is in the figure's own layer, for its shadow to fall on."""
        return sky

    def close(self) -> None:
        # simplepbr has no way of its own to shut down.
        taskMgr.remove("simplepbr update")
        if self._pipeline:
            self._pipeline._filtermgr.cleanup()
            self._pipeline._filtermgr.ignore_all()
        self._key.set_shadow_caster(False)
        self._layer.close()

    def _light_up(self) -> None:
        key = light_up(self._world)
        key.set_pos(Vec3(0, 0, 0.8) + KEY.source.normalized() * 2)
        self._key = key.node()
        self._key.set_shadow_caster(True, SHADOW_MAP_SIZE, SHADOW_MAP_SIZE, SHADOW_SORT)
        self._key.set_camera_mask(SHADOW_CAMERA)
        self._key.set_scene(self._world)
        self._key.get_lens().set_film_size(2.8)
        self._key.get_lens().set_near_far(0.2, 4.2)


@contextmanager
def _adjusted_shaders(gsg: GraphicsStateGuardian) -> Iterator[None]:
    """simplepbr reads its shaders from a dictionary, which is the only way in."""
    stock = dict(shaders)
    shaders["tonemap.frag"] = glsl.source(gsg, "screen.frag")
    shaders["simplepbr.frag"] = (
        stock["simplepbr.frag"]
        # Only the key casts a shadow. Reading the other lights' maps crashes Mesa 22.3.
        .replace(STOCK_SHADOW, "i == 0 ? key_light : 1.0")
        .replace(
            "void main() {",
            glsl.read("pbr.glsl") + "void main() {\n" + KEY_LIGHT,
        )
        .replace("vec3(F * V * D)", "F * V * D * gloss(v_color.g, perceptual_roughness)")
        .replace("+= emission;", "+= emission * v_color.rgb;")  # Painted shadows keep their hue.
        .replace("// Emission", SURROUNDINGS)
    )
    if is_modern(gsg):  # It asks for GLSL 330, but needs nothing that 150 lacks.
        shaders.update(
            {name: text.replace("#version 120", "#version 150") for name, text in shaders.items()}
        )
    try:
        yield
    finally:
        shaders.update(stock)
