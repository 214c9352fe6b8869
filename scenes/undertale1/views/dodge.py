"""The arena during a dodge: the bullets with their shapes, aims and trails, and the heart."""

from copy import copy
from itertools import groupby, pairwise

from models.pixel import icons
from models.pixel.palette import Ink
from models.pixel.sprite import frames, silhouette, sprite
from scenes.undertale1.rules.bullets import Bullet
from scenes.undertale1.rules.dodge import Dodge
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.space import SUB, Point
from scenes.undertale1.rules.steps import Aim, Drop, Fly, Kind
from scenes.undertale1.views.frame import Frame
from scenes.undertale1.views.trails import Trail

TARGET = sprite(
    """
    r.r
    .R.
    r.r
    """,
    scale=1,
)
NEAR_MISS = frames(
    """
    ...................  ...................  ..t.............t..
    ...................  ...m...........m...  ...t...........t...
    ....w.........w....  ....w.........w....  ...................
    .....w.......w.....  ...................  ...................
    ...................  ...................  ...................
    ...................  ...................  ...................
    ...................  ...................  ...................
    ..ww...........ww..  .mw.............wm.  tt...............tt
    ...................  ...................  ...................
    ...................  ...................  ...................
    ...................  ...................  ...................
    .....w.......w.....  ...................  ...................
    ....w.........w....  ....w.........w....  ...................
    ...................  ...m...........m...  ...t...........t...
    ...................  ...................  ..t.............t..
    """,
    scale=1,
)
BULLET_LOOKS = {Kind.ROCK: (icons.ROCK, Ink.ORANGE), Kind.SHARD: (icons.SHARD, Ink.VIOLET)}
# Lines and trails are dim, so that they do not look like bullets.
LINE_INKS = {Kind.ROCK: Ink.WOOD, Kind.SHARD: Ink.PURPLE}
TRAIL_INKS = {
    Kind.ROCK: (Ink.BRASS,) * 3 + (Ink.WOOD,) * 4,
    Kind.SHARD: (Ink.PURPLE,) * 4 + (Ink.MAUVE,) * 3,
}
TRAIL_DOTS = slice(1, 16, 2)  # How many ticks ago each dot was left.
AIM_DOT_PIXELS = 4
TUMBLE = 10 * SUB
NEAR_MISS_TICKS = 12
# How a shape shakes while it is held: an offset for every three ticks. Only the picture moves.
SHAKES = {
    Mood.ANGRY: ((0, 0), (1, 0)),
    Mood.LAUGHING: ((0, 0), (0, -1), (0, -2), (0, -1)),
    Mood.NERVOUS: ((-1, 0), (1, 0), (0, 1), (1, -1), (-1, 0), (0, 0)),
}


def draw_dodge(frame: Frame, dodge: Dodge) -> None:
    places = {bullet: _drawn_at(frame, dodge.mood, bullet) for bullet in dodge.bullets}
    _draw_shapes(frame, places)
    for trail in frame.trails:
        _draw_trail(frame, trail)
    for bullet in dodge.bullets:
        _draw_aim(frame, bullet)
    for bullet, place in places.items():
        _draw_bullet(frame, bullet, place)
    _draw_heart(frame, dodge)


def _holds_shape(bullet: Bullet) -> bool:
    if bullet.forming:
        return not bullet.aims or 2 * bullet.step_ticks > bullet.step_length
    if bullet.wrapped or isinstance(bullet.step, Drop):
        return False
    return not isinstance(bullet.step, Fly) or bullet.step.joined


