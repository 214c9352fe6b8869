"""Small marks that show what a click would act on, and the target of the last click."""

from models.pixel.canvas import HEIGHT, WIDTH
from models.pixel.palette import Ink
from models.pixel.sprite import frames, silhouette, sprite
from models.rect import Rect
from scenes.undertale1.pointer.autowalk import AutoWalk, HeartSteering
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.world import Thing
from scenes.undertale1.views.frame import Frame
from scenes.undertale1.views.pointer_targets import Target, target_at, thing_box

RIPPLE = frames(
    """
    ............. ....ttttt....
    ....mmmmm.... ..tt.....tt..
    ..mm.....mm.. .t.........t.
    ..m...m...m.. .t....m....t.
    ..mm.....mm.. .t.........t.
    ....mmmmm.... ..tt.....tt..
    ............. ....ttttt....
    """,
    scale=1,
)
SIGHT = sprite(
    """
    ...t...
    ...t...
    .......
    tt...tt
    .......
    ...t...
    ...t...
    """,
    scale=1,
)
CORNER = sprite(
    """
    mmmm
    m...
    m...
    m...
    """,
    scale=1,
)
CORNERS = CORNER, CORNER.turned(), CORNER.turned().turned(), CORNER.turned().turned().turned()
NEARLY_THERE = 7  # Pixels. Any nearer, and a mark would lie on the player or the heart.
HINT_MARGIN = 4  # A hint's click target is this much larger than its text.
WIDEST_MARKED = 120  # Wider targets, such as the dialogue box, get no hover mark.


def draw_pointer_marks(
    frame: Frame, spot: Point | None, guide: AutoWalk | HeartSteering | None
) -> None:
    battle = frame.game.battle
    if battle and battle.dodge:
        if isinstance(guide, HeartSteering) and _is_far(battle.dodge.heart, guide.target):
            frame.put_centered(SIGHT, *guide.target)
        return
    hovered = target_at(frame, spot) if spot else None
    if hovered and hovered.box.width <= WIDEST_MARKED:
        _draw_hover(frame, hovered)
    if isinstance(guide, AutoWalk):
        if isinstance(guide.target, Thing):
            _draw_brackets(frame, thing_box(guide.target), Ink.GOLD)
        elif _is_far(frame.game.progress.position, guide.path[-1]):
            frame.put_centered(frame.cycle(RIPPLE, 14), *guide.path[-1])


def _draw_hover(frame: Frame, target: Target) -> None:
    box, meaning = target
    if not isinstance(meaning, Button):
        _draw_brackets(frame, box, Ink.SILVER)
    elif words := next((text for _, text in frame.captions if _is_hint(box, text)), None):
        frame.rect(box.left + HINT_MARGIN, words.bottom, box.width - 2 * HINT_MARGIN, 1, Ink.GOLD)
    else:
        _draw_brackets(frame, box.inset(-3), Ink.SILVER)


def _is_hint(tap: Rect, text: Rect) -> bool:
    return (tap.top, tap.bottom) == (text.top - HINT_MARGIN, text.bottom + HINT_MARGIN)


def _is_far(one: Point, other: Point) -> bool:
    return one.distance_squared(other) > NEARLY_THERE**2


def _draw_brackets(frame: Frame, box: Rect, ink: Ink) -> None:
    left, top = max(box.left, 0), max(box.top, 0)
    right, bottom = min(box.right, WIDTH) - CORNER.width, min(box.bottom, HEIGHT) - CORNER.height
    places = (left, top), (right, top), (right, bottom), (left, bottom)
    for corner, place in zip(CORNERS, places, strict=True):
        frame.put(silhouette(corner, ink), *place)
