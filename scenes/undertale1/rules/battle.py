"""A battle with the Pebble Wraith: a state machine that lives inside Game's Battle state."""

from enum import StrEnum
from random import Random

from direct.fsm.FSM import FSM

from scenes.undertale1.rules import script
from scenes.undertale1.rules.bullets import ARENA
from scenes.undertale1.rules.dodge import Dodge
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.ledger import Entry, Route
from scenes.undertale1.rules.line import Line
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.progress import MAX_HP, Progress
from scenes.undertale1.rules.revisions import CURRENT, Revision

WRAITH_HP = 28
KNIFE_DAMAGE = 7
BISCUIT_HP = 8
NEARLY_DEAD_HP = 6


class Phase(StrEnum):
    COMMAND = "Command"
    STRIKE = "Strike"
    JOKE = "Joke"
    FLINCH = "Flinch"  # MERCY came before TALK.
    EAT = "Eat"
    LINT = "Lint"
    DODGE = "Dodge"
    CRUMBLE = "Crumble"
    ROLL_AWAY = "RollAway"
    FALL = "Fall"  # The heart breaks.
    OVER = "Over"


# The length in ticks of each phase with no text. Each revision has its own length for CRUMBLE.
PHASE_TICKS = {Phase.STRIKE: 45, Phase.FLINCH: 45, Phase.FALL: 60}
RUNE_SHOWN_AT = 60  # Ticks into CRUMBLE.


