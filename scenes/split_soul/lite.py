"""The lite renderer: the stage is drawn once, and only the box around the figure every frame."""

from math import atan2, degrees

from panda3d.core import GraphicsOutput, NodePath, PandaNode

from scenes.split_soul import glsl
from scenes.split_soul.framing import Framing
from scenes.split_soul.layer import Layer
from scenes.split_soul.lighting import KEY, light_up
from scenes.split_soul.props import Prop, blot


class Lite:
    name = "lite"

    def __init__(
        self, host: GraphicsOutput, framing: Framing, figure: Prop, stage: Prop | None
    ) -> None:
        self.layers: list[Layer] = []
        self._worlds: list[NodePath[PandaNode]] = []
        if stage:
            self._add(host, framing, stage).buffer.set_one_shot(True)
            self._cast_shadow(host).reparent_to(self._worlds[0])
        self._add(host, framing, figure)

    def close(self) -> None:
        for layer in self.layers:
            layer.close()
        for world in self._worlds:
            world.node().remove_all_children()
            world.clear_light()

    def _add(self, host: GraphicsOutput, framing: Framing, prop: Prop) -> Layer:
        world = NodePath(prop.root.name)
        prop.root.instance_to(world)
        light_up(world)
        if shader := glsl.load(host.get_gsg(), "lite.vert", "lite.frag"):
            world.set_shader(shader)
        else:
            world.set_light_off()
        self._worlds.append(world)
        self.layers.append(Layer(host, world, framing, framing.around(prop.outline), samples=2))
        return self.layers[-1]

    @staticmethod
    def _cast_shadow(host: GraphicsOutput) -> "NodePath[PandaNode]":
        """A long blot where the key light's shadow would fall."""
        away = -KEY.source
        shadow = blot(host.get_gsg(), darkness=0.62, width=0.4, length=0.55)
        shadow.set_h(degrees(atan2(-away.x, away.y)))
        shadow.set_y(shadow, 0.26)
        return shadow
