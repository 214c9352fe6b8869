"""A battle and a drag, with real keys and a real pointer."""

from scenes.undertale1.rules import script


def win_by_mercy(program):
    """The program must have been started with `undertale1 --transcript -` and instant text."""
    program.wait_for_text("START")
    program.key("z", *["Down"] * 20, "Return")  # Each tap is a step, and the wraith stops the rest.
    program.wait_for_text(script.INTRO)
    program.key("Right", "z")
    program.wait_for_text(script.JOKE)
    program.key("z", "z")  # A spare press does nothing in a dodge.
    program.wait_for_text(script.DODGE)
    program.wait_for_text(script.INTRO)
    program.key("Right", "z")
    program.wait_for_text(script.ROLLS_AWAY)


def drag_him_round(program):
    """The program must have been started with `split-soul --narration -`."""
    width, height = program.size
    program.wait_for_text("Split Soul")
    program.move(width * 0.1, height * 0.5)
    program.mouse_down()
    program.wait_until(lambda: len(program.transcript) > 1, "the spin to stop")
    stopped = len(program.transcript)
    program.move(width * 0.9, height * 0.5)
    program.wait_until(lambda: len(program.transcript) > stopped, "him to turn")
    program.mouse_up()
