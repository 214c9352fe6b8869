"""Records the runs in replays/ afresh. Use it only after changing the rules on purpose:

python -m tests.scenes.undertale1.record_replays
"""

from pathlib import Path

from scenes.undertale1.replay import Recording
from scenes.undertale1.rules import world
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.storage.replay_file import write_replay
from tests.scenes.undertale1.player import MemorySlot, Player

FOLDER = Path(__file__).parent / "replays"


def mercy(player):
    player.start().meet_wraith().turns(Command.MERCY, Command.TALK, Command.MERCY)


def reload(player):
    player.start().press(Button.SAVE).spare().press(Button.LOAD).talk_to(world.PEL)


def rooms(player):
    player.press(Button.SAVE, Button.CONFIRM).start().talk_to(world.VENDOR)
    player.use(world.MEADOW_PORTAL).use(world.DARK_PORTAL).press(Button.CONFIRM, Button.MENU)


RUNS = {
    "fight": lambda player: player.start().kill(Command.ITEM),
    "mercy": mercy,
    "death": lambda player: player.press(Button.MENU).die(),
    "reload": reload,
    "rooms": rooms,
}

if __name__ == "__main__":
    for seed, (name, play) in enumerate(RUNS.items()):
        slot = MemorySlot(Progress(hp=3) if name == "death" else None)
        recording = Recording(seed, slot, Memory(Ledger()))
        play(Player(recording))
        write_replay(FOLDER / f"{name}.json", recording.replay)
