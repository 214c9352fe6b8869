"""What each screen shows, in words. Each function reads the game and returns sentences."""

import re
from collections.abc import Callable
from math import atan2, tau

from config.actions import Action
from scenes.undertale1.controls import ACTIONS
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.battle import WRAITH_HP, Battle, Phase
from scenes.undertale1.rules.game import Game, Screen
from scenes.undertale1.rules.last_word import Stage
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.rules.line import Line
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.progress import MAX_HP, Outcome
from scenes.undertale1.rules.remarks import TITLE_NAMES
from scenes.undertale1.rules.script import Hints, Speaker
from scenes.undertale1.rules.world import Room, Thing

KeyName = Callable[[Action], str]

WAYS = ("right", "down right", "down", "down left", "left", "up left", "up", "up right")
STEP = 18  # Pixels walked for each footstep that is heard.


def plain(text: str) -> str:
    """The canvas's text without the marks and capitals that a voice would spell out."""
    text = re.sub(r"\s+/+\s+", ", ", text.strip("— "))
    return text.capitalize() if text.isupper() else text


# Each thing's name, and what is said after the name when it is in reach.
THINGS = {
    world.SIGN: ("Old sign", f"It reads: {plain(script.SIGN)}"),
    world.GRAVES: ("Graves", "{key} to touch them"),
    world.MOTHKIN: ("Mothkin", "{key} to talk"),
    world.PEL: ("Archivist Pel", "{key} to talk"),
    world.WRAITH: ("Pebble Wraith", "{key} for battle"),
    world.TRADING_PORTAL: ("Trading portal", "{key} to enter"),
    world.DARK_PORTAL: ("Sealed Dark portal", "It is chained. {key} to try it"),
    world.AFTERIMAGE: ("Your afterimage", "{key} to step into it"),
    world.SHOP: ("Shop", "It reads: " + ". ".join(map(plain, script.SHOP_SIGN))),
    world.VENDOR: ("Tin Vendor", "{key} to talk"),
    world.MEADOW_PORTAL: ("Meadow portal", "{key} to enter"),
    world.DOOR: ("Sealed door", "It is marked with three question marks. {key} to try it"),
    world.RIFT: ("Rift", "{key} to leave"),
}
TOUCHED = {
    world.SIGN: "The sign wobbles.",
    world.SHOP: "The counter rattles.",
    world.GRAVES: "A wisp rises from each grave.",
}
SPEAKERS = {thing.speaker: name for thing, (name, _) in THINGS.items() if thing.speaker}

MEADOWS = {
    None: "Dark grass, stones and a few graves.",
    Route.MERCIFUL: "Flowers have opened in the grass.",
    Route.MIXED: "The flowers droop. The wraith’s old rubble has not gone.",
    Route.RELENTLESS: "The grass has withered among heaps of old rubble.",
}
TRACES = {
    Outcome.KILLED: "Rubble lies where the wraith sat.",
    Outcome.SPARED: "A track leads away from where the wraith sat.",
}
WRAITHS_IN_MEADOW = {
    Route.MERCIFUL: "The wraith is back, and hops when you come near.",
    Route.MIXED: "The wraith is back, and shies from you.",
    Route.RELENTLESS: "The wraith is back. It keeps its face turned away.",
}
PLAZA = "Dusky purple paving, and one lit lantern."
SEALED_DARKS = {
    None: "A dark purple room. An eye in the door follows you.",
    Route.MERCIFUL: "Warm gold light, and flowers. The door’s eye is soft.",
    Route.MIXED: "The door’s eye narrows.",
    Route.RELENTLESS: "Red light shows in cracks in the door, wall and floor. Red eyes stare.",
}
SEALED_DARKS_AT_REST = {
    Route.MERCIFUL: "A light like dawn fills the room, and flowers cover the floor.",
    Route.MIXED: "Moonlight fills the room. Every crack in it is filled with gold.",
    Route.RELENTLESS: "The room is the grey of ash. The candles stay out.",
}
TITLES_AT_REST = {
    Route.MERCIFUL: "At dawn, far from its mountain, the pebble sits by the sea.",
    Route.MIXED: "A crack in the name is mended with gold. So is the pebble, by a moonlit sea.",
    Route.RELENTLESS: "Four heaps of rubble lie under the outline of a mountain.",
}
# The pauses in the door's last word. For Stage.SONG, SEALED_DARKS_AT_REST is used.
PAUSES = {
    Stage.DIMMING: "The candles go out, one by one.",
    Stage.SILENCE: "The eye closes.",
}