def _drawn_at(frame: Frame, mood: Mood, bullet: Bullet) -> Point:
    x, y = bullet.position
    if mood in SHAKES and _holds_shape(bullet) and not frame.reduced_motion:
        shake = SHAKES[mood]
        right, down = shake[bullet.age // 3 % len(shake)]
        return Point(x + right, y + down)
    return Point(x, y)


def _draw_shapes(frame: Frame, places: dict[Bullet, Point]) -> None:
    for formation, group in groupby(places, lambda bullet: bullet.formation):
        members = list(group)
        for one, other in pairwise(members + members[:1] if formation.closed else members):
            if formation.joined and _holds_shape(one) and _holds_shape(other):
                _draw_line(frame, places[one], places[other], LINE_INKS[other.kind])


def _draw_line(frame: Frame, start: Point, end: Point, ink: Ink) -> None:
    right, down = end.x - start.x, end.y - start.y
    length = max(abs(right), abs(down))
    for step in range(1, length):
        x, y = start.x + round(right * step / length), start.y + round(down * step / length)
        frame.rect(x, y, 1, 1, ink)


def _draw_trail(frame: Frame, trail: Trail) -> None:
    if trail.bullet.forming:
        return
    inks, (x, y) = TRAIL_INKS[trail.bullet.kind], trail.bullet.position
    for ink, spot in zip(inks, list(trail.spots)[TRAIL_DOTS], strict=False):
        if abs(spot.x - x) + abs(spot.y - y) > 3:  # A nearer dot would be under the bullet.
            frame.rect(spot.x, spot.y, 1, 1, ink)


def course_shown(bullet: Bullet) -> list[Point]:
    """Where an aimed bullet will be in each tick of its flight, as far as its target."""
    if not bullet.ticks_to_target:
        return []
    ahead, course = copy(bullet), []
    while ahead.ticks_to_target and ahead.aims == bullet.aims:
        ahead.move(bullet.aimed_at)
        if isinstance(ahead.step, Fly):
            course.append(ahead.position)
    return course


def _draw_aim(frame: Frame, bullet: Bullet) -> None:
    """A dotted red line along the course, and a cross on the target."""
    if not (course := course_shown(bullet)):
        return
    last = target = course[-1]
    for spot in reversed(course):
        if spot.distance_squared(last) >= AIM_DOT_PIXELS**2:
            frame.rect(spot.x, spot.y, 1, 1, Ink.RED)
            last = spot
    frame.put_centered(TARGET, *target)


def _draw_bullet(frame: Frame, bullet: Bullet, place: Point) -> None:
    shapes, ink = BULLET_LOOKS[bullet.kind]
    if bullet.forming:
        stage = bullet.step_ticks * len(icons.FORMING) // (bullet.step_length + 1)
        stage = max(stage, 1) if bullet.aims else stage  # The first is too faint to follow.
        shape = silhouette(icons.FORMING[stage], ink)
    else:
        # The frame depends on the position, so a bullet spins only while it moves.
        turns = 0 if frame.reduced_motion else (bullet.x + bullet.y) // TUMBLE
        shape = shapes[turns % len(shapes)]
        about_to_fly = isinstance(bullet.step, Aim) and bullet.step_length - bullet.step_ticks < 4
        if about_to_fly and not frame.reduced_motion:
            shape = silhouette(shape, Ink.CREAM)
    frame.put_centered(shape, *place)


def _draw_heart(frame: Frame, dodge: Dodge) -> None:
    since_miss = frame.ticks_since(Fact.NEAR_MISS)
    if since_miss < NEAR_MISS_TICKS and not dodge.grace:
        stage = 0 if frame.reduced_motion else since_miss * len(NEAR_MISS) // NEAR_MISS_TICKS
        frame.put_centered(NEAR_MISS[stage], *dodge.heart)
    heart = icons.HEART
    if dodge.stopped and not frame.reduced_motion:
        heart = silhouette(heart, Ink.CREAM)
    elif dodge.grace and (frame.reduced_motion or dodge.grace // 4 % 2):
        heart = silhouette(heart, Ink.WINE)
    frame.put_centered(heart, *dodge.heart)
    if dodge.harmless:
        frame.put_centered(icons.ASSIST_RING, *dodge.heart)
