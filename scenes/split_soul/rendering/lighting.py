"""The three lamps and the fog, for both renderers. The moon's light is in moonlight.glsl."""

from math import pi
from typing import NamedTuple

from panda3d.core import DirectionalLight, Fog, LColor, NodePath, PandaNode

from models.geometry.patch import Vec3
from models.geometry.srgb import linear


class Lamp(NamedTuple):
    name: str
    colour: str
    strength: float  # At 1, a white surface that faces it shows the lamp's colour.
    source: Vec3


KEY = Lamp("key", "#fff1de", 1.3, Vec3(0.54, -0.6, 0.6))
FILL = Lamp("fill", "#6f9cff", 0.42, Vec3(-0.88, -0.12, 0.4))
BACK = Lamp("back", "#ff4a55", 0.3, Vec3(0.6, 0.8, 0.12))
FOG_COLOUR, FOG_DENSITY = "#27344d", 0.012


def light_up(world: "NodePath[PandaNode]") -> "NodePath[DirectionalLight]":
    """Returns the key light, which shaders find first in their list."""
    lamps = []
    for rank, (name, colour, strength, source) in enumerate((KEY, FILL, BACK)):
        lamp = world.attach_new_node(DirectionalLight(name))
        lamp.node().set_color(LColor(linear(colour) * strength * pi, 1))
        lamp.node().set_priority(-rank)
        lamp.look_at(*-source)
        world.set_light(lamp)
        lamps.append(lamp)

    fog = Fog("mist")
    fog.set_color(LColor(linear(FOG_COLOUR), 1))
    fog.set_exp_density(FOG_DENSITY)
    world.set_fog(fog)
    return lamps[0]


def paint_flat(world: "NodePath[PandaNode]") -> None:
    """With no shader there is no light, and the engine ignores a material's colour."""
    for part in world.find_all_matches("**/+GeomNode"):
        if part.has_material() and (colour := part.get_material().base_color):
            part.set_color_scale(LColor(*(c ** (1 / 2.2) for c in colour)))
