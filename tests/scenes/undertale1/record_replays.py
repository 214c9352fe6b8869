"""Records a run of each kind under the current revision of the rules:

python -m tests.scenes.undertale1.record_replays

It never replaces a file. A replay that has stopped playing means that a rule has changed, and the
change needs a new revision in rules/revisions.py. Version 1.0 itself recorded those in replays/.
"""

from pathlib import Path

from scenes.undertale1.replay import Recording
from scenes.undertale1.rules import world
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.rules.revisions import CURRENT
from scenes.undertale1.storage.replay_file import write_replay
from tests.scenes.undertale1.player import LEDGERS, MemorySlot, Player

FOLDER = Path(__file__).parent / "replays"
FIGHT, TALK, MERCY, ITEM = Command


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
    **dict.fromkeys(LEDGERS, on_a_route),
}


def record_missing(folder):
    folder.mkdir(exist_ok=True)
    for seed, (name, play) in enumerate(RUNS.items()):
        if not (path := folder / f"{name}.json").exists():
            slot = MemorySlot(Progress(hp=3) if name == "death" else None)
            recording = Recording(seed, slot, Memory(LEDGERS.get(name, Ledger())))
            play(Player(recording))
            write_replay(path, recording.replay)


if __name__ == "__main__":
    record_missing(FOLDER / f"revision-{CURRENT.number}")
