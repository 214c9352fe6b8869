"""The game's screens, as one state machine. `step` plays a tick."""

from collections.abc import Callable
from enum import StrEnum
from random import Random

from direct.fsm.FSM import FSM

from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.battle import Battle, Phase
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.ledger import Entry
from scenes.undertale1.rules.line import Line
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.rules.progress import MAX_HP, Loaded, Progress, Slot
from scenes.undertale1.rules.script import Flash, Speaker
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.walker import Facing, Walker
from scenes.undertale1.rules.world import Room

TICKS_PER_SECOND = 60
FLASH_TICKS = 120
INTACT_SLOTS = {Flash.LOADED: Entry.SAVE_SEEN, Flash.NO_SAVE: Entry.SAVE_MISSING}


class Screen(StrEnum):
    TITLE = "Title"
    ARCHIVE = "Archive"
    EXPLORE = "Explore"
    DIALOGUE = "Dialogue"
    MENU = "Menu"
    BATTLE = "Battle"


class Game(FSM):
    def __init__(self, seed: int, slot: Slot, memory: Memory) -> None:
        super().__init__("Undertale1")
        self.defaultTransitions = {
            "Off": [Screen.TITLE],
            Screen.TITLE: [Screen.ARCHIVE, Screen.EXPLORE],
            Screen.ARCHIVE: [Screen.TITLE],
            Screen.EXPLORE: [
                Screen.EXPLORE,
                Screen.DIALOGUE,
                Screen.MENU,
                Screen.BATTLE,
                Screen.TITLE,
            ],
            Screen.DIALOGUE: [Screen.EXPLORE, Screen.TITLE],
            Screen.MENU: [Screen.EXPLORE, Screen.TITLE],
            Screen.BATTLE: [Screen.EXPLORE, Screen.DIALOGUE, Screen.TITLE],
        }
        self._ticks_by_screen: dict[Screen, Callable[[Pad], Screen | None]] = {
            Screen.TITLE: self._tick_title,
            Screen.ARCHIVE: self._tick_archive,
            Screen.EXPLORE: self._tick_explore,
            Screen.DIALOGUE: self._tick_dialogue,
            Screen.MENU: self._tick_menu,
            Screen.BATTLE: self._tick_battle,
        }
        self._random = Random(seed)
        self._slot = slot
        self._outbox: list[Fact] = []
        self._knocked = False  # On the dark portal, without having walked away since.
        self._flash_ticks_left = 0
        self._speaker = Speaker.NARRATOR
        self._lines_left: list[str] = []

        self.memory = memory
        self.progress = Progress()
        self.walker = Walker(self.progress)
        self.line: Line | None = None  # In the dialogue box.
        self.battle: Battle | None = None
        self.flash: Flash | None = None
        self.ticks = 0
        self._go(Screen.TITLE)

    def step(self, pad: Pad) -> list[Fact]:
        """Play one tick, and hand over what happened in it."""
        self.ticks += 1
        self._flash_ticks_left = max(0, self._flash_ticks_left - 1)
        if not self._flash_ticks_left:
            self.flash = None

        if Button.TITLE in pad.pressed and self.screen is not Screen.TITLE:
            self._go(Screen.TITLE)
        elif following := self._ticks_by_screen[self.screen](pad):
            self._go(following)

        facts = self._outbox.copy()
        self._outbox.clear()
        return facts

    def _go(self, screen: Screen) -> None:
        self.screen = screen
        self.walker.steps = 0
        self.demand(screen)
        self._outbox.append(Fact.SCREEN_CHANGED)

    def _confirm(self, screen: Screen) -> Screen:
        self._outbox.append(Fact.CONFIRMED)
        return screen

    def _show(self, flash: Flash, sound: Fact) -> None:
        self.flash, self._flash_ticks_left = flash, FLASH_TICKS
        self._outbox += [Fact.FLASHED, sound]

    # Title and archive

    def enterTitle(self) -> None:
        self.flash = None

    def _tick_title(self, pad: Pad) -> Screen | None:
        if Button.CONFIRM in pad.pressed:
            self._take_up(Progress(), self._look_in_slot().flash, Entry.UNDONE_BY_RESTART)
            return self._confirm(Screen.EXPLORE)
        if Button.MENU in pad.pressed:
            return self._load()
        if Button.SAVE in pad.pressed:
            return self._confirm(Screen.ARCHIVE)
        return None

    def enterArchive(self) -> None:
        self.flash = None

    def _tick_archive(self, pad: Pad) -> Screen | None:
        return self._confirm(Screen.TITLE) if Button.CONFIRM in pad.pressed else None

    # The field

    def _tick_explore(self, pad: Pad) -> Screen | None:
        self.walker.walk(pad.direction)
        if self._knocked and self.walker.in_reach is not world.DARK_PORTAL:
            self._knocked = False
        if Button.CONFIRM in pad.pressed:
            return self._interact()
        if Button.MENU in pad.pressed:
            return self._confirm(Screen.MENU)
        return self._save_or_load(pad)

    def _interact(self) -> Screen | None:
        thing = self.walker.in_reach
        if thing is world.WRAITH:
            return self._confirm(Screen.BATTLE)
        if thing is world.DARK_PORTAL and not self._knocked:
            self._knocked = True
            self._show(Flash.SEALED, Fact.REFUSED)
        elif thing and thing.leads_to:
            room, spot = thing.leads_to
            self._arrive(room, spot, Facing.RIGHT if spot == world.WEST_ARRIVAL else Facing.LEFT)
            self._outbox.append(Fact.PORTAL_USED)
            return Screen.EXPLORE
        elif thing and thing.speaker:
            self.walker.face(thing)
            remark = self.memory.remark(thing.speaker, self.progress.outcome)
            self._speaker = thing.speaker
            self._lines_left = [*script.TALKS[thing.speaker], *([remark] if remark else [])]
            return self._confirm(Screen.DIALOGUE)
        elif self.progress.room is Room.SEALED_DARK:
            self._show(Flash.WALL, Fact.REFUSED)
        return None

    def _arrive(self, room: Room, spot: Point, facing: Facing = Facing.DOWN) -> None:
        self.progress.room, self.progress.position = room, spot
        self.walker = Walker(self.progress, facing)
        self.flash = None
        self._knocked = False
        self._outbox.append(Fact.ROOM_ENTERED)

    def enterDialogue(self) -> None:
        self._begin_line()

    def _tick_dialogue(self, pad: Pad) -> Screen | None:
        if self.line and self.line.read(pad):
            if not self._lines_left:
                return Screen.EXPLORE
            self._begin_line()
        return None

    def _begin_line(self) -> None:
        self.line = Line(self._lines_left.pop(0), self._outbox, self._speaker)

    def exitDialogue(self) -> None:
        self.line = None

    def _tick_menu(self, pad: Pad) -> Screen | None:
        if pad.pressed & (Button.CONFIRM | Button.MENU):
            return self._confirm(Screen.EXPLORE)
        return self._save_or_load(pad)

    # Saving and loading

    def _save_or_load(self, pad: Pad) -> Screen | None:
        if Button.SAVE in pad.pressed:
            self._save()
        elif Button.LOAD in pad.pressed:
            return self._load()
        return None

    def _save(self) -> None:
        if not self._slot.save(self.progress):
            self._show(Flash.NOT_WRITTEN, Fact.REFUSED)
            return
        self.memory.settle()
        self.memory.note_save(Entry.SAVE_SEEN)
        self._show(Flash.WRITTEN, Fact.SAVED)

    def _load(self) -> Screen | None:
        flash, progress = self._look_in_slot()
        if progress is None:
            self._show(flash, Fact.REFUSED)
            return None
        self._take_up(progress, flash, Entry.UNDONE_BY_LOAD)
        self._show(flash, Fact.LOADED)
        return Screen.EXPLORE

    def _look_in_slot(self) -> Loaded:
        loaded = self._slot.load()
        self.memory.note_save(INTACT_SLOTS.get(loaded.flash, Entry.SAVE_DAMAGED))
        return loaded

    def _take_up(self, progress: Progress, slot_state: Flash, undoing: Entry) -> None:
        # Going back is no choice of the player's when their save has failed them.
        chosen = slot_state in INTACT_SLOTS
        self.memory.note_return(progress.outcome, undoing if chosen else Entry.LOST_TO_DAMAGE)
        self.progress = progress
        self._arrive(progress.room, progress.position)

    # Battle

    def enterBattle(self) -> None:
        self.flash = None
        self._outbox.append(Fact.BATTLE_BEGUN)
        self.battle = Battle(self.progress, self.memory, self._random, self._outbox)

    def _tick_battle(self, pad: Pad) -> Screen | None:
        if self.battle:
            self.battle.step(pad)
            if self.battle.phase is not Phase.OVER:
                return None
        if self.progress.wraith_defeated:
            self._arrive(Room.MEADOW, self.progress.position, self.walker.facing)
            return Screen.EXPLORE
        self.progress.hp = MAX_HP
        self._arrive(Room.MEADOW, world.BESIDE_SIGN)
        self._speaker, self._lines_left = Speaker.NARRATOR, [script.WAKE]
        return Screen.DIALOGUE

    def exitBattle(self) -> None:
        if self.battle:
            self.battle.cleanup()
        self.battle = None
