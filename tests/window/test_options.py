"""Options, from the screen to settings.toml to the game."""

from config.actions import Action
from config.settings import Settings
from config.settings_file import load_settings

PAGE = (1160, 720)  # In a window of this size, a menu's units are pixels.
OPEN_OPTIONS = ("Down", "z")


def stored(program):
    return load_settings(program.data_dir / "settings.toml")[0]


def test_the_keyboard_changes_each_option(start):
    program = start()
    program.key(*OPEN_OPTIONS, "Left", "Down", "Left", "Left", "Down", *["Left"] * 7)
    program.key("Down", "z", "Down", "Return", "Down", "z", "Down", "Down", "z", "z")
    wanted = Settings(90, 80, 50, True, True, scaling="fill", renderer="lite")
    program.wait_until(lambda: stored(program) == wanted, "the options")


def test_the_pointer_drags_a_slider_and_picks_a_choice(start):
    program = start(size=PAGE)
    launcher = program.screenshot()
    program.click(900, 650)
    program.wait_until(
        lambda: program.screenshot().getpixel((500, 188)) == (43, 115, 255), "Options"
    )
    assert program.screenshot() != launcher
    program.move(456, 188)
    program.mouse_down()
    program.wait_until(lambda: stored(program).music_volume == 50, "half the volume")
    program.move(10, 400)
    program.wait_until(lambda: stored(program).music_volume == 0, "silence")
    program.mouse_up()
    program.click(486, 560)
    program.wait_until(lambda: stored(program) == Settings(0, renderer="pbr"), "the renderer")


def test_a_new_key_works_at_once_is_named_in_hints_and_survives_a_restart(start):
    program = start()
    program.key(*OPEN_OPTIONS, "Down", "Down", "Down", "Right")
    program.key("z", "Escape")  # Cancelled, and still in Options.
    program.key("z", "space")
    program.wait_until(lambda: stored(program).bindings != Settings().bindings, "the key")
    assert stored(program).bindings[Action.CONFIRM] == ("space", "enter")
    program.key("Escape", "Up", "Left", "space")
    program.wait_for_text("Space  START")
    program.close()

    program = start("undertale1")
    program.key("z", "c")
    program.wait_for_text("PRESS Space TO RETURN")


def test_a_bad_value_is_named_and_the_file_is_left_alone(start, tmp_path):
    typed = 'Speed = 5  # mine\r\n[Keys]\r\nMenu = "M"\r\n'.encode("utf-16")
    (tmp_path / "settings.toml").write_bytes(typed)
    program = start("undertale1", data_dir=tmp_path)
    program.wait_for_text("M  LOAD")
    assert "Speed must be a whole number from 50 to 100, not 5" in program.log
    assert program.close() == 0
    assert (tmp_path / "settings.toml").read_bytes() == typed
