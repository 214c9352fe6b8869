"""The turnaround sheet: four views at one scale between guide lines, with the name and swatches."""

import math
from dataclasses import dataclass, replace
from math import radians

from panda3d.core import Camera, NodePath, OrthographicLens, PandaNode, TransparencyAttrib
from PIL import Image

from gui.widgets.drawing import Drawing
from gui.widgets.text import TextStyle
from gui.widgets.theme import (
    BLUE,
    DUSK,
    INK,
    MIST,
    RED,
    SKY,
    Colour,
    colour,
    faded,
    hairline,
    mixed,
)
from models.rect import Rect
from scenes.split_soul.offline.dither import dithered
from scenes.split_soul.offline.headless import HeadlessContext, Size
from scenes.split_soul.offline.orthographic import View, elevation, extent
from scenes.split_soul.offline.swatches import main_colours
from scenes.split_soul.staged_figure import StagedFigure

Swatch = tuple[str, Colour]

VIEWS = {"FRONT": 0, "THREE-QUARTER": 45, "SIDE": 90, "BACK": 180}

# Lighter than the night sky, so that dark robes keep their outline.
BACKGROUND_CENTRE, BACKGROUND_EDGE = colour("#3a4766"), colour("#151c30")
BACKGROUND_CELLS = 32

# The layout is in units: the picture is at least 1600 of them wide and 900 high.
MARGIN, HEADER, FOOTER, RULER, GAP, CLOSE_UP_WIDTH = 56, 178, 92, 66, 24, 230
SWATCH_STEP = 104

# The humanoid's bone that each height line passes through.
GUIDES = {"EYES": "leftEye", "SHOULDER": "leftUpperArm", "WAIST": "spine", "KNEE": "leftLowerLeg"}
LEAST_GUIDE_GAP = 40  # Units. Closer than this, two labels would overlap.
FACE_WIDTH = 0.68  # Of the portrait's height.


@dataclass(frozen=True)
class _Panel:
    label: str
    view: View
    box: Rect


def draw_sheet(
    context: HeadlessContext,
    figure: StagedFigure,
    size: Size,
    yaw: float,
    transparent: bool,
    seconds: float = 0.0,
) -> Image.Image:
    sheet = _Sheet(figure, size, yaw, seconds)
    panels = [each for each in sheet.views + sheet.close_ups if each.box.width and each.box.height]
    seen = [
        elevation(context, figure, replace(view, seconds=seconds), (box.width, box.height))
        for view, box in ((panel.view, panel.box) for panel in panels)
    ]

    picture = Image.new("RGBA", size) if transparent else _background(size).convert("RGBA")
    picture.alpha_composite(_rasterised(context, sheet.annotations(), size))
    for panel, image in zip(panels, seen, strict=True):
        picture.alpha_composite(image, (panel.box.left, panel.box.top))
    return picture if transparent else picture.convert("RGB")


