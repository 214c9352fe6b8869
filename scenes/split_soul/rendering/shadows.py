"""Shadows: soft ones under the feet, the moon's on the stone, and the key light's on the figure."""

from math import atan2, degrees

from panda3d.core import (
    Camera,
    CardMaker,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsStateGuardian,
    LMatrix4f,
    LVecBase4f,
    NodePath,
    OrthographicLens,
    PandaNode,
    SamplerState,
    Texture,
    TransparencyAttrib,
)
from panda3d.core import CS_yup_right as OPENGL_AXES
from panda3d.core import CS_zup_right as ENGINE_AXES

from models.geometry.arrays import Floats
from models.geometry.patch import Vec3
from models.geometry.shapes import UP
from models.scenery import sky, stage
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.figure_shader import SHADOW_CAMERA, caster_state
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.lighting import NIGHT
from scenes.split_soul.rendering.render_layer import RenderLayer, resizable_buffer
from scenes.split_soul.staged_figure import StagedFigure

MOON_THROW = Vec3(0.13, -0.43, 0)  # Where the moon puts the shadow of a point one metre up.
PENUMBRA = 0.06  # Metres.
SILHOUETTE_SIZE, SILHOUETTE_ORDER = (96, 40), 1  # It is drawn after the figure.
SHADOW_MAP_ORDER = -2  # Before the figure is drawn, or the shadow would be a frame late.
SHADOW_MAP_SIZES = (512, 1024)
FINEST_TEXEL = 0.0025  # Metres. Finer ones would show the filter's samples as steps.
SHADOW_MAP_DEPTH = 4.0  # Metres.


def foot_shadows(figure: StagedFigure, gsg: GraphicsStateGuardian) -> "NodePath[PandaNode]":
    root = NodePath("foot_shadows")
    for centre, width, length in figure.footprints():
        shadow = contact_shadow(gsg, 0.92, width, length)
        shadow.reparent_to(root)
        shadow.set_pos(centre)
        cast_shadow(gsg, 0.5, width=0.075, length=0.17).reparent_to(shadow)  # Joins the moon's.
    return root


def contact_shadow(
    gsg: GraphicsStateGuardian, darkness: float, width: float, length: float
) -> "NodePath[PandaNode]":
    """A soft oval that lies on the stone."""
    root = NodePath("contact_shadow")
    root.attach_new_node(sky.shadow(darkness)).set_pos_hpr_scale(
        (0, 0, 0.001), (0, -90, 0), (width, 1, length)
    )
    glsl.shade(root, gsg, "paint.vert", "paint.frag")
    root.set_transparency(TransparencyAttrib.M_alpha)
    root.set_two_sided(True)
    root.set_depth_write(False)
    root.hide(SHADOW_CAMERA)
    return root


def cast_shadow(
    gsg: GraphicsStateGuardian, darkness: float, width: float, length: float
) -> "NodePath[PandaNode]":
    """An oval that points away from the moon, however its parent turns."""
    root = NodePath("cast_shadow")
    root.set_compass()
    shadow = contact_shadow(gsg, darkness, width, length)
    shadow.reparent_to(root)
    shadow.set_h(degrees(atan2(-MOON_THROW.x, MOON_THROW.y)))
    shadow.set_y(shadow, length * 0.75)
    return root