GREETINGS = {
    Route.MERCIFUL: "It waves, glad to see you.",
    Route.MIXED: "It backs away from you.",
    Route.RELENTLESS: "It will not show its face.",
}
MOODS = {
    Mood.WARY: "It watches you, wary.",
    Mood.ANGRY: "It rears up, angry.",
    Mood.LAUGHING: "It rocks with laughter.",
    Mood.HESITANT: "It shrinks back, hesitant.",
    Mood.RELUCTANT: "It slumps, sorry to hurt you.",
    Mood.PLAYFUL: "It juggles, and the fragments play.",
    Mood.NERVOUS: "It laughs, wide-eyed and sweating.",
    Mood.VENGEFUL: "It stares with red eyes.",
}
SHAPES = {
    Mood.WARY: "an eye that follows you",
    Mood.ANGRY: "a mountain that erupts and slides",
    Mood.LAUGHING: "a laughing face",
    Mood.HESITANT: "a question mark",
    Mood.RELUCTANT: "a heart that breaks",
    Mood.PLAYFUL: "a kite",
    Mood.NERVOUS: "a worried face",
    Mood.VENGEFUL: "your own knife",
}
DODGE_BY_EAR = (
    "In a dodge, a fragment about to hit you beeps from its side, high if above, low if below. "
    "Tap an arrow away from the beep. Silence is safe."
)
ROUTE_MOODS = (Mood.PLAYFUL, Mood.NERVOUS, Mood.VENGEFUL)  # These show only in a dodge.
# What each phase shows. Most phases do not wait for a key, so these are short.
PHASES = {
    Phase.STRIKE: "It cracks.",
    Phase.JOKE: "It laughs, and its name turns yellow.",
    Phase.FLINCH: "Mercy fails. It flinches, and Talk lights up.",
    Phase.CRUMBLE: f"It crumbles. You take a {script.RUNE}.",
    Phase.FALL: "Your heart breaks.",
}


def whole_screen(game: Game, key_name: KeyName) -> list[str]:
    """Everything on the screen, for the "where am I" key."""
    if game.battle:
        return whole_battle(game, game.battle, key_name)
    if game.line:
        return [spoken_line(game.line), talk_keys(game, key_name)]
    if game.last_word:
        return [pause(game, game.last_word.stage)]
    match game.screen:
        case Screen.TITLE:
            return title(game, key_name)
        case Screen.ARCHIVE:
            return archive(key_name)
        case Screen.MENU:
            return menu(game, key_name)
    room = [room_name(game), *things(game), player_hp(game)]
    return room + scenery(game, key_name) + field_keys(key_name)


def hints(key_name: KeyName, *rows: Hints) -> str:
    parts = [part for row in rows for part in row.parts]
    return ", ".join(text.lower().format(key=key_name(ACTIONS[button])) for button, text in parts)


def talk_keys(game: Game, key_name: KeyName) -> str:
    if game.talk and game.talk.can_leave:
        return hints(key_name, script.NEXT_HINT, script.LEAVE_HINT)
    return hints(key_name, script.NEXT_HINT)


def pause(game: Game, stage: Stage) -> str:
    route = game.memory.route
    return SEALED_DARKS_AT_REST[route] if route and stage is Stage.SONG else PAUSES.get(stage, "")


def knock(game: Game, key_name: KeyName) -> list[str]:
    return [
        game.knock_remark or "Your Old Key bounces off the lock.",
        f"The portal blazes. Press {key_name(Action.CONFIRM)} again to push through.",
    ]


def player_hp(game: Game) -> str:
    return f"HP {game.progress.hp} of {MAX_HP}"


def title(game: Game, key_name: KeyName) -> list[str]:
    rest = game.memory.route if game.is_at_rest else None
    return [
        f"{plain(script.TITLE)}, {script.SUBTITLE}",
        plain(script.TAGLINE),
        "A red crack scars the name." if game.memory.route is Route.RELENTLESS else "",
        *((TITLES_AT_REST[rest], f"It says: {TITLE_NAMES[rest]}") if rest else ()),
        "There is a save." if game.saved else "",
        hints(key_name, script.START_HINT, script.TITLE_HINTS),
    ]


def archive(key_name: KeyName) -> list[str]:
    return [
        plain(script.ARCHIVE_HEADER),
        *map(plain, script.ARCHIVE_NOTES),
        "Some words are blacked out.",
        hints(key_name, script.ARCHIVE_HINT).replace("press", "Press", 1),
    ]


def menu(game: Game, key_name: KeyName) -> list[str]:
    progress = game.progress
    items = [f"{item} (weapon)" if item == progress.weapon else item for item in progress.inventory]
    return [
        plain(script.MENU_HEADER),
        player_hp(game),
        plain(script.GOLD.format(gold=progress.gold)),
        f"You carry: {', '.join(items) or 'nothing'}",
        hints(key_name, script.MENU_HINTS),
        f"{plain(script.SWORDS_HEADER)}, all {script.NOT_FOUND}",
        *(f"{plain(name).replace('???', 'Nameless')}: {lore}" for name, lore in script.SWORDS),
    ]


