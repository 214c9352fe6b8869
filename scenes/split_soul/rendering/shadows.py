"""Shadows: on the floor, tight under the feet, and the key light's on the figure itself."""

from panda3d.core import (
    Camera,
    CardMaker,
    CullFaceAttrib,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsStateGuardian,
    LMatrix4f,
    NodePath,
    OrthographicLens,
    PandaNode,
    RenderState,
    SamplerState,
    Texture,
    TransparencyAttrib,
)
from panda3d.core import CS_yup_right as OPENGL_AXES
from panda3d.core import CS_zup_right as ENGINE_AXES

from models.geometry.patch import Vec3
from models.geometry.shapes import smoothstep
from models.scenery import stage
from scenes.split_soul.rendering import glsl
from scenes.split_soul.rendering.compositor import LAST, SHADOW_MAP_ORDER, SHADOWS, Compositor
from scenes.split_soul.rendering.figure_shader import SHADOW_CAMERA, caster_state
from scenes.split_soul.rendering.framing import Framing
from scenes.split_soul.rendering.layer import resizable_buffer
from scenes.split_soul.rendering.lighting import Lamp

LARGEST_FOOT = 0.2  # Metres: half of its length.
LIFTED = 0.12  # Metres. A foot this high has no patch under it.

KEY_MAP_SIZES = (512, 1024)
KEY_MAP_DEPTH = 4.0  # Metres.
FINEST_TEXEL = 0.0025  # Metres. Finer ones would show the filter's samples as steps.

AMBIENT_MAP_SIZE, AMBIENT_SHADOW_SIZE = 256, 128
AMBIENT_SPREAD = 0.4  # Metres that the studio's shadow reaches past the figure.
AMBIENT_HEIGHTS = (-0.3, 1.7)  # Metres. Only what is between these heights casts it.


class FootShadows:
    """A small dark patch under each foot, which presses it to the floor."""

    def __init__(self, compositor: Compositor) -> None:
        self.root = compositor.root.attach_new_node("foot_shadows")
        self.root.set_bin("fixed", SHADOWS)
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        glsl.shade(self.root, compositor.host.get_gsg(), "paint.vert", "paint.frag")
        self._patch = stage.foot_shadow()

    def place(self, footprints: list[tuple[Vec3, float, float]]) -> None:
        while self.root.get_num_children() < len(footprints):
            self.root.attach_new_node("foot").attach_new_node(self._patch)
        for foot, (centre, width, length) in zip(self.root.children, footprints, strict=False):
            foot.set_pos_hpr_scale((centre.x, centre.y, 0), (0, -90, 0), (width, 1, length))
            # A large footprint is round several feet, with light between them.
            tightness = min(LARGEST_FOOT / max(width, length), 1) ** 1.5
            foot.set_alpha_scale(tightness * smoothstep(LIFTED, 0, centre.z))


class FloorShadow:
    """The shaders called `name` draw a soft shape on `source`, which fills a small texture. `card`
    shows that on the floor, within `radius` of the middle. Each runs from -1 to 1 in X and Z."""

    def __init__(
        self,
        compositor: Compositor,
        name: str,
        size: tuple[int, int],
        colour: tuple[float, float, float, float],
        radius: float,
        blurs: bool = False,
    ) -> None:
        host = compositor.host
        self._texture = Texture(name)
        self._texture.wrap_u = self._texture.wrap_v = SamplerState.WM_clamp
        properties = FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 8)
        self._buffer = resizable_buffer(host, name, LAST, properties, size)
        self._buffer.add_render_texture(self._texture, host.RTM_bind_or_copy)
        self._buffer.disable_clears()

        maker = CardMaker(name)
        maker.set_frame(-1, 1, -1, 1)
        self.source: NodePath[PandaNode] = NodePath(maker.generate())
        self.source.set_depth_test(False)
        camera = self.source.attach_new_node(Camera(name, OrthographicLens()))
        camera.set_y(-2)
        self._buffer.make_display_region().set_camera(camera)

        self.card = compositor.root.attach_new_node(maker.generate())
        self.card.set_bin("fixed", SHADOWS)
        self.card.set_texture(self._texture)
        self.card.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
        self.card.set_shader_inputs(shadow_colour=colour, floor_radius=radius)
        gsg, blur = host.get_gsg(), [f"BLUR {0.5 / size[0]}"] * blurs
        if not (
            glsl.shade(self.source, gsg, f"{name}.vert", f"{name}.frag")
            and glsl.shade(self.card, gsg, "floor_shadow.vert", "floor_shadow.frag", blur)
        ):
            self.card.hide()

    def close(self) -> None:
        self._buffer.engine.remove_window(self._buffer)
        self._texture.release_all()


