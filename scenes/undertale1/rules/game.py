"""The game's screens, as one state machine. `step` plays a tick."""

from collections.abc import Callable
from enum import StrEnum
from random import Random

from direct.fsm.FSM import FSM

from scenes.undertale1.rules import world
from scenes.undertale1.rules.battle import Battle, Phase
from scenes.undertale1.rules.circumstances import battle_circumstances
from scenes.undertale1.rules.conversations import Conversations
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.last_word import LastWord, Stage
from scenes.undertale1.rules.ledger import Entry
from scenes.undertale1.rules.line import Line
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Pad
from scenes.undertale1.rules.progress import MAX_HP, Loaded, Progress, Slot
from scenes.undertale1.rules.remark_picker import Review
from scenes.undertale1.rules.remarks import Topic
from scenes.undertale1.rules.revisions import CURRENT, Revision
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.talk import Talk
from scenes.undertale1.rules.walker import Facing, Walker
from scenes.undertale1.rules.world import Room, Thing

TICKS_PER_SECOND = 60
FLASH_TICKS = 120
FOOTSTEP_TICKS = 14
INTACT_SLOTS = {Flash.LOADED: Entry.SAVE_SEEN, Flash.NO_SAVE: Entry.SAVE_MISSING}


class Screen(StrEnum):
    TITLE = "Title"
    ARCHIVE = "Archive"
    EXPLORE = "Explore"
    DIALOGUE = "Dialogue"
    MENU = "Menu"
    BATTLE = "Battle"