def room_name(game: Game) -> str:
    return world.ROOM_NAMES[game.progress.room].title()


def scenery(game: Game, key_name: KeyName) -> list[str]:
    """How the room looks, including what the player's past victories have changed."""
    route, outcome = game.memory.route, game.progress.outcome
    if game.progress.room is Room.PLAZA:
        return [PLAZA]
    if game.progress.room is Room.SEALED_DARK:
        refusals = () if game.just_heard_last_word else (script.REJECTED, script.ACCESS_DENIED)
        written = (*refusals, script.DOOR_REMEMBERS)
        ledger = game.memory.ledger
        tally = f"Tallied on the wall: spared {ledger.times_spared}, killed {ledger.times_killed}."
        look = SEALED_DARKS[route]
        if route and game.is_at_rest:
            look = f"{SEALED_DARKS_AT_REST[route]} The door is asleep."
        return [*map(plain, written), look, tally if route else ""]
    sights = [MEADOWS[route]]
    if outcome:
        sights.append(TRACES[outcome])
    elif route:
        sights.append(WRAITHS_IN_MEADOW[route])
    if key := game.afterimage_key:
        # Load works from anywhere, so name it here. Confirm is named once in reach.
        over_it = f" and the {key_name(Action.LOAD)} key" if key is Button.LOAD else ""
        if game.must_go_back:
            sights.append(f"Footprints lead to your own afterimage, under a rewind sign{over_it}.")
    elif route:
        sights.append("Someone stands by the graves, until you come near.")
    return sights


def things_nearest_first(game: Game) -> list[Thing]:
    player = game.progress.position
    return sorted(game.things, key=lambda thing: thing.centre.distance_squared(player))


def things(game: Game) -> list[str]:
    return [thing_and_way(game, thing) for thing in things_nearest_first(game)]


def thing_and_way(game: Game, thing: Thing) -> str:
    """As in "Mothkin, 4 steps up left"."""
    (x, y), player = thing.centre, game.progress.position
    way = WAYS[round(atan2(y - player.y, x - player.x) / tau * len(WAYS))]
    if game.walker.in_reach is thing:
        way = "in reach"
    else:
        steps = max(2, round(thing.centre.distance_squared(player) ** 0.5 / STEP))
        way = f"{steps} steps {way}"
    news = ", news beyond it" if thing.leads_to else ", has news"
    if thing is world.DARK_PORTAL and game.door_is_ready:
        news = ", calling you"
    return f"{THINGS[thing][0]}, {way}{news if game.has_news(thing) else ''}"


def in_reach(game: Game, key_name: KeyName) -> list[str]:
    if not (thing := game.walker.in_reach):
        return []
    return [thing_and_way(game, thing), THINGS[thing][1].format(key=key_name(Action.CONFIRM))]


def field_keys(key_name: KeyName) -> list[str]:
    return [
        f"{key_name(Action.NEXT)} walks to the next thing",
        f"{hints(key_name, script.FIELD_HINTS)}, {key_name(Action.BACK)} launcher",
    ]


def spoken_line(line: Line) -> str:
    if line.speaker is Speaker.NARRATOR:
        return line.text
    return f"{SPEAKERS[line.speaker]}{', remembering' if line.remembered else ''}: {line.text}"


def whole_battle(game: Game, battle: Battle, key_name: KeyName) -> list[str]:
    said = [*battle_status(game, battle), mood(game, battle)]
    said += [line.text for line in (battle.line, battle.aside) if line]
    if battle.phase is Phase.COMMAND:
        return [*said, cursor(battle), lit_command(battle), *battle_keys(key_name), DODGE_BY_EAR]
    if battle.line:
        return [*said, hints(key_name, script.NEXT_HINT)]
    return [*said, plain(script.DODGE) if battle.dodge else ""]


def battle_status(game: Game, battle: Battle) -> list[str]:
    return [plain(script.BATTLE_HEADER), f"Pebble {wraith_hp(battle)}", f"Your {player_hp(game)}"]


def battle_keys(key_name: KeyName) -> list[str]:
    return [f"Arrows choose, {key_name(Action.CONFIRM)} confirms."]


def wraith_hp(battle: Battle) -> str:
    return f"Wraith HP {battle.wraith_hp} of {WRAITH_HP}"


def mood(game: Game, battle: Battle) -> str:
    route = game.memory.route
    return GREETINGS[route] if route and not battle.turn else MOODS[battle.mood]


def cursor(battle: Battle) -> str:
    return f"{plain(battle.command)}, {list(Command).index(battle.command) + 1} of {len(Command)}"


def lit_command(battle: Battle) -> str:
    return "Talk is lit. Try it." if battle.wants_talk else ""
