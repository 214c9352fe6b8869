"""The pbr renderer's stage: simplepbr lights it, and the figure casts a real shadow on it."""

from functools import cache
from math import pi
from typing import cast

import numpy as np
import simplepbr
from direct.task.TaskManagerGlobal import taskMgr
from panda3d.core import DirectionalLight, GraphicsBuffer, LColor, NodePath, PandaNode, Shader

from gui.shaders import compiles
from models.geometry.arrays import Floats, normalized
from models.geometry.patch import Vec3
from models.geometry.srgb import linear
from models.scenery import stage
from scenes.split_soul.rendering.compositor import Compositor
from scenes.split_soul.rendering.figure_shader import SHADOW_CAMERA
from scenes.split_soul.rendering.glsl import Unsupported
from scenes.split_soul.rendering.lighting import Lighting
from scenes.split_soul.rendering.shadows import required_caster_state

# The driver filters a shadow map over its four nearest texels. A larger map gives a harder edge.
SHADOW_MAP_SIZE = (256, 320)
SAMPLES = 2  # Each way. simplepbr's last pass averages them, as it draws into the smaller layer.
# simplepbr gives everything a sheen. A brighter surface in dimmer light looks the same without it.
MATTE = 4


class PbrStage:
    """With shadows and two lights, simplepbr crashes Mesa 22. So the first lamp is its only light,
    and the others reach it in the environment map, which also keeps the shadow from being black."""

    def __init__(
        self, compositor: Compositor, lighting: Lighting, figure_scene: "NodePath[PandaNode]"
    ) -> None:
        gsg = compositor.host.get_gsg()
        scene: NodePath[PandaNode] = NodePath("stage")
        scene.attach_new_node(stage.pedestal()).set_color_scale(MATTE, MATTE, MATTE, 1)
        self._layer = compositor.add_stage(scene, stage.outline(), samples=1, is_still=False)

        lamp = lighting.lamps[0]
        self._light = light = DirectionalLight(lamp.name)
        light.set_color(LColor(linear(lamp.colour) * lamp.strength * pi / MATTE, 1))
        light.set_shadow_caster(True, *SHADOW_MAP_SIZE, self._layer.buffer.sort - 2)
        light.set_scene(figure_scene)  # Only the figure casts a shadow.
        light.set_camera_mask(SHADOW_CAMERA)
        light.set_initial_state(required_caster_state(gsg))
        light.get_lens().set_film_size(2.1 * stage.RADIUS, 1.5 * stage.RADIUS)
        light.get_lens().set_near_far(-3, 1.5)
        light_path = scene.attach_new_node(light)
        light_path.look_at(*-lamp.source)
        scene.set_light(light_path)

        glsl_version = gsg.driver_shader_version_major, gsg.driver_shader_version_minor
        try:
            self._pipeline = simplepbr.Pipeline(
                render_node=scene,
                window=self._layer.buffer,
                camera_node=self._layer.camera,
                taskmgr=taskMgr,
                max_lights=1,
                exposure=-0.1,  # Its tone curve is brighter than lite's.
                msaa_samples=0,
                env_map=environment(lighting),
                use_330=glsl_version >= (3, 30),
                use_hardware_skinning=False,
            )
        except RuntimeError as error:  # The driver has no floating-point buffers.
            raise Unsupported(error) from error
        if not compiles(gsg, Shader(scene.get_shader())):
            self.close()
            raise Unsupported("simplepbr's shader did not compile")
        # simplepbr has moved the camera to a buffer of its own, which must come after the shadow's.
        self._buffer = cast(GraphicsBuffer, self._layer.camera.node().get_display_region(0).window)
        self._buffer.set_sort(self._layer.buffer.sort - 1)
        scene.set_shader_input("camera_world_position", Vec3(0))  # Until simplepbr's task sets it.
        compositor.warm_up(self._layer)

    def follow(self, feet: list[Vec3], hulls: Floats) -> None:
        """The shadow follows the figure by itself. simplepbr's buffer must follow the layer."""
        box = self._layer.box
        if tuple(self._buffer.size) != (size := (SAMPLES * box.width, SAMPLES * box.height)):
            self._buffer.set_size(*size)
        self._light.set_active(box.height > 1)  # A portrait does not show the stage.

    def close(self) -> None:
        # simplepbr has no public way to shut down.
        taskMgr.remove("simplepbr update")
        self._pipeline._filtermgr.cleanup()
        self._pipeline._filtermgr.ignore_all()
        self._light.set_shadow_caster(False)
        self._layer.scene.clear_light()  # The scene and its light would keep each other in memory.


@cache  # An EnvMap is never freed, so one is made for all visits.
def environment(lighting: Lighting) -> simplepbr.EnvMap:
    """The ambient light and every lamp but the first, as the nine spherical harmonics that
    simplepbr reads. They are fitted to the light that falls on surfaces facing every way."""
    normals = normalized(np.mgrid[-1:1:4j, -1:1:4j, -1:1:4j].reshape(3, -1).T)
    x, y, z = normals.T
    light = np.outer(1 + z, lighting.sky) / 2 + np.outer(1 - z, lighting.ground) / 2
    for lamp in lighting.lamps[1:]:
        facing = np.maximum(normals @ np.array(lamp.source.normalized()), 0)
        light += np.outer(facing, np.array(linear(lamp.colour))) * lamp.strength
    harmonics = [
        np.full_like(x, 0.282095),
        *(0.488603 * axis for axis in (x, z, y)),
        *(1.092548 * pair for pair in (x * z, y * z, y * x)),
        0.946176 * z * z - 0.315392,
        0.546274 * (x * x - y * y),
    ]
    env_map = simplepbr.EnvMap.create_empty()
    for index, colour in enumerate(np.linalg.lstsq(np.transpose(harmonics), pi * light)[0]):
        env_map.sh_coefficients[index] = Vec3(*colour / MATTE)
    return env_map
