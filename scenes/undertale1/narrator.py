"""Decides what to say about each frame's facts. The words are in narration_text.py."""

from direct.showbase.DirectObject import DirectObject

from config.actions import Action
from gui.devices.inputs import PRESSED
from gui.narration import WHERE_ASKED, narrate
from scenes.context import Context
from scenes.undertale1 import narration_text as text
from scenes.undertale1.controls import Controls
from scenes.undertale1.pointer.autowalk import AutoWalk
from scenes.undertale1.rules import script
from scenes.undertale1.rules.battle import Battle, Phase
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Game, Screen
from scenes.undertale1.rules.last_word import Stage
from scenes.undertale1.rules.line import Line
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.rules.world import Room, Thing

# These interrupt what is being said, because the player has moved on. Other news is queued.
INTERRUPTING = {
    Fact.CONFIRMED,
    Fact.CURSOR_MOVED,
    Fact.FLASHED,
    Fact.PORTAL_USED,
    Fact.REWOUND,
    Fact.SCENERY_TOUCHED,
    Fact.BULLETS_CLEARED,
}
QUIET_TICKS = 60  # A hit is announced only after this much silence, so speech does not lag.


class Narrator(DirectObject):
    """Listens to facts, as the jukebox does. Also handles the key that walks to the next thing."""

    def __init__(self, context: Context, game: Game, controls: Controls) -> None:
        self._context = context
        self._game = game
        self._controls = controls
        self._key_name = context.inputs.label
        self._facts: set[Fact] = set()
        self._said_once: set[str] = set()
        self._spoke_at = game.ticks
        self._screen = game.screen
        self._room_is_new = False
        self._scenery: dict[Room, list[str]] = {}  # As each room was last seen.
        self._tour: list[Thing] = []  # What the next presses of the key will walk to.
        self._stage: Stage | None = None
        self._walking = False
        self._mood = ""
        self._shape = ""  # The latest dodge's shape. Said afterwards, so it hides no beep.
        self._cursor_is_due = False
        self._paused = False
        self._completed_by_key: Line | None = None
        for fact in Fact:
            self.accept(fact, self._facts.add, [fact])
        self.accept(PRESSED, self._act)
        self.accept(WHERE_ASKED, self._say_where)
        self._say_where()

    def update(self) -> None:
        """Call once a frame, after its facts have been sent."""
        game, facts = self._game, self._facts
        came_near = Fact.CAME_INTO_REACH in facts and not self._walking
        next_line = Fact.LINE_BEGUN in facts and self._screen is Screen.DIALOGUE
        interrupt = came_near or next_line or not INTERRUPTING.isdisjoint(facts)
        self._room_is_new |= Fact.ROOM_ENTERED in facts

        news = [text.plain(game.flash)] if Fact.FLASHED in facts and game.flash else []
        if news and game.flash is Flash.SEALED:
            news += text.knock(game, self._key_name)
        if game.battle:
            news += self._battle_news(game.battle)
        elif game.screen is Screen.EXPLORE:
            news += self._field_news()
        elif game.line and Fact.LINE_BEGUN in facts:
            news.append(text.spoken_line(game.line))
            news += [text.player_hp(game)] if Fact.ROOM_ENTERED in facts else []
            news += self._once(text.talk_keys(game, self._key_name))
            if game.talk and game.talk.can_hurry:
                news += self._once(f"Hold {self._key_name(Action.CONFIRM)} to hurry.")
        elif game.last_word:
            stage = game.last_word.stage
            news += [text.pause(game, stage)] if stage is not self._stage else []
            self._stage = stage
        elif game.screen is not self._screen:
            news += text.whole_screen(self._game, self._key_name)
        if (line := self._completed_by_key) and line.complete:
            self._completed_by_key = None
            if line is self._message:  # Otherwise the press would get no answer.
                news.append(text.hints(self._key_name, script.NEXT_HINT))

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
        game, context = self._game, self._context
        if action is Action.CONFIRM and self._message and not self._message.complete:
            self._completed_by_key = self._message
        if game.screen is not Screen.EXPLORE or context.options.replay:
            return
        if action is Action.NEXT and context.is_narrated:
            self._walk_to_next()
        wall_answers = game.progress.room is Room.SEALED_DARK
        if action is Action.CONFIRM and not game.walker.in_reach and not wall_answers:
            narrate("Nothing in reach.", interrupt=False)

    def _say_where(self) -> None:
        narrate(*text.whole_screen(self._game, self._key_name))

    # The field

    def _field_news(self) -> list[str]:
        game, facts = self._game, self._facts
        if self._room_is_new:
            self._room_is_new, self._tour, self._walking = False, [], False
            before = self._scenery.get(game.progress.room, [])
            now = self._scenery[game.progress.room] = text.scenery(game, self._key_name)
            return [
                "Time runs back." if Fact.REWOUND in facts else "",
                text.room_name(game),
                text.player_hp(game) if Fact.LOADED in facts else "",
                *(sight for sight in now if sight not in before),
                *text.things(game),
                *self._once(*text.field_keys(self._key_name)),
            ]
        if self._screen is Screen.MENU:
            return ["Menu closed."]
        if self._screen is Screen.DIALOGUE:
            if self._stage is not None:
                self._stage = None
                return ["The door closes its eye, and sleeps."]
            thing = game.walker.in_reach
            return ["End of talk.", "There is more." if thing and game.has_news(thing) else ""]
        if Fact.SCENERY_TOUCHED in facts and (thing := game.walker.in_reach) in text.TOUCHED:
            return [text.TOUCHED[thing]]
        if Fact.FOOTSTEP in facts and not self._walking:
            self._tour = []  # The player has moved, so something else may be nearest.
        if self._walking:  # Things passed on the way are not announced.
            self._walking = self._controls.following
            return [] if self._walking else text.in_reach(game, self._key_name)
        return text.in_reach(game, self._key_name) if Fact.CAME_INTO_REACH in facts else []

    def _walk_to_next(self) -> None:
        """Visits each thing in the room once, from the nearest outwards."""
        game = self._game
        if not self._tour:
            reached = game.walker.in_reach
            self._tour = sorted(text.things_nearest_first(game), key=lambda each: each is reached)
        thing = self._tour.pop(0)
        self._controls.follow(AutoWalk(game, thing, act=False))
        self._walking = game.walker.in_reach is not thing
        if self._walking:
            narrate(text.thing_and_way(game, thing), "Walking.")
        else:
            narrate(*text.in_reach(game, self._key_name))

    # Battle

    def _battle_news(self, battle: Battle) -> list[str]:
        game, facts, news = self._game, self._facts, []
        if Fact.BATTLE_BEGUN in facts:
            self._mood = text.mood(game, battle)
            news += self._once(text.DODGE_BY_EAR)  # First, or choosing a command would cut it off.
            news += [*text.battle_status(game, battle), self._mood, script.INTRO]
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
            news += [text.cursor(battle), *self._once(*text.battle_keys(self._key_name))]
            news += [text.lit_command(battle)] if is_ready else []

        was_paused, self._paused = self._paused, bool(battle.dodge and battle.dodge.paused)
        if self._paused and not was_paused:
            news += ["Paused.", f"{self._key_name(Action.CONFIRM)} resumes."]
        return news

    def _phase_news(self, battle: Battle) -> list[str]:
        game, mood = self._game, text.mood(self._game, battle)
        if battle.dodge:
            self._shape = f"The fragments drew {text.SHAPES[battle.dodge.mood]}."
            news = self._once(text.plain(script.DODGE)) or ["Dodge!"]
            news += self._once(mood) if battle.dodge.mood in text.ROUTE_MOODS else []
            return news + (self._once("A ring shields you.") if battle.dodge.harmless else [])
        if battle.phase is Phase.COMMAND:
            before, self._mood = self._mood, mood
            return [text.player_hp(game), *self._once(self._shape), mood if mood != before else ""]
        return [
            text.wraith_hp(battle) if battle.phase is Phase.STRIKE else "",
            battle.line.text if battle.line else "",
            text.PHASES.get(battle.phase, ""),
            text.player_hp(game) if battle.phase is Phase.EAT else "",
            text.hints(self._key_name, script.NEXT_HINT) if battle.line else "",
        ]

    def _once(self, *sentences: str) -> list[str]:
        """Keeps only the sentences that have not been said before."""
        new = [sentence for sentence in sentences if sentence not in self._said_once]
        self._said_once.update(new)
        return new