class Game(FSM):
    def __init__(
        self,
        seed: int,
        slot: Slot,
        memory: Memory,
        revision: Revision = CURRENT,
        review: Review = lambda ids: ids,
    ) -> None:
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
        self._last_in_reach: Thing | None = None
        self._flash_ticks_left = 0
        self._revision = revision
        self._formations_shown: list[str] = []

        self.memory = memory
        self.conversations = Conversations(memory, revision, review, self._outbox)
        self.progress = Progress()
        self.saved: Progress | None = None  # What the slot held when it was last read.
        self.walker = Walker(self.progress, revision=revision)
        self.talk: Talk | None = None
        self.last_word: LastWord | None = None
        self.just_heard_last_word = False  # True from its end until the player leaves the room.
        self.line: Line | None = None  # In the dialogue box.
        self.battle: Battle | None = None
        self.flash: Flash | None = None
        self.knocked = False  # The player has tried the dark portal, and is still beside it.
        self.knock_remark: str | None = None  # Shown while `knocked`. It does not stop play.
        self.touched: Thing | None = None  # The scenery that was acted on last.
        self.ticks = 0
        self._go(Screen.TITLE)

    @property
    def things(self) -> tuple[Thing, ...]:
        """All that is in the room now, the afterimage included."""
        return self.walker.things

    @property
    def afterimage_key(self) -> Button | None:
        """The button that goes back to before the victory, while the afterimage is there."""
        if world.AFTERIMAGE not in self.things:
            return None
        return Button.LOAD if self.saved and not self.saved.wraith_defeated else Button.CONFIRM

    @property
    def can_go_back(self) -> bool:
        """Whether the player has won, and has never undone a victory."""
        return self.memory.ledger.standing is not None and not self.memory.ledger.awake

    @property
    def must_go_back(self) -> bool:
        """Whether undoing the victory is the next step towards the door's last word."""
        ledger = self.memory.ledger
        return self.progress.wraith_defeated and not (ledger.door_is_ready or ledger.at_rest)

    @property
    def door_is_ready(self) -> bool:
        return self.conversations.door_is_ready

    @property
    def music_is_off(self) -> bool:
        """Whether the music is off for the door's last word."""
        return bool(self.last_word and self.last_word.is_silent)

    @property
    def is_at_rest(self) -> bool:
        """Whether the last word on the current route has reached its NAME stage, or is over."""
        word = self.last_word
        return self.memory.ledger.at_rest or bool(word and word.stage >= Stage.NAME)

    def has_news(self, thing: Thing) -> bool:
        return self.conversations.has_news(thing, self.progress.outcome)

    def step(self, pad: Pad) -> list[Fact]:
        """Play one tick, and return the facts that it produced."""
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
        if self._revision.title_checks_slot:
            self.saved = self._slot.load().progress

    def _tick_title(self, pad: Pad) -> Screen | None:
        if Button.CONFIRM in pad.pressed:
            self._restart()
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
        self._walk(pad)
        if Button.CONFIRM in pad.pressed:
            return self._interact(self.walker.in_reach)
        if Button.MENU in pad.pressed:
            return self._confirm(Screen.MENU)
        return self._save_or_load(pad)

    def _walk(self, pad: Pad) -> None:
        walker = self.walker
        was_blocked = walker.blocked
        walker.walk(pad.direction)
        if walker.blocked and not was_blocked:
            self._outbox.append(Fact.BUMPED)
        if walker.steps % FOOTSTEP_TICKS == 1:
            self._outbox.append(Fact.FOOTSTEP)
        if walker.steps and (thing := walker.in_reach) is not self._last_in_reach:
            self._last_in_reach, self.knocked = thing, False
            if thing:
                self._outbox.append(Fact.CAME_INTO_REACH)

    def _interact(self, thing: Thing | None) -> Screen | None:
        if thing is world.WRAITH:
            return self._confirm(Screen.BATTLE)
        if thing is world.AFTERIMAGE:
            return self._load() if self.afterimage_key is Button.LOAD else self._restart()
        if thing is world.DARK_PORTAL and not self.knocked:
            self.knocked = True
            self.knock_remark = self.conversations.remark(Topic.DARK_PORTAL, self.progress.outcome)
            self._show(Flash.SEALED, Fact.REFUSED)
            return None
        if thing and thing.leads_to:
            return self._use_portal(*thing.leads_to)

        if self.progress.room is Room.SEALED_DARK:
            self._show(Flash.WALL, Fact.REFUSED)
        elif thing and thing.scenery:
            self.touched = thing
            self._outbox.append(Fact.SCENERY_TOUCHED)
        return self._talk_to(thing) if thing else None

    def _use_portal(self, room: Room, spot: Point) -> Screen:
        if room is Room.SEALED_DARK:
            spot = self._revision.sealed_dark_arrival
        self._arrive(room, spot, Facing.RIGHT if spot.x < world.START.x else Facing.LEFT)
        self._outbox.append(Fact.PORTAL_USED)
        return Screen.EXPLORE

    def _arrive(self, room: Room, spot: Point, facing: Facing = Facing.DOWN) -> None:
        self.progress.room, self.progress.position = room, spot
        won_here = room is Room.MEADOW and self.progress.wraith_defeated
        afterimage = won_here and self.memory.enabled and self._revision.afterimage
        self.walker = Walker(self.progress, facing, self._revision, afterimage)
        self.flash = None
        self._last_in_reach, self.knocked = self.walker.in_reach, False
        self.just_heard_last_word = False
        self._outbox.append(Fact.ROOM_ENTERED)

    # Dialogue and the menu

    def _talk_to(self, thing: Thing) -> Screen | None:
        if thing is world.DOOR and self.door_is_ready:
            self.last_word = LastWord(self._begin_talk)
        elif topic := self.conversations.topic_of(thing):
            self.talk = self._begin_talk(topic)
        if not (self.talk or self.last_word):
            return None
        self.walker.face(thing)
        return self._confirm(Screen.DIALOGUE)

    def _begin_talk(self, topic: Topic) -> Talk | None:
        return self.conversations.begin_talk(topic, self.progress.outcome)

    def enterDialogue(self) -> None:
        self.line = self.talk.line if self.talk else None

    def _tick_dialogue(self, pad: Pad) -> Screen | None:
        if self.last_word:
            over = self.last_word.step(pad)
            self.talk = self.last_word.talk
            if over:
                self.memory.note_last_word()
                self.just_heard_last_word = True
        else:
            over = self.talk is None or self.talk.step(pad)
        self.line = self.talk.line if self.talk else None
        return Screen.EXPLORE if over else None

    def exitDialogue(self) -> None:
        self.talk = self.line = self.last_word = None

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
        self.saved = self.progress.copy()
        self.memory.settle()
        self.memory.note_save(Entry.SAVE_SEEN)
        self._show(Flash.WRITTEN, Fact.SAVED)

    def _load(self) -> Screen | None:
        flash, progress = self._read_slot()
        if progress is None:
            self._show(flash, Fact.REFUSED)
            return None
        self._continue_from(progress, flash, Entry.UNDONE_BY_LOAD)
        self._show(flash, Fact.LOADED)
        return Screen.EXPLORE

    def _restart(self) -> Screen:
        self._continue_from(Progress(), self._read_slot().flash, Entry.UNDONE_BY_RESTART)
        return Screen.EXPLORE

    def _read_slot(self) -> Loaded:
        loaded = self._slot.load()
        self.saved = loaded.progress and loaded.progress.copy()
        self.memory.note_save(INTACT_SLOTS.get(loaded.flash, Entry.SAVE_DAMAGED))
        return loaded

    def _continue_from(self, progress: Progress, slot_state: Flash, undoing: Entry) -> None:
        was_awake = self.memory.ledger.awake
        # Going back because of a damaged save does not count as undoing a victory.
        chosen = slot_state in INTACT_SLOTS
        self.memory.note_return(progress.outcome, undoing if chosen else Entry.LOST_TO_DAMAGE)
        if self.screen is not Screen.TITLE and self.progress.outcome and not progress.outcome:
            self._outbox.append(Fact.REWOUND)
        if self.memory.ledger.awake and not was_awake:
            self._outbox.append(Fact.MEMORY_WOKE)
        self.progress = progress
        self._arrive(progress.room, progress.position)

    # Battle

    def enterBattle(self) -> None:
        self.flash = None
        self._outbox.append(Fact.BATTLE_BEGUN)
        self.battle = Battle(
            self.progress,
            self.memory,
            self._random,
            self._outbox,
            self._revision,
            self._formations_shown,
        )
        self._remark_on(self.battle)

    def _remark_on(self, battle: Battle) -> None:
        now = battle_circumstances(battle, self.progress.hp)
        if text := self.conversations.remark(Topic.BATTLE, None, now):
            battle.set_aside(text)

    def _tick_battle(self, pad: Pad) -> Screen | None:
        if battle := self.battle:
            before = battle.phase
            battle.step(pad)
            if battle.phase is Phase.COMMAND and before is not Phase.COMMAND:
                self._remark_on(battle)
            if battle.phase is not Phase.OVER:
                return None
        if self.progress.wraith_defeated:
            self._arrive(Room.MEADOW, self.progress.position, self.walker.facing)
            return Screen.EXPLORE
        self.progress.hp = MAX_HP
        self._arrive(Room.MEADOW, world.BESIDE_SIGN)
        self.talk = self._begin_talk(Topic.WAKING)
        return Screen.DIALOGUE

    def exitBattle(self) -> None:
        if self.battle:
            self.battle.cleanup()
        self.battle = None