class DepthMap:
    """The depth of a figure's `scene`, as an orthographic `camera` sees it."""

    def __init__(
        self, host: GraphicsOutput, scene: "NodePath[PandaNode]", size: int, state: RenderState
    ) -> None:
        self.texture = Texture("depth_map")
        self.texture.wrap_u = self.texture.wrap_v = SamplerState.WM_clamp
        properties = FrameBufferProperties()
        properties.set_depth_bits(16)
        self.buffer = resizable_buffer(
            host, "depth_map", SHADOW_MAP_ORDER, properties, (size, size)
        )
        self.buffer.add_render_texture(self.texture, host.RTM_bind_or_copy, host.RTP_depth)
        self.buffer.set_clear_color_active(False)
        self.lens = OrthographicLens()
        self.camera = scene.attach_new_node(Camera("depth_map", self.lens))
        self.camera.node().set_camera_mask(SHADOW_CAMERA)
        self.camera.node().set_initial_state(state)
        self.buffer.make_display_region().set_camera(self.camera)

    def close(self) -> None:
        self.camera.remove_node()
        self.buffer.engine.remove_window(self.buffer)
        self.texture.release_all()


class KeyShadow(DepthMap):
    """The key light's shadow map, for a `scene` whose shaders include key_shadow.glsl.

    The engine's own would cover the whole figure even in a close-up, and miss the first frame.
    """

    def __init__(self, host: GraphicsOutput, scene: "NodePath[PandaNode]", key: Lamp) -> None:
        super().__init__(host, scene, KEY_MAP_SIZES[0], required_caster_state(host.get_gsg()))
        self._scene, self._source = scene, key.source.normalized()
        self.texture.minfilter = self.texture.magfilter = SamplerState.FT_shadow

    def aim(self, view: Framing) -> None:
        """Fit the map to what the camera sees, with up to one texel to a pixel."""
        seen = min(2.5, 0.6 + view.height / view.metre)
        wanted = seen * min(view.metre, 1 / FINEST_TEXEL)
        size = min(KEY_MAP_SIZES, key=lambda size: abs(size - wanted))
        if self.buffer.get_x_size() != size:
            self.buffer.set_size(size, size)
        self.lens.set_film_size(seen, seen)
        self.lens.set_near_far(0, KEY_MAP_DEPTH)
        self.camera.set_pos(view.aim + self._source * KEY_MAP_DEPTH / 2)
        self.camera.look_at(view.aim)

        eye = NodePath("eye")
        view.place_camera(eye)
        view_to_key = LMatrix4f.convert_mat(OPENGL_AXES, ENGINE_AXES) * eye.get_mat(self.camera)
        to_map = LMatrix4f.scale_mat(0.5) * LMatrix4f.translate_mat(0.5, 0.5, 0.5)
        self._scene.set_shader_inputs(
            key_map=self.texture,
            view_to_key_map=view_to_key * self.lens.get_projection_mat() * to_map,
            key_map_metre=(1 / seen, 1 / KEY_MAP_DEPTH, seen / size),
        )


class AmbientShadow:
    """The studio's shadow. A depth map from below says how near the figure is to each point of the
    floor, and ambient.frag darkens the floor by how much of the sky the figure hides there."""

    def __init__(self, compositor: Compositor, scene: "NodePath[PandaNode]") -> None:
        state = caster_state(compositor.host.get_gsg()) or RenderState.make_empty()
        both_sides = CullFaceAttrib.make(CullFaceAttrib.M_cull_none)
        self._map = DepthMap(
            compositor.host, scene, AMBIENT_MAP_SIZE, state.add_attrib(both_sides, 1)
        )
        self._map.camera.set_p(90)
        self._map.lens.set_near_far(*AMBIENT_HEIGHTS)
        self._map.texture.minfilter = self._map.texture.magfilter = SamplerState.FT_nearest
        size = AMBIENT_SHADOW_SIZE, AMBIENT_SHADOW_SIZE
        self._shadow = FloorShadow(
            compositor, "ambient", size, (0, 0, 0, 0.85), radius=100, blurs=True
        )
        self._shadow.source.set_shader_inputs(depths=self._map.texture, heights=AMBIENT_HEIGHTS)

    def cover(self, reach: float) -> None:
        radius = reach + AMBIENT_SPREAD
        self._map.lens.set_film_size(2 * radius, 2 * radius)
        self._shadow.source.set_shader_input("metre", 0.5 / radius)
        self._shadow.card.set_pos_hpr_scale((0, 0, 0), (0, 90, 0), (radius, 1, radius))

    def close(self) -> None:
        self._map.close()
        self._shadow.close()


def required_caster_state(gsg: GraphicsStateGuardian) -> RenderState:
    if state := caster_state(gsg):
        return state
    raise glsl.Unsupported("the shadow's shader did not compile")
