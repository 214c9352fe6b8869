"""Records a run of each kind under the current revision of the rules:

python -m tests.scenes.undertale1.record_replays

It never replaces a file. A replay that has stopped playing means that a rule has changed, and the
change needs a new revision in rules/revisions.py. Version 1.0 itself recorded those in replays/.
"""

from pathlib import Path

from scenes.undertale1.replay import Recording
from scenes.undertale1.rules import world
from scenes.undertale1.rules.battle import Phase
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.rules.revisions import CURRENT
from scenes.undertale1.storage.replay_file import write_replay
from tests.scenes.undertale1.player import LEDGERS, MemorySlot, Player

FOLDER = Path(__file__).parent / "replays"
FIGHT, TALK, MERCY, ITEM = Command


class Reader(Player):
    """Waits a second or two before each Confirm, so that some lines are complete and some not."""

    def press(self, *buttons):
        for button in buttons:
            if button is Button.CONFIRM and (self.game.line or (self.battle and self.battle.line)):
                self.wait(60 + 25 * (len(self.lines) % 5))
            super().press(button)
        return self

    def choose(self, command):
        self.until(lambda: self.battle.command is command, lambda: self.press(Button.RIGHT))
        return self.until(
            lambda: self.battle.phase is not Phase.COMMAND, lambda: self.press(Button.CONFIRM)
        )


def at_a_readers_pace(player):
    player.assist = True
    player.start().kill().talk_to(world.PEL)
    player.talk_to(world.GRAVES)
    player.use(world.AFTERIMAGE).use(world.PEL)
    player.until(lambda: player.game.talk.can_leave, lambda: player.press(Button.CONFIRM))
    player.press(Button.MENU).meet_wraith().turns(MERCY, TALK, MERCY).talk_to(world.DOOR)


def mercy(player):
    player.start().meet_wraith().turns(MERCY, TALK, MERCY)


def reload(player):
    player.start().press(Button.SAVE).spare().press(Button.LOAD).talk_to(world.PEL)


def rooms(player):
    player.press(Button.SAVE, Button.CONFIRM).start().talk_to(world.VENDOR)
    player.enter_the_dark().press(Button.MENU)


def afterimage(player):
    player.assist = True
    player.start().kill().use(world.AFTERIMAGE).talk_to(world.PEL)
    player.press(Button.CONFIRM).hold(Button.CONFIRM, 90).read_on()


def on_a_route(player):
    player.start().meet_wraith().turns(TALK, TALK, TALK, MERCY).talk_to(world.DOOR)


RUNS = {
    "fight": lambda player: player.start().kill(ITEM),
    "mercy": mercy,
    "death": lambda player: player.press(Button.MENU).die(),
    "reload": reload,
    "rooms": rooms,
    "afterimage": afterimage,
    "reader": at_a_readers_pace,
    **dict.fromkeys(LEDGERS, on_a_route),
}


def record_missing(folder):
    folder.mkdir(exist_ok=True)
    for seed, (name, play) in enumerate(RUNS.items()):
        if not (path := folder / f"{name}.json").exists():
            slot = MemorySlot(Progress(hp=3) if name == "death" else None)
            recording = Recording(seed, slot, Memory(LEDGERS.get(name, Ledger())))
            play((Reader if name == "reader" else Player)(recording))
            write_replay(path, recording.replay)


if __name__ == "__main__":
    record_missing(FOLDER / f"revision-{CURRENT.number}")
