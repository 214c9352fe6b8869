"""The first screen: a card for each work, Options and Quit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Filename, NodePath, SamplerState, TexturePool

from config import NAME
from config.actions import Action
from config.folders import asset_path
from gui.box import Box
from gui.button import Look, Plate
from gui.drawing import Drawing
from gui.icons import arrowhead
from gui.inputs import Inputs
from gui.lettering import Type
from gui.menu import Menu
from gui.theme import (
    BLUE,
    GLASS,
    HAIRLINE,
    INK,
    MIST,
    NIGHT,
    RED,
    SKY,
    Colour,
    colour,
    faded,
    hairline,
)

TAGLINE = "Two small works, left running in the dark."

CARD = Look(
    ready=Plate(GLASS, HAIRLINE),
    pressed=Plate(colour("#1a2c58", 0.92), SKY),
    hovered=Plate((colour("#202d4d", 0.9), colour("#17213b", 0.9)), faded(SKY, 0.6)),
)


@dataclass(frozen=True)
class Card:
    title: str
    summary: str
    picture: str  # A file in gui/pictures.
    crop: float  # Where a low frame cuts the picture, this share of the loss is at the top.
    accent: Colour
    verb: str
    open: Callable[[], None]
    extra: dict[str, Callable[[], None]] = field(default_factory=dict)  # Buttons, by label.


class Launcher(Menu):
    WIDE_PAGE = 1160, 720
    TALL_PAGE = 440, 800

    def __init__(
        self,
        base: ShowBase,
        inputs: Inputs,
        cards: Sequence[Card],
        on_options: Callable[[], None],
        on_quit: Callable[[], None],
        focus: str,
    ) -> None:
        self._cards = cards
        self._pills = {"Options": on_options, "Quit": on_quit}
        super().__init__(base, inputs, focus)

    def draw_page(self) -> None:
        if self.is_wide:
            self._draw_title(68, 82, 44)
            for number, card in enumerate(self._cards):
                self._draw_card(card, 68 + number * 524, 168, 500, 270, 428)
            for number, (label, activate) in enumerate(self._pills.items()):
                self.add_pill(label, self.box(840 + number * 132, 628, 120, 42), activate)
            hints = {Action.CONFIRM: "Choose", Action.FULLSCREEN: "Fullscreen"}
            self.draw_key_hints(*self.point(68, 649), hints | {Action.SCREENSHOT: "Screenshot"})
        else:
            self._draw_title(24, 44, 30)
            for number, card in enumerate(self._cards):
                self._draw_card(card, 24, 102 + number * 312, 392, 164, 296)
            for number, (label, activate) in enumerate(self._pills.items()):
                self.add_pill(label, self.box(24 + number * 202, 730, 190, 46), activate)

    def _draw_title(self, left: float, middle: float, size: float) -> None:
        unit = self.unit
        for half, ink in enumerate((BLUE, RED)):
            top = middle - size * 0.38 + half * size * 0.76
            self.shapes.rounded(self.box(left, top, 5, size * 0.7), 3 * unit, ink)
        Type(size * unit, "ExtraBold").write(self.root, NAME, *self.point(left + 20, middle))
        tagline = Type((9 + size * 0.18) * unit, colour=MIST)
        tagline.write(self.root, TAGLINE, *self.point(left + 21, middle + size * 0.92))

    def _draw_card(
        self,
        card: Card,
        left: float,
        top: float,
        width: float,
        picture_height: float,
        height: float,
    ) -> None:
        unit, box = self.unit, self.box(left, top, width, height)
        self.shapes.glow(box, 22 * unit, 36 * unit, colour("#000000", 0.35))
        control = self.add_control(card.title, box, 22, CARD, card.open)
        face = control.button.face
        frame = self.box(left + 10, top + 10, width - 20, picture_height)
        control.anchor = frame  # Left and Right go from card to card, and Down to an extra button.
        _draw_picture(face, card, frame, 13 * unit, unit)

        below, x = top + 10 + picture_height, left + (26 if self.is_wide else 20)
        row = (top + height - below) / 148
        title = Type((26 if self.is_wide else 22) * unit, "ExtraBold")
        title.write(face, card.title, *self.point(x, below + 34 * row))
        summary = Type((15 if self.is_wide else 14) * unit, colour=MIST)
        summary.write(face, card.summary, *self.point(x, below + 64 * row))

        pill = self.box(x, below + 108 * row - 19, 128, 38)
        label, shapes = Type(15 * unit, "ExtraBold", NIGHT), Drawing()
        start = pill.centre[0] - (label.width(card.verb) + 18 * unit) / 2
        shapes.rounded(pill, pill.height, card.accent)
        arrowhead(shapes, (start + 3 * unit, pill.centre[1]), 6.5 * unit, 0, NIGHT)
        shapes.node().reparent_to(face)
        label.write(face, card.verb, start + 18 * unit, pill.centre[1])
        for name, activate in card.extra.items():
            self.add_pill(name, self.box(x + 140, below + 108 * row - 19, 136, 38), activate)


def _draw_picture(parent: NodePath, card: Card, frame: Box, radius: float, unit: float) -> None:
    """A 16:9 picture that fills the frame's width."""
    spare = round(frame.width * 9 / 16) - frame.height
    whole = Box.at(frame.left, frame.top - spare * card.crop, frame.width, frame.height + spare)
    shape = Drawing()
    shape.rounded(frame, radius, (1, 1, 1, 1))
    picture = shape.node(whole)
    picture.reparent_to(parent)
    path = Filename.from_os_specific(str(asset_path(f"gui/pictures/{card.picture}")))
    if texture := TexturePool.load_texture(path):
        TexturePool.release_texture(texture)  # It goes when the launcher does.
        texture.minfilter = SamplerState.FT_linear_mipmap_linear
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        picture.set_texture(texture)
    edge = Drawing()
    edge.border(frame, radius, faded(INK, 0.1), hairline(unit))
    edge.node().reparent_to(parent)
