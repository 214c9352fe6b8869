"""Plays the rules with no window, through nothing but the Pad."""

from itertools import groupby

from scenes.undertale1.rules import world
from scenes.undertale1.rules.battle import Phase
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Game, Screen
from scenes.undertale1.rules.ledger import Entry, Ledger
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.rules.progress import Loaded, Progress
from scenes.undertale1.rules.script import Flash
from tests.scenes.undertale1.solver import safe_path

PATIENCE = 2000  # ticks
UNDO_A_KILL = (Entry.BLOW, Entry.WON_BY_KILLING, Entry.UNDOING_A_KILL, Entry.UNDONE_BY_RESTART)
UNDO_A_SPARE = (Entry.WON_BY_SPARING, Entry.UNDOING_A_SPARE, Entry.UNDONE_BY_RESTART)
LEDGERS = {
    "merciful": Ledger().after(*UNDO_A_SPARE),
    "mixed": Ledger().after(*UNDO_A_KILL),
    "relentless": Ledger().after(*UNDO_A_KILL * 2),
}


class MemorySlot:
    def __init__(self, progress=None):
        self.progress = progress

    def save(self, progress):
        self.progress = progress.copy()
        return True

    def load(self):
        return Loaded(
            Flash.LOADED if self.progress else Flash.NO_SAVE, self.progress and self.progress.copy()
        )


class Player:
    """Plays a Game, or anything with a `game` and a `step`, such as a Recording."""

    def __init__(self, subject=None, seed=1, slot=None, ledger=None, assist=False):
        """With `assist` it sits out each dodge unhurt, which is quicker than finding a path."""
        self.assist = assist
        subject = subject or Game(seed, slot or MemorySlot(), Memory(ledger or Ledger()))
        self.game = getattr(subject, "game", subject)
        self._step = subject.step
        self.facts = []
        self.lines = []  # everything that was typed out
        self.remarks = []  # the ids of the remarks in the dialogue box

    @classmethod
    def loaded(cls, seed=1, **progress):
        """A player who has just loaded a save."""
        return cls(seed=seed, slot=MemorySlot(Progress(**progress))).press(Button.MENU)

    @property
    def battle(self):
        return self.game.battle

    @property
    def progress(self):
        return self.game.progress

    def step(self, pad):
        facts = self._step(pad)
        self.facts += facts
        if Fact.LINE_BEGUN in facts:
            line = (self.battle.aside or self.battle.line) if self.battle else self.game.line
            self.lines.append(line.text)
            if line.remembered and (talk := self.game.talk):
                self.remarks.append(talk.lines[talk.number].id)
        return self

    def press(self, *buttons):
        for button in buttons:
            self.step(Pad(pressed=button))
        return self

    def hold(self, buttons, ticks):
        pad = Pad(held=buttons)
        for _ in range(ticks):
            self.step(pad)
        return self

    def wait(self, ticks):
        return self.hold(Button.NONE, ticks)

    def until(self, condition, act=None):
        for _ in range(PATIENCE):
            if condition():
                return self
            act() if act else self.wait(1)
        raise AssertionError("the game never got there")

    def start(self):
        """Begin a new run, from wherever the game is."""
        return self.press(Button.TITLE, Button.CONFIRM)

    def walk_to(self, thing):
        """Along the clear middle of the room, then up or down to it."""
        self.read_on()
        self._walk(1, world.START.y, thing)
        self._walk(0, thing.centre.x, thing)
        self._walk(1, thing.centre.y, thing)
        assert self.game.walker.in_reach is thing
        return self

    def _walk(self, axis, goal, thing):
        less, more = ((Button.LEFT, Button.RIGHT), (Button.UP, Button.DOWN))[axis]
        self.until(
            lambda: (
                abs(self.progress.position[axis] - goal) < 2 or self.game.walker.in_reach is thing
            ),
            lambda: self.hold(more if self.progress.position[axis] < goal else less, 1),
        )

    def use(self, thing):
        return self.walk_to(thing).press(Button.CONFIRM)

    def talk_to(self, person):
        """Go there, by portal if need be, hear them out, and return their lines."""
        if person is world.DOOR and person not in self.game.things:
            self.enter_the_dark()
        elif person not in self.game.things:
            self.go_to_meadow()
            if person is world.VENDOR:
                self.use(world.TRADING_PORTAL)
        before = len(self.lines)
        self.use(person).read_on()
        return self.lines[before:]

    def hear_out(self, person):
        """Talk once, and again for as long as there is news. Returns the remarks' ids."""
        before = len(self.remarks)
        self.talk_to(person)
        while self.game.has_news(person):
            self.talk_to(person)
        return self.remarks[before:]

    def go_to_meadow(self):
        ways = {world.Room.PLAZA: world.MEADOW_PORTAL, world.Room.SEALED_DARK: world.RIFT}
        return self.use(ways[self.progress.room]) if self.progress.room in ways else self

    def enter_the_dark(self):
        return self.go_to_meadow().use(world.DARK_PORTAL).press(Button.CONFIRM)

    def read_on(self):
        return self.until(
            lambda: self.game.screen is not Screen.DIALOGUE, lambda: self.press(Button.CONFIRM)
        )

    def meet_wraith(self):
        return self.go_to_meadow().use(world.WRAITH)

    def choose(self, command):
        self.until(lambda: self.battle.command is command, lambda: self.press(Button.RIGHT))
        self.until(lambda: not self.battle.typing, lambda: self.press(Button.CONFIRM))
        return self.press(Button.CONFIRM)

    def reach_dodge(self):
        """Get through a command's message or beat, to whatever follows it."""
        return self.until(
            lambda: not self.battle or self.battle.phase in (Phase.COMMAND, Phase.DODGE),
            lambda: self.press(Button.CONFIRM if self.battle.line else Button.NONE),
        )

    def dodge(self):
        if self.assist:
            pad = Pad(assist=True)
            return self.until(lambda: not self.battle.dodge, lambda: self.step(pad))
        path = safe_path(self.battle.dodge.bullets)
        assert path, "there is no way through"
        for button, ticks in groupby(path):
            self.hold(button, len(list(ticks)))
        return self

    def stand_still(self):
        return self.until(lambda: not self.battle or self.battle.phase is Phase.COMMAND)

    def turns(self, *commands):
        """Give each command, and get through its dodge unhurt."""
        for command in commands:
            self.choose(command).reach_dodge()
            if self.battle and self.battle.dodge:
                self.dodge()
        return self

    def kill(self, *first):
        return self.meet_wraith().turns(*first, *[Command.FIGHT] * 4)

    def spare(self):
        return self.meet_wraith().turns(Command.TALK, Command.MERCY)

    def die(self):
        """Strike once, so that it holds nothing back, then stand there until it is over."""
        if not self.battle:
            self.meet_wraith().turns(Command.FIGHT)
        return self.until(
            lambda: not self.battle, lambda: self.choose(Command.TALK).reach_dodge().stand_still()
        )
