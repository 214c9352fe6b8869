"""The pan, volume and pitch of a room's sounds, from where their sources are."""

from enum import IntEnum

from gui.devices.audio import Place
from models.sound import tunes
from models.sound.synth import Score
from scenes.undertale1.rules import world
from scenes.undertale1.rules.game import Game, Screen
from scenes.undertale1.rules.space import Point

HEARD_WITHIN, LOUDEST_WITHIN = 130, 20  # All distances here are in pixels.
FULL_PAN_AT = 28
LEVEL_WITHIN = 8

AMBIENCES = {
    world.DARK_PORTAL: tunes.HUM,
    world.DOOR: tunes.HUM,
    world.TRADING_PORTAL: tunes.SHIMMER,
    world.MEADOW_PORTAL: tunes.SHIMMER,
    world.RIFT: tunes.SHIMMER,
    world.AFTERIMAGE: tunes.AFTERIMAGE,
}


class Height(IntEnum):
    ABOVE = 0
    LEVEL = 1
    BELOW = 2


def pan_toward(source: Point, listener: Point) -> float:
    return min(max((source.x - listener.x) / FULL_PAN_AT, -1), 1)


def height_of(source: Point, listener: Point) -> Height:
    if abs(source.y - listener.y) <= LEVEL_WITHIN:
        return Height.LEVEL
    return Height.ABOVE if source.y < listener.y else Height.BELOW


def pan_in_room(spot: Point) -> float:
    """At most half the stereo width, since footsteps in only one ear are tiring."""
    return (spot.x - world.FLOOR.centre.x) / (world.FLOOR.right - world.FLOOR.left)


def ambience(game: Game) -> dict[Score, Place]:
    """The looping sound of each thing that is near enough, with its volume and pan."""
    if game.screen in (Screen.TITLE, Screen.ARCHIVE, Screen.BATTLE) or game.last_word:
        return {}
    player, places = game.progress.position, {}
    for thing in game.things:
        score = AMBIENCES.get(thing)
        if score and not (score is tunes.HUM and game.is_at_rest):
            distance = thing.centre.distance_squared(player) ** 0.5
            nearness = (HEARD_WITHIN - distance) / (HEARD_WITHIN - LOUDEST_WITHIN)
            if nearness > 0:
                places[score] = Place(min(nearness, 1) ** 2, pan_toward(thing.centre, player))
    return places