class MoonShadow:
    """The figure's own shape on the stone, at the cost of no second drawing of its mesh.

    The moon is behind it, so the moon sees much the same outline as the camera does. The figure's
    picture is taken for a cut-out that stands between its feet, and that is laid on the floor.
    """

    def __init__(self, parent: "NodePath[PandaNode]", host: GraphicsOutput) -> None:
        self._texture = Texture("silhouette")
        self._texture.wrap_u = self._texture.wrap_v = SamplerState.WM_clamp
        properties = FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 8)
        self._buffer = resizable_buffer(
            host, "silhouette", SILHOUETTE_ORDER, properties, SILHOUETTE_SIZE
        )
        self._buffer.add_render_texture(self._texture, host.RTM_bind_or_copy)
        self._buffer.disable_clears()

        maker = CardMaker("moon_shadow")
        maker.set_frame(-1, 1, 0, 1)
        self._cut_out = NodePath(maker.generate())
        self._cut_out.set_depth_test(False)
        camera = self._cut_out.attach_new_node(Camera("silhouette", OrthographicLens()))
        camera.set_y(-2)
        self._buffer.make_display_region().set_camera(camera)

        self.node = parent.attach_new_node(maker.generate())
        self.node.set_texture(self._texture)
        self.node.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
        self.node.set_shader_input("stage_radius", stage.RADIUS)
        for node, name in ((self._cut_out, "silhouette"), (self.node, "moon_shadow")):
            if not glsl.shade(node, host.get_gsg(), f"{name}.vert", f"{name}.frag"):
                self.node.hide()

    def follow(self, layer: RenderLayer, feet: list[Vec3], hulls: Floats) -> None:
        """Its feet, and points that hold all of it, are in the world."""
        xs, height = hulls[..., 0], max(float(hulls[..., 2].max()), 0.01)
        left, right = float(xs.min()) - PENUMBRA, float(xs.max()) + PENUMBRA
        centre, radius = (left + right) / 2, (right - left) / 2
        middle = sum(feet, Vec3(0)) / max(len(feet), 1)
        apart = feet[0] - middle if feet else Vec3(0)
        # Seen from the side, no cut-out can stand on both feet, so it eases to stand between them.
        slope = apart.x * apart.y / (apart.x**2 + 0.003)
        across = Vec3(1, slope, 0) * radius
        foot = Vec3(centre, middle.y + slope * (centre - middle.x), 0)

        def standing(up: Vec3, depth: Vec3) -> LMatrix4f:
            return LMatrix4f(
                LVecBase4f(across, 0),
                LVecBase4f(depth, 0),
                LVecBase4f(up * height, 0),
                LVecBase4f(foot, 1),
            )

        self.node.set_mat(standing(MOON_THROW, UP))
        to_view = LMatrix4f(layer.camera.get_mat())
        to_view.invert_in_place()
        to_picture = to_view * layer.camera.node().get_lens().get_projection_mat()
        self._cut_out.set_texture(layer.texture)
        self._cut_out.set_shader_inputs(
            to_picture=standing(UP, Vec3(0, 1, 0)) * to_picture, size=(radius, height)
        )

    def close(self) -> None:
        self._buffer.engine.remove_window(self._buffer)
        self._texture.release_all()


class KeyShadow:
    """A shadow map from the key light, for a `world` whose shaders include key_shadow.glsl.

    The engine's own would cover the whole figure even in a close-up, and miss the first frame.
    """

    def __init__(self, host: GraphicsOutput, world: "NodePath[PandaNode]") -> None:
        self._world = world
        self._map = Texture("key_shadow")
        self._map.minfilter = self._map.magfilter = SamplerState.FT_shadow
        self._map.wrap_u = self._map.wrap_v = SamplerState.WM_clamp
        properties = FrameBufferProperties()
        properties.set_depth_bits(16)
        size = SHADOW_MAP_SIZES[0], SHADOW_MAP_SIZES[0]
        self._buffer = resizable_buffer(host, "key_shadow", SHADOW_MAP_ORDER, properties, size)
        self._buffer.add_render_texture(self._map, host.RTM_bind_or_copy, host.RTP_depth)
        self._buffer.set_clear_color_active(False)

        self._camera = world.attach_new_node(Camera("key", OrthographicLens()))
        self._camera.node().set_camera_mask(SHADOW_CAMERA)
        self._buffer.make_display_region().set_camera(self._camera)
        state = caster_state(host.get_gsg())
        self.works = state is not None
        if state:
            self._camera.node().set_initial_state(state)

    def frame(self, framing: Framing) -> None:
        """Spend the map on what the camera sees, with up to one texel to a pixel."""
        seen = min(2.5, 0.6 + framing.height / framing.metre)
        wanted = seen * min(framing.metre, 1 / FINEST_TEXEL)
        size = min(SHADOW_MAP_SIZES, key=lambda size: abs(size - wanted))
        if self._buffer.get_x_size() != size:
            self._buffer.set_size(size, size)
        lens = self._camera.node().get_lens()
        lens.set_film_size(seen, seen)
        lens.set_near_far(0, SHADOW_MAP_DEPTH)
        self._camera.set_pos(
            framing.aim + NIGHT.lamps[0].source.normalized() * SHADOW_MAP_DEPTH / 2
        )
        self._camera.look_at(framing.aim)

        eye = NodePath("eye")
        framing.place_camera(eye)
        view_to_key = LMatrix4f.convert_mat(OPENGL_AXES, ENGINE_AXES) * eye.get_mat(self._camera)
        to_map = LMatrix4f.scale_mat(0.5) * LMatrix4f.translate_mat(0.5, 0.5, 0.5)
        self._world.set_shader_inputs(
            key_map=self._map,
            view_to_key_map=view_to_key * lens.get_projection_mat() * to_map,
            key_map_metre=(1 / seen, 1 / SHADOW_MAP_DEPTH, seen / size),
        )

    def close(self) -> None:
        self._buffer.engine.remove_window(self._buffer)
        self._map.release_all()
