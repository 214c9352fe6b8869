"""Decides what to say about each frame's facts. The words are in narration_text.py."""

from direct.showbase.DirectObject import DirectObject

from config.actions import Action
from gui.devices.inputs import PRESSED
from gui.narration import WHERE_ASKED, narrate
from scenes.context import Context
from scenes.undertale1 import narration_text as text
from scenes.undertale1.autowalk import AutoWalk
from scenes.undertale1.controls import ACTIONS, Controls
from scenes.undertale1.rules import script
from scenes.undertale1.rules.battle import Battle, Phase
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Game, Screen
from scenes.undertale1.rules.line import Line
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.rules.world import Room, Thing

# The player has moved on, so whatever is still being said is stale. Other news waits its turn.
INTERRUPTING = {
    Fact.CONFIRMED,
    Fact.CURSOR_MOVED,
    Fact.FLASHED,
    Fact.PORTAL_USED,
    Fact.REWOUND,
    Fact.SCENERY_TOUCHED,
    Fact.BULLETS_CLEARED,
}
QUIET_TICKS = 60  # Hits can come faster than speech, so one is told only after this long a lull.


class Narrator(DirectObject):
    """Listens to facts, as the jukebox does. It also works the key that walks to the next thing."""

    def __init__(self, context: Context, game: Game, controls: Controls) -> None:
        self._context = context
        self._game = game
        self._controls = controls
        self._facts: set[Fact] = set()
        self._said_once: set[str] = set()
        self._spoke_at = game.ticks
        self._screen = game.screen
        self._room_is_new = False
        self._scenery: dict[Room, list[str]] = {}  # As each room was last seen.
        self._chosen: Thing | None = None
        self._walking = False
        self._mood = ""
        self._cursor_is_due = False
        self._paused = False
        self._cut_short: Line | None = None  # Confirm was pressed as it typed.
        for fact in Fact:
            self.accept(fact, self._facts.add, [fact])
        self.accept(PRESSED, self._act)
        self.accept(WHERE_ASKED, self._say_where)
        self._say_where()

    def update(self) -> None:
        """Call once a frame, after its facts have been sent."""
        game, facts = self._game, self._facts
        interrupt = not INTERRUPTING.isdisjoint(facts)
        self._room_is_new |= Fact.ROOM_ENTERED in facts
        if Fact.CAME_INTO_REACH in facts and not self._walking:
            interrupt = True

        news = [text.plain(game.flash)] if Fact.FLASHED in facts and game.flash else []
        if game.battle:
            news += self._battle_news(game.battle)
        elif game.screen is Screen.EXPLORE:
            news += self._field_news()
        elif game.line and Fact.LINE_BEGUN in facts:
            news.append(text.spoken_line(game.line))
            news += [text.player_hp(game)] if Fact.ROOM_ENTERED in facts else []
            news += self._once(self._hints(script.NEXT_HINT))
        elif game.screen is not self._screen:
            news += self._whole_screen()
        if self._cut_short and self._cut_short.complete:  # Or the press would seem to be lost.
            news += [self._hints(script.NEXT_HINT)] if self._cut_short is self._message else []
            self._cut_short = None

        if any(news):
            self._spoke_at = game.ticks
            narrate(*news, interrupt=interrupt)
        self._screen = game.screen
        facts.clear()

    def close(self) -> None:
        self.ignore_all()

    @property
    def _message(self) -> Line | None:
        """The line that waits for Confirm, if there is one."""
        battle = self._game.battle
        return battle.line if battle and battle.phase is not Phase.COMMAND else self._game.line

    def _act(self, action: Action) -> None:
        context, exploring = self._context, self._game.screen is Screen.EXPLORE
        if action is Action.CONFIRM and self._message and not self._message.complete:
            self._cut_short = self._message
        elif (
            action is Action.NEXT
            and exploring
            and context.is_narrated
            and not context.options.replay
        ):
            self._walk_to_next()

    def _say_where(self) -> None:
        narrate(*self._whole_screen())

    def _whole_screen(self) -> list[str]:
        game = self._game
        if game.battle:
            return self._whole_battle(game.battle)
        if game.line:
            return [text.spoken_line(game.line), self._hints(script.NEXT_HINT)]
        match game.screen:
            case Screen.TITLE:
                return text.title(game, self._key_name)
            case Screen.ARCHIVE:
                return text.archive(self._key_name)
            case Screen.MENU:
                return text.menu(game, self._key_name)
        return [
            text.room_name(game),
            *self._things(),
            text.player_hp(game),
            *text.scenery(game, self._key_name),
            *self._field_keys(),
        ]

    # The field

    def _field_news(self) -> list[str]:
        game, facts = self._game, self._facts
        if self._room_is_new:
            self._room_is_new, self._chosen, self._walking = False, None, False
            before = self._scenery.get(game.progress.room, [])
            now = self._scenery[game.progress.room] = text.scenery(game, self._key_name)
            return [
                "Time runs back." if Fact.REWOUND in facts else "",
                text.room_name(game),
                text.player_hp(game) if Fact.LOADED in facts else "",
                *(sight for sight in now if sight not in before),
                *self._things(),
                *self._once(*self._field_keys()),
            ]
        if self._screen is Screen.MENU:
            return ["Menu closed."]
        if self._screen is Screen.DIALOGUE:
            thing = game.walker.in_reach
            return ["End of talk.", "There is more." if thing and game.has_news(thing) else ""]
        if Fact.SCENERY_TOUCHED in facts and (thing := game.walker.in_reach) in text.TOUCHED:
            return [text.TOUCHED[thing]]
        if self._walking:  # Whatever is passed on the way goes unmentioned.
            self._walking = self._controls.following
            return [] if self._walking else text.in_reach(game, self._key_name)
        return text.in_reach(game, self._key_name) if Fact.CAME_INTO_REACH in facts else []

    def _things(self) -> list[str]:
        game = self._game
        return [text.thing_and_way(game, thing) for thing in text.things_left_to_right(game)]

    def _field_keys(self) -> list[str]:
        key = self._context.inputs.label
        return [
            f"{key(Action.NEXT)} walks to the next thing",
            f"{self._hints(script.FIELD_HINTS)}, {key(Action.BACK)} launcher",
        ]

    def _walk_to_next(self) -> None:
        game = self._game
        things = text.things_left_to_right(game)
        last = self._chosen or game.walker.in_reach
        self._chosen = things[(things.index(last) + 1) % len(things) if last in things else 0]
        self._controls.follow(AutoWalk(game, self._chosen, act=False))
        self._walking = game.walker.in_reach is not self._chosen
        if self._walking:
            narrate(text.thing_and_way(game, self._chosen), "Walking.")
        else:
            narrate(*text.in_reach(game, self._key_name))

    # Battle

    def _battle_news(self, battle: Battle) -> list[str]:
        game, facts, news = self._game, self._facts, []
        if Fact.BATTLE_BEGUN in facts:
            self._mood = text.mood(game, battle)
            news += [*self._battle_status(battle), self._mood, script.INTRO]
        elif Fact.PHASE_CHANGED in facts:
            news += self._phase_news(battle)
        elif Fact.HEART_HIT in facts and game.ticks - self._spoke_at >= QUIET_TICKS:
            news.append(f"HP {game.progress.hp}")
        if Fact.REMARK_BEGUN in facts and battle.aside:
            news.append(battle.aside.text)

        # The cursor comes last, after any remark that follows the intro.
        self._cursor_is_due |= Fact.PHASE_CHANGED in facts
        is_ready = self._cursor_is_due and not battle.typing
        if battle.phase is Phase.COMMAND and (is_ready or Fact.CURSOR_MOVED in facts):
            self._cursor_is_due = False
            news += [text.cursor(battle), *self._once(*self._battle_keys())]

        was_paused, self._paused = self._paused, bool(battle.dodge and battle.dodge.paused)
        if self._paused and not was_paused:
            news += ["Paused.", f"{self._key_name(Button.CONFIRM)} resumes."]
        return news

    def _phase_news(self, battle: Battle) -> list[str]:
        game, mood = self._game, text.mood(self._game, battle)
        if battle.dodge:
            news = self._once(text.plain(script.DODGE)) or ["Dodge!"]
            news += self._once(mood) if battle.dodge.mood in text.REMEMBERING else []
            return news + (self._once("A ring shields you.") if battle.dodge.harmless else [])
        if battle.phase is Phase.COMMAND:
            before, self._mood = self._mood, mood
            return [text.player_hp(game), mood if mood != before else ""]
        return [
            text.wraith_hp(battle) if battle.phase is Phase.STRIKE else "",
            battle.line.text if battle.line else "",
            text.PHASES.get(battle.phase, ""),
            text.player_hp(game) if battle.phase is Phase.EAT else "",
            self._hints(script.NEXT_HINT) if battle.line else "",
        ]

    def _whole_battle(self, battle: Battle) -> list[str]:
        said = [*self._battle_status(battle), text.mood(self._game, battle)]
        said += [line.text for line in (battle.line, battle.aside) if line]
        if battle.phase is Phase.COMMAND:
            return [*said, text.cursor(battle), *self._battle_keys()]
        if battle.line:
            return [*said, self._hints(script.NEXT_HINT)]
        return [*said, text.plain(script.DODGE) if battle.dodge else ""]

    def _battle_status(self, battle: Battle) -> list[str]:
        yours = f"Your {text.player_hp(self._game)}"
        return [text.plain(script.BATTLE_HEADER), f"Pebble {text.wraith_hp(battle)}", yours]

    def _battle_keys(self) -> list[str]:
        return [f"Arrows choose, {self._key_name(Button.CONFIRM)} confirms.", text.DODGE_BY_EAR]

    def _once(self, *sentences: str) -> list[str]:
        """Those that have not been said yet. Asking "where am I" brings them all back."""
        new = [sentence for sentence in sentences if sentence not in self._said_once]
        self._said_once.update(new)
        return new

    def _hints(self, row: script.Hints) -> str:
        return text.hints(self._key_name, row)

    def _key_name(self, button: Button) -> str:
        return self._context.inputs.label(ACTIONS[button])