class _Sheet:
    def __init__(self, figure: StagedFigure, size: Size, yaw: float, seconds: float) -> None:
        self._figure, self._caption = figure, figure.figure.caption
        width, height = size
        unit = self._unit = min(width / 1600, height / 900)
        self._left, self._right = MARGIN * unit, width - MARGIN * unit
        self._views_left = self._left + RULER * unit
        self._views_right = self._right - (CLOSE_UP_WIDTH + GAP) * unit

        extents = []
        for turn in VIEWS.values():
            # The wind moves his cloth differently in each view.
            figure.settle(seconds, radians(yaw + turn))
            extents.append(extent(figure, yaw + turn))
        spans, self._crown = [(left, right) for left, right, _ in extents], extents[0][2]
        room = self._views_right - self._views_left
        tallest = height - (HEADER + FOOTER) * unit
        across = sum(right - left for left, right in spans)
        self._metre = min(
            tallest / max(self._crown, 0.01), (room - 5 * GAP * unit) / max(across, 0.01)
        )
        # In a tall picture the whole sheet is centred, instead of being stretched.
        stature = min(tallest, max(self._crown * self._metre, (900 - HEADER - FOOTER) * unit))
        self._top = (tallest - stature) / 2
        self._body = self._top + HEADER * unit, self._top + HEADER * unit + stature
        self._ground = round(self._body[1] - (stature - self._crown * self._metre) / 2)
        self.views = self._place_views(spans, yaw, gap=(room - across * self._metre) / 5)
        self.close_ups = self._place_close_ups(yaw, seconds)

    def annotations(self) -> "NodePath[PandaNode]":
        """Everything but the figures, in pixels."""
        self._shapes, self._words = Drawing(), NodePath("words")
        self._draw_title()
        self._draw_guides()
        self._draw_labels()
        self._draw_swatches()
        self._draw_counts()
        root: NodePath[PandaNode] = NodePath("sheet")
        self._shapes.node().reparent_to(root)
        self._words.reparent_to(root)
        return root

    def _place_views(
        self, spans: list[tuple[float, float]], yaw: float, gap: float
    ) -> list[_Panel]:
        metre, pad = self._metre, 12 * self._unit
        panels, x = [], self._views_left + gap
        for (label, turn), (left, right) in zip(VIEWS.items(), spans, strict=True):
            top = self._ground - self._crown * metre - pad
            box = Rect.at(x - pad, top, (right - left) * metre + 2 * pad, self._ground + pad - top)
            centre = (left + right) / 2, (self._ground - box.centre[1]) / metre
            panels.append(_Panel(label, View(yaw + turn, centre, metre), box))
            x += (right - left) * metre + gap
        return panels

    def _place_close_ups(self, yaw: float, seconds: float) -> list[_Panel]:
        width, gap = CLOSE_UP_WIDTH * self._unit, 46 * self._unit
        top, bottom = self._body
        bottom -= 24 * self._unit  # Room for the counts.
        figure = self._figure
        figure.settle(seconds, radians(yaw))
        face, portrait_height = figure.present_portrait()
        centre = _across(face.x, face.y, yaw), face.z + 0.1 * portrait_height
        views = {"FACE": View(yaw, centre, width / (FACE_WIDTH * portrait_height))}
        for detail in self._caption.details:
            x, y, z = self._chest_movement()
            centre = _across(x, y, yaw + detail.yaw), detail.level * figure.scale + z
            views[detail.label] = View(
                yaw + detail.yaw, centre, width / (detail.width * figure.scale)
            )
        height = (bottom - top - gap) / max(len(views), 2)
        return [
            _Panel(
                label, view, Rect.at(self._right - width, top + at * (height + gap), width, height)
            )
            for at, (label, view) in enumerate(views.items())
        ]

    def _chest_movement(self) -> list[float]:
        """How far the pose has moved the chest from its rest position. Details move with it."""
        staged, figure = self._figure, self._figure.figure
        chest = figure.humanoid["chest"]
        at_rest = figure.matrices(figure.armature.rest)[chest, 3, :3] * staged.scale
        movement: list[float] = (staged.joint_position(chest) - at_rest).tolist()
        return movement

    def _draw_counts(self) -> None:
        figure, unit = self._figure.figure, self._unit
        meshes = figure.finest_meshes()
        textures = {each.texture for mesh in meshes for each in mesh.material.maps.values()}
        counts = {
            "TRIANGLES": sum(len(mesh.indices) for mesh in meshes if mesh.has_faces),
            "JOINTS": len(figure.armature.with_ancestors(j for m in meshes for j in m.skin.bones)),
            "TEXTURES": len(textures),
        }
        left, y = self._right - CLOSE_UP_WIDTH * unit, self.close_ups[-1].box.bottom + 50 * unit
        for (name, count), offset in zip(counts.items(), (0, 92, 160), strict=True):
            x = left + offset * unit
            TextStyle(15 * unit, "Bold").write(self._words, f"{count:,}", x, y)
            TextStyle(10.5 * unit, "Bold", DUSK, 0.1).write(self._words, name, x, y + 19 * unit)

    def _draw_title(self) -> None:
        unit, caption = self._unit, self._caption
        heading = TextStyle(13 * unit, "Bold", SKY, 0.18)
        self._write(heading, f"{caption.heading}  /  TURNAROUND", self._left, 50)
        right = self._right - 5.3 * SWATCH_STEP * unit
        large, small = TextStyle(58 * unit, "ExtraBold"), TextStyle(17 * unit, colour=MIST)
        room = right - self._left
        room -= min(max(map(small.width, caption.lines), default=0) + 26 * unit, room * 0.4)
        if large.width(caption.name) > room:
            large = TextStyle(38 * unit, "ExtraBold")
        name = large.shortened(caption.name, room)
        self._write(large, name, self._left, 96)
        beside = self._left + large.width(name) + 26 * unit
        for above, line in enumerate(reversed(caption.lines)):
            self._write(small, small.shortened(line, right - beside), beside, 111 - 24 * above)
        rule = self._top + 142 * unit
        self._rule(self._left, self._right, rule, faded(MIST, 0.22))
        for index, accent in enumerate((BLUE, RED)):
            bar = Rect.at(self._left + 44 * unit * index, rule - unit, 44 * unit, 3 * unit + 1)
            self._shapes.rounded(bar, 0, accent)

    def _swatches(self) -> list[Swatch]:
        """The caption's own, or else the main colours with their shares of the surface."""
        if self._caption.swatches:
            return [(name, colour(code)) for name, code in self._caption.swatches]
        found = main_colours(self._figure.figure.meshes, self._figure.vertices())
        return [(f"{share:.0%}", colour(code)) for code, share in found]

    def _draw_swatches(self) -> None:
        unit, step, swatches = self._unit, SWATCH_STEP * self._unit, self._swatches()
        for index, (name, swatch) in enumerate(swatches):
            left = self._right - (len(swatches) - index) * step + 10 * unit
            chip = Rect.at(left, self._top + 44 * unit, step - 10 * unit, 38 * unit)
            self._shapes.plate(chip, 7 * unit, swatch, faded(MIST, 0.35), hairline(unit))
            code = "#" + bytes(round(255 * part) for part in swatch[:3]).hex().upper()
            self._write(TextStyle(13 * unit, "Bold"), name, left, 98)
            self._write(TextStyle(11.5 * unit, colour=DUSK), code, left, 116)

    def _draw_guides(self) -> None:
        unit, figure, last_y = self._unit, self._figure, -math.inf
        bones = figure.figure.humanoid
        levels = {
            name: figure.joint_position(bones[b])[2] for name, b in GUIDES.items() if b in bones
        }
        levels = {"HEIGHT": self._crown} | (levels or {"HALF": self._crown / 2})
        for name, level in sorted(levels.items(), key=lambda guide: -guide[1]):
            y = self._ground - level * self._metre
            if y - last_y < LEAST_GUIDE_GAP * unit:
                continue
            last_y = y
            self._rule(self._left, self._views_right, y, faded(MIST, 0.14))
            TextStyle(10.5 * unit, "Bold", DUSK, 0.1).write(
                self._words, name, self._left, y - 11 * unit
            )
            own = level / figure.scale  # As its file has it, not as it is scaled for the stage.
            text = f"{own * 100:.0f} cm" if 0.1 <= own < 10 else f"{own:.3g} m"
            TextStyle(12.5 * unit, colour=MIST).write(self._words, text, self._left, y + 13 * unit)
        self._rule(self._left, self._views_right, self._ground, faded(MIST, 0.5))

    def _draw_labels(self) -> None:
        unit = self._unit
        label = TextStyle(13 * unit, "Bold", INK, 0.16)
        for panel in self.views:
            axis = panel.box.centre[0] - panel.view.centre[0] * self._metre
            self._shapes.rounded(Rect.at(axis, self._ground, hairline(unit), 9 * unit), 0, DUSK)
            label.write(self._words, panel.label, axis, self._ground + 30 * unit, align=0.5)
            degrees = f"{panel.view.yaw % 360:g}°"
            style = TextStyle(12.5 * unit, colour=DUSK)
            style.write(self._words, degrees, axis, self._ground + 50 * unit, align=0.5)
        for panel in self.close_ups:
            frame = panel.box.inset(-hairline(unit))
            fill = faded(MIST, 0.16), faded(MIST, 0.07)
            self._shapes.plate(frame, 0, fill, faded(MIST, 0.3), hairline(unit))
            small = TextStyle(11 * unit, "Bold", MIST, 0.16)
            small.write(self._words, panel.label, frame.left, frame.bottom + 17 * unit)

    def _rule(self, left: float, right: float, y: float, ink: Colour) -> None:
        self._shapes.rounded(Rect.at(left, y, right - left, hairline(self._unit)), 0, ink)

    def _write(self, style: TextStyle, text: str, x: float, units_down: float) -> None:
        style.write(self._words, text, x, self._top + units_down * self._unit)


