"""Spares the wraith from a script, with no window: python -m docs.examples.play_the_rules"""

from pathlib import Path
from tempfile import TemporaryDirectory

from scenes.undertale1.rules import world
from scenes.undertale1.rules.battle import Phase
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.game import Game
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.memory import Memory
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.storage.save_file import SaveFile

CONFIRM = Pad(pressed=Button.CONFIRM)


def tick(game: Game, pad: Pad) -> None:
    """A Pad is all that goes into the rules. Facts come out, and the Game has their details."""
    facts = game.step(pad)
    if Fact.LINE_BEGUN in facts and game.battle and game.battle.line:
        print(game.battle.line.text)
    if Fact.HEART_HIT in facts:
        print(f"  Hit. {game.progress.hp} HP left.")


with TemporaryDirectory() as folder:
    # The slot is where the game saves. The ledger is what it remembers of earlier runs: nothing.
    game = Game(seed=1, slot=SaveFile(Path(folder)), memory=Memory(Ledger()))
    tick(game, CONFIRM)  # START
    while game.walker.in_reach is not world.WRAITH:  # The walker is the player in a room.
        tick(game, Pad(held=Button.DOWN))
    tick(game, CONFIRM)

    commands = [Command.TALK, Command.MERCY]
    while game.battle:
        if game.battle.phase is Phase.COMMAND:
            tick(game, Pad(command=commands.pop(0)))
        else:
            tick(game, CONFIRM)  # Reads on, and stands still through the dodge.
    print(f"It was {game.progress.outcome}, after {game.ticks} ticks.")
