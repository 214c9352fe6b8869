"""The first screen: a card for each work, Options and Quit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Filename, LColor, NodePath, SamplerState, Texture, TexturePool

from config import NAME
from config.actions import Action
from config.system.folders import asset_path
from gui.devices.inputs import Inputs
from gui.widgets.button import Look, Plate
from gui.widgets.drawing import Drawing
from gui.widgets.keycap import draw_keycap, keycap_text
from gui.widgets.menu import MARGIN, STEPS, Menu
from gui.widgets.text import TextStyle
from gui.widgets.theme import (
    CLEAR,
    DUSK,
    GLASS,
    HAIRLINE,
    MIST,
    NIGHT,
    SLATE,
    Colour,
    faded,
    hairline,
)
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite
from models.rect import Rect

TAGLINE = "Two small works, left running in the dark."
CARD = Look(
    ready=Plate(GLASS, HAIRLINE), pressed=Plate(SLATE, HAIRLINE), hovered=Plate(GLASS, HAIRLINE)
)
UNLIT = 0.76, 0.77, 0.82, 1  # The tint of a card that does not have the focus.


@dataclass(frozen=True)
class Card:
    title: str
    summary: str
    picture: str  # A 16:9 file in gui/pictures.
    crop: float  # The picture is cropped to fit. This share of the crop is taken from the top.
    accent: Colour
    verb: str
    open: Callable[[], None]
    extra: dict[str, Callable[[], None]] = field(default_factory=dict)  # Buttons, by label.
    paused: Sprite | None = None  # A paused game's frame, shown whole in the picture's place.


class Launcher(Menu):
    title = f"{NAME} launcher"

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

    def spoken_keys(self) -> str:
        repeat, where = self.inputs.label(Action.REPEAT), self.inputs.label(Action.WHERE)
        return f"{super().spoken_keys()} Anywhere, {repeat} repeats and {where} says where you are."

    def act(self, action: Action) -> None:
        # A card's extra buttons are inside its box, so `nearest` would never find them.
        cards = [name for card in self._cards for name in (card.title, *card.extra)]
        if action in (Action.LEFT, Action.RIGHT):
            row = cards if self.focus in cards else list(self._pills)
            at = row.index(self.focus) + STEPS[action][0]
            self.set_focus(row[min(max(at, 0), len(row) - 1)])
        else:
            super().act(action)

    def draw_page(self) -> None:
        self.write_heading(NAME)
        TextStyle(12 * self.unit, colour=MIST).write(
            self.root, TAGLINE, *self.point(MARGIN + 1, 53)
        )
        for number, card in enumerate(self._cards):
            if self.is_wide:
                self._draw_card(card, MARGIN + number * 312, 74, 296, 234)
            else:
                self._draw_card(card, MARGIN, 76 + number * 252, 328, 238)
        for number, (label, activate) in enumerate(self._pills.items()):
            wide, tall = (456 + number * 88, 321, 80, 29), (MARGIN + number * 170, 582, 158, 42)
            self.add_pill(label, self.box(*(wide if self.is_wide else tall)), activate)
        if self.is_wide:
            self._draw_key_hints(*self.point(MARGIN, 335.5))

    def _draw_key_hints(self, x: float, middle: float) -> None:
        style = TextStyle(11 * self.unit, colour=DUSK)
        hints = {
            "Select": (Action.LEFT, Action.RIGHT),
            "Open": (Action.CONFIRM,),
            "Speech": (Action.SPEECH,),
        }
        for words, actions in hints.items():
            for action in actions:
                key = keycap_text(self.inputs.label(action))
                x = draw_keycap(self.root, key, x, middle, self.unit * 0.85) + 3 * self.unit
            style.write(self.root, words, x + 3 * self.unit, middle)
            x += style.width(words) + 18 * self.unit

    def _draw_card(self, card: Card, left: float, top: float, width: float, height: float) -> None:
        unit = self.unit
        control = self.add_control(
            card.title, self.box(left, top, width, height), 14, CARD, card.open
        )
        face = control.button.face
        frame = self.box(left + 6, top + 6, width - 12, height - 109)
        if card.paused:
            picture = _draw_paused(face, card.paused, frame, 9 * unit)
        else:
            picture = _draw_picture(face, card, frame, 9 * unit)

        x, bottom = left + 16, top + height
        TextStyle(18 * unit, "ExtraBold").write(face, card.title, *self.point(x, bottom - 79))
        TextStyle(12 * unit, colour=MIST).write(face, card.summary, *self.point(x, bottom - 58))
        pill = self.box(x, bottom - 42, 92, 29)
        unlit = _draw_verb(
            face, card.verb, pill, Plate(CLEAR, faded(card.accent, 0.45)), card.accent, unit
        )
        lit = _draw_verb(face, card.verb, pill, Plate(card.accent, CLEAR), NIGHT, unit)

        def show_focus(has_focus: bool) -> None:
            picture.set_color_scale((1, 1, 1, 1) if has_focus else UNLIT)
            (lit if has_focus else unlit).show()
            (unlit if has_focus else lit).hide()

        control.show_focus, control.accent = show_focus, card.accent
        control.anchor = frame  # So that Down leads to an extra button.
        control.spoken = lambda: f"{card.verb} {card.title}. {card.summary}"
        for name, activate in card.extra.items():
            self.add_pill(
                name, self.box(x + 100, bottom - 42, 104, 29), activate
            ).accent = card.accent


def _draw_verb(
    parent: NodePath, verb: str, pill: Rect, plate: Plate, ink: Colour, unit: float
) -> NodePath:
    shape = Drawing()
    shape.plate(pill, pill.height, *plate, hairline(unit))
    node = shape.node()
    node.reparent_to(parent)
    TextStyle(12 * unit, "ExtraBold", ink).write(node, verb, *pill.centre, align=0.5)
    return node


def _draw_picture(parent: NodePath, card: Card, frame: Rect, radius: float) -> NodePath:
    spare = round(frame.width * 9 / 16) - frame.height
    whole = Rect.at(frame.left, frame.top - spare * card.crop, frame.width, frame.height + spare)
    shape = Drawing()
    shape.rounded(frame, radius, (1, 1, 1, 1))
    picture = shape.node(whole)
    picture.reparent_to(parent)
    # The pool keeps the texture for the next visit.
    path = Filename.from_os_specific(str(asset_path(f"gui/pictures/{card.picture}")))
    if texture := TexturePool.load_texture(path):
        texture.minfilter = SamplerState.FT_linear_mipmap_linear
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        picture.set_texture(texture)
    return picture


def _draw_paused(parent: NodePath, sprite: Sprite, frame: Rect, radius: float) -> NodePath:
    # Enlarged to at least its size in the window, its pixels stay even and sharp.
    sprite = sprite.enlarged(max(1, ceil(frame.height / sprite.height)))
    inks = b"".join(reversed(sprite.rows))
    pixels = bytearray(3 * len(inks))
    for offset, channel in enumerate(zip(*(ink.rgb[::-1] for ink in Ink), strict=True)):
        pixels[offset::3] = inks.translate(bytes(channel).ljust(256))
    texture = Texture("paused")
    texture.setup_2d_texture(sprite.width, sprite.height, Texture.T_unsigned_byte, Texture.F_rgb8)
    texture.set_ram_image(bytes(pixels))
    texture.minfilter = SamplerState.FT_linear_mipmap_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_border_color
    texture.border_color = LColor(*Ink.NIGHT.rgb, 255) / 255

    width = frame.height * sprite.width / sprite.height
    shape = Drawing()
    shape.rounded(frame, radius, (1, 1, 1, 1))
    picture = shape.node(Rect.at(frame.centre[0] - width / 2, frame.top, width, frame.height))
    picture.reparent_to(parent)
    picture.set_texture(texture)
    return picture
