"""The whole game, for a player who reads only the narration and presses keys."""

import os
import re

from scenes.undertale1.rules.remark_picker import TEXTS

MOST_PRESSES = 16


class Listener:
    """Knows the arrows. Every other key, it learns from what it is told."""

    def __init__(self, program):
        self._program = program

    def hear(self, words=""):
        """The next line that has these words in it."""
        return self._program.wait_for_text(words)

    def press(self, key, words=""):
        """Press a key, and return the first line after it that has these words."""
        self._program.key({"Esc": "Escape"}.get(key, key.lower() if len(key) == 1 else key))
        return self.hear(words)

    def press_until(self, key, words):
        for _ in range(MOST_PRESSES):
            if words in (line := self.press(key)):
                return line
        raise AssertionError(f"{key} never led to {words!r}: {self._program.transcript}")

    def use(self, thing):
        """Step through the room's things, walk to this one, and act on it."""
        line = self.press_until(self.next_key, f"{thing}, ")
        if "in reach" not in line:
            line = self.hear(f"{thing}, in reach")
        return self.press(key_in(line, "(?:to|for) "))

    def command(self, name):
        """Wait for the battle's cursor, and give a command."""
        if f"{name}, " not in self.hear(" of 4"):
            self.press_until("Right", f"{name}, ")
        return self.press(self.confirm_key)


def key_in(line, purpose):
    return re.search(rf"(?:^|[.,] )(\w+) {purpose}", line)[1]


def test_both_victories_and_a_line_of_the_memory(start):
    program = start("--narration", "-", "--transcript", os.devnull, "--mute", size=(320, 180))
    player = Listener(program)
    confirm = player.confirm_key = key_in(player.hear("launcher"), "chooses")

    player.press_until("Down", "Options")
    back = key_in(player.press(confirm, "goes back"), "goes back")
    player.press("Up", "General tab")
    player.press_until("Right", "Access tab")
    player.press(confirm, "open")
    player.press_until("Down", "Assist, off")
    player.press(confirm, "Assist, on")
    player.press(back, "launcher")
    player.press("Up")
    player.press_until("Left", "Play Undertale1")

    title = player.press(confirm, "The save file that should not exist")
    meadow = player.press(key_in(title, "start"), "Mourning Meadow")
    player.next_key = key_in(meadow, "walks to the next thing")

    assert "Pebble Wraith HP 28 of 28" in player.use("Pebble Wraith")
    assert "mountain joke" in player.command("Talk")
    player.press_until(confirm, "Dodge")
    assert "rolls away" in player.command("Mercy")
    assert "A track leads away" in player.press_until(confirm, "Your afterimage")

    assert "see who notices" in player.press(back, "launcher")
    player.press(confirm, "Mourning Meadow")
    meadow = player.use("Your afterimage")
    player.use(re.search(r"\. ([\w ]+), [\w ]+, has news", meadow)[1])
    remembered = player.press_until(confirm, ", remembering: ").split(": ", 1)[1]
    assert any(remembered.startswith(text) for text in TEXTS.values())
    player.press_until(confirm, "End of talk")

    assert "glad to see you" in player.use("Pebble Wraith")
    for hp in (21, 14, 7, 0):
        assert f"Wraith HP {hp} of 28" in player.command("Fight")
    player.hear("Cracked Rune")
    player.hear("Rubble lies where the wraith sat")
    assert (program.close(), program.stderr) == (0, "")