class Battle(FSM):
    def __init__(
        self,
        progress: Progress,
        memory: Memory,
        random: Random,
        outbox: list[Fact],
        revision: Revision = CURRENT,
        shown: list[str] | None = None,
    ) -> None:
        """`shown` names the patterns of earlier battles. Only revision 2 uses it."""
        super().__init__("Battle")
        self.defaultTransitions = {
            "Off": [Phase.COMMAND],
            Phase.COMMAND: [
                Phase.STRIKE,
                Phase.JOKE,
                Phase.FLINCH,
                Phase.ROLL_AWAY,
                Phase.EAT,
                Phase.LINT,
            ],
            Phase.STRIKE: [Phase.DODGE, Phase.CRUMBLE],
            Phase.JOKE: [Phase.DODGE],
            Phase.FLINCH: [Phase.DODGE],
            Phase.EAT: [Phase.DODGE],
            Phase.LINT: [Phase.COMMAND],
            Phase.DODGE: [Phase.COMMAND, Phase.FALL],
            Phase.CRUMBLE: [Phase.OVER],
            Phase.ROLL_AWAY: [Phase.OVER],
            Phase.FALL: [Phase.OVER],
        }
        self._progress = progress
        self._memory = memory
        self._random = random
        self._outbox = outbox
        self._revision = revision
        self._shown = [] if shown is None else shown

        self.wraith_hp = WRAITH_HP
        self.mercy = 0
        self.command = Command.FIGHT
        self.turn = 0  # Commands given so far.
        self.dodge: Dodge | None = None
        self.last_heart = ARENA.centre  # The heart's position at the end of the latest dodge.
        self.line: Line | None = None
        self.aside: Line | None = None  # A remark that is shown under the intro.
        self._intro = Line(script.INTRO, outbox)
        self._remark: str | None = None
        self._feeling = Mood.WARY
        self._player_away = False
        self._go(Phase.COMMAND)

    @property
    def blows(self) -> int:
        return (WRAITH_HP - self.wraith_hp) // KNIFE_DAMAGE

    @property
    def mood(self) -> Mood:
        if self.dodge:
            return self.dodge.mood
        if self._progress.hp <= NEARLY_DEAD_HP and not self._memory.ledger.blows:
            return Mood.RELUCTANT
        return self._feeling

    @property
    def wants_talk(self) -> bool:
        """A MERCY has failed, and neither TALK nor FIGHT has followed."""
        return self._feeling is Mood.HESITANT

    @property
    def has_aside(self) -> bool:
        """Whether the intro is showing, and has a remark under it or still to come."""
        return self.phase is Phase.COMMAND and self._remark is not None

    @property
    def typing(self) -> bool:
        """Whether the intro or its remark is still being typed."""
        if self.phase is not Phase.COMMAND:
            return False
        aside_due = self.has_aside and not (self.aside and self.aside.complete)
        return not self._intro.complete or aside_due

    def set_aside(self, text: str) -> None:
        """Show this line under the intro. Call as the Command phase begins."""
        self._remark = text

    def step(self, pad: Pad) -> None:
        if self._wait_for_player(pad):
            return
        self.phase_ticks += 1
        if following := self._tick(pad):
            self._go(following)

    def _wait_for_player(self, pad: Pad) -> bool:
        """PAUSE stops a dodge until the next press. A dodge that starts meanwhile is paused too."""
        if pad.pressed or pad.command:
            self._player_away = Button.PAUSE in pad.pressed
        if self.dodge:
            self.dodge.paused = self._player_away
        return bool(self.dodge and self.dodge.paused)

    def _go(self, phase: Phase) -> None:
        self.phase = phase
        self.phase_ticks: int = 0
        self.line = None
        self.demand(phase)
        self._outbox.append(Fact.PHASE_CHANGED)

    def _tick(self, pad: Pad) -> Phase | None:
        if self.phase is Phase.COMMAND:
            return self._tick_command(pad)
        if self.phase is Phase.DODGE and self.dodge:
            return self._tick_dodge(self.dodge, pad)
        if self.phase is Phase.CRUMBLE:
            return self._tick_crumble()
        finished = self.line.read(pad) if self.line else self.phase_ticks >= PHASE_TICKS[self.phase]
        if not finished:
            return None
        match self.phase:
            case Phase.LINT:
                return Phase.COMMAND
            case Phase.STRIKE if self.wraith_hp == 0:
                return Phase.CRUMBLE
            case Phase.ROLL_AWAY | Phase.FALL:
                return Phase.OVER
        return Phase.DODGE

    def enterCommand(self) -> None:
        self.line = self._intro

    def _tick_command(self, pad: Pad) -> Phase | None:
        onward = bool(pad.pressed & (Button.RIGHT | Button.DOWN))
        back = bool(pad.pressed & (Button.LEFT | Button.UP))
        if onward != back:
            row = list(Command)
            self.command = row[(row.index(self.command) + onward - back) % len(row)]
            self._outbox.append(Fact.CURSOR_MOVED)
        if pad.command:
            self.command = pad.command
        elif Button.CONFIRM not in pad.pressed:
            self._type_intro(pad)
            return None
        elif self.typing and self._revision.confirm_completes_intro:
            (self.aside or self._intro).finish()
            self._type_intro(pad)
            return None

        self._outbox.append(Fact.CONFIRMED)
        match self.command:
            case Command.FIGHT:
                return Phase.STRIKE
            case Command.TALK:
                return Phase.JOKE
            case Command.MERCY:
                return Phase.ROLL_AWAY if self.mercy else Phase.FLINCH
            case Command.ITEM:
                return Phase.EAT if script.BISCUIT in self._progress.inventory else Phase.LINT

    def _type_intro(self, pad: Pad) -> None:
        self._intro.type_next(pad)
        if self._intro.complete and self._remark:
            self.aside = self.aside or Line(self._remark, self._outbox, remembered=True)
            self.aside.type_next(pad)

    def exitCommand(self) -> None:
        self.turn += 1
        self._intro.finish()
        if self.aside:
            self._remark = None  # It has been said.
        self.aside = None

    def enterStrike(self) -> None:
        self.wraith_hp -= KNIFE_DAMAGE
        self._feeling = Mood.ANGRY
        self._outbox.append(Fact.WRAITH_STRUCK)
        if self.wraith_hp > 0:
            self._memory.note(Entry.BLOW)
            return
        self._progress.wraith_defeated = True
        self._progress.inventory.append(script.RUNE)
        self._memory.note(Entry.BLOW, Entry.FATAL_BLOW)
        self._memory.note_outcome(
            Entry.WON_BY_KILLING_AFTER_JOKE if self.mercy else Entry.WON_BY_KILLING
        )

    def enterCrumble(self) -> None:
        self._outbox.append(Fact.WRAITH_CRUMBLED)

    def _tick_crumble(self) -> Phase | None:
        if self.phase_ticks == RUNE_SHOWN_AT:
            self._outbox.append(Fact.RUNE_GAINED)
        return Phase.OVER if self.phase_ticks >= self._revision.crumble_ticks else None

    def enterJoke(self) -> None:
        self.mercy += 1
        self._feeling = Mood.LAUGHING
        self._memory.note(Entry.TALK)
        self.line = Line(script.JOKE, self._outbox)
        self._outbox.append(Fact.WRAITH_LAUGHED)

    def enterFlinch(self) -> None:
        self._feeling = Mood.HESITANT
        self._memory.note(Entry.MERCY)
        self._outbox.append(Fact.WRAITH_FLINCHED)

    def enterRollAway(self) -> None:
        self._progress.wraith_defeated = True
        self._memory.note(Entry.MERCY)
        self._memory.note_outcome(Entry.WON_BY_SPARING)
        self.line = Line(script.ROLLS_AWAY, self._outbox)
        self._outbox.append(Fact.WRAITH_SPARED)

    def enterEat(self) -> None:
        self._progress.inventory.remove(script.BISCUIT)
        self._progress.hp = min(MAX_HP, self._progress.hp + BISCUIT_HP)
        self.line = Line(script.EATEN, self._outbox)
        self._outbox.append(Fact.BISCUIT_EATEN)

    def enterLint(self) -> None:
        self.line = Line(script.LINT, self._outbox)

    def enterDodge(self) -> None:
        mood = self._mood_on_route() if self._revision.wraith_learns else self.mood
        bullets = self._revision.spawn_next(mood, self.blows, self._random, self._shown)
        self.dodge = Dodge(mood, bullets, self._outbox)
        self._outbox.append(Fact.BULLETS_SPAWNED)

    def _mood_on_route(self) -> Mood:
        """The mood of a dodge, given what the wraith remembers of earlier battles."""
        match self._memory.route:
            case Route.RELENTLESS:
                return Mood.VENGEFUL
            case Route.MIXED if self.mood is Mood.LAUGHING:
                return Mood.NERVOUS
            case Route.MERCIFUL if not self.blows and self.mood is not Mood.RELUCTANT:
                return Mood.PLAYFUL
        return self.mood

    def _tick_dodge(self, dodge: Dodge, pad: Pad) -> Phase | None:
        if dodge.step(pad):
            self._progress.hp -= 1
        if self._progress.hp == 0:
            return Phase.FALL
        return Phase.COMMAND if dodge.over else None

    def exitDodge(self) -> None:
        if self.dodge:
            self.last_heart = self.dodge.heart
        self.dodge = None
        self._outbox.append(Fact.BULLETS_CLEARED)

    def enterFall(self) -> None:
        self._memory.note(Entry.DEATH)
        self._outbox.append(Fact.HEART_BROKEN)
