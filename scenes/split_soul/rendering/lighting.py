"""The lamps, ambient light and fog that every figure is drawn in. light.glsl uses them.

To add a lamp, add a row to NIGHT. The first lamp is the key light, which casts the shadows.
"""

from math import pi
from typing import NamedTuple

from panda3d.core import DirectionalLight, Fog, LColor, NodePath, PandaNode

from models.geometry.patch import Vec3
from models.geometry.srgb import linear


class Lamp(NamedTuple):
    """A directional light. On toon surfaces, each lamp after the first only adds a weaker tint."""

    name: str
    colour: str
    strength: float  # At 1, a white surface that faces it shows the lamp's colour.
    source: Vec3  # The direction to it: +X is the viewer's right, -Y the viewer, and +Z up.


class Lighting(NamedTuple):
    lamps: tuple[Lamp, ...]
    sky: tuple[float, float, float]  # Linear ambient light from above,
    ground: tuple[float, float, float]  # and from below.
    fog: tuple[str, float] = ("#000000", 0.0)  # Its colour and density.
    has_moon: bool = False

    @property
    def defines(self) -> list[str]:
        """For a shader that includes light.glsl."""
        return [f"LAMPS {len(self.lamps)}"] + ["MOON"] * self.has_moon


NIGHT = Lighting(
    lamps=(
        Lamp("key", "#fff1de", 1.3, Vec3(0.54, -0.6, 0.6)),
        Lamp("fill", "#6f9cff", 0.42, Vec3(-0.88, -0.12, 0.4)),
        Lamp("back", "#ff4a55", 0.3, Vec3(0.6, 0.8, 0.12)),
    ),
    sky=(0.13, 0.17, 0.32),
    ground=(0.05, 0.055, 0.1),
    fog=("#27344d", 0.012),
    has_moon=True,
)
# For --backdrop and --transparent. It must stay white, so that no colour is tinted.
STUDIO = Lighting(
    lamps=(
        Lamp("key", "#ffffff", 0.85, Vec3(0.54, -0.6, 0.6)),
        Lamp("fill", "#ffffff", 0.25, Vec3(-0.75, -0.62, 0.2)),
        Lamp("back", "#ffffff", 0.35, Vec3(-0.55, 0.7, 0.45)),
    ),
    sky=(0.4, 0.4, 0.4),
    ground=(0.2, 0.2, 0.2),
)


def light_up(node: "NodePath[PandaNode]", lighting: Lighting) -> None:
    """The lamps are outside the node's scene graph, so they stay still while it turns."""
    node.clear_light()
    for rank, (name, colour, strength, source) in enumerate(lighting.lamps):
        lamp = NodePath(DirectionalLight(name))
        lamp.node().set_color(LColor(linear(colour) * strength * pi, 1))
        lamp.node().set_priority(-rank)  # Shaders get them in this order.
        lamp.look_at(*-source)
        node.set_light(lamp)

    fog = Fog("mist")
    fog.set_color(LColor(linear(lighting.fog[0]), 1))
    fog.set_exp_density(lighting.fog[1])
    node.set_fog(fog)
    node.set_shader_inputs(sky_light=lighting.sky, ground_light=lighting.ground)