def _across(x: float, y: float, yaw: float) -> float:
    """How far right of the middle a point on the stage appears, at a yaw in degrees."""
    return x * math.cos(radians(yaw)) - y * math.sin(radians(yaw))


def _background(size: Size) -> Image.Image:
    steps = [(step + 0.5) / BACKGROUND_CELLS for step in range(BACKGROUND_CELLS)]
    aways = [math.hypot((x - 0.45) * 1.25, (y - 0.56) * 1.45) for y in steps for x in steps]
    cells = [
        mixed(BACKGROUND_CENTRE, BACKGROUND_EDGE, 1 - math.exp(-2.4 * away**2)) for away in aways
    ]
    bands = [Image.new("F", (BACKGROUND_CELLS, BACKGROUND_CELLS)) for _ in range(3)]
    for channel, band in enumerate(bands):
        band.putdata([255 * cell[channel] for cell in cells])
    return dithered([band.resize(size, Image.Resampling.BICUBIC) for band in bands])


def _rasterised(
    context: HeadlessContext, drawing: "NodePath[PandaNode]", size: Size
) -> Image.Image:
    width, height = size
    lens = OrthographicLens()
    lens.set_film_size(width, height)
    lens.set_film_offset(width / 2, -height / 2)
    lens.set_near_far(-1, 1)
    drawing.set_transparency(TransparencyAttrib.M_alpha)
    drawing.set_two_sided(True)
    drawing.set_depth_test(False)
    drawing.set_bin("unsorted", 0)
    # Letters and lines smooth their own edges.
    with context.render_target(size) as target:
        target.buffer.make_display_region().set_camera(
            drawing.attach_new_node(Camera("sheet", lens))
        )
        return target.picture(transparent=True)
