"""Options, from the screen to settings.toml to the game."""

import subprocess

from panda3d.core import ClockObject, MouseButton, WindowProperties

from config.actions import Action
from config.settings import Settings
from config.settings_file import load_settings
from gui.screens.options import TABS, Options
from gui.widgets.menu import STEPS
from tests.window.harness import wait_until
from tests.window.inside import run_inside, step

SKY = 0x8F, 0xB6, 0xFF
OPEN_OPTIONS = ("Down", "z")


def stored(program):
    return load_settings(program.data_dir / "settings.toml")[0]


def test_the_keyboard_changes_each_option(start):
    program = start()
    program.key(*OPEN_OPTIONS, "Left", "Down", "Left", "Left", "Down", *["Left"] * 7)
    program.key("Down", "z", "Down", "Down", "Return", "Down", "Right", "Down", "Left")
    wanted = Settings(90, 80, 50, True, True, scaling="fill", renderer="lite")
    program.wait_until(lambda: stored(program) == wanted, "the options")


def test_the_pointer_picks_a_choice_and_drags_a_slider(start):
    program = start()
    program.click(496, 335)
    program.wait_until(lambda: program.screenshot().getpixel((556, 335)) == SKY, "Done")
    program.click(523, 267)
    program.wait_until(lambda: stored(program).renderer == "pbr", "the renderer")
    program.move(190, 96)
    program.mouse_down()
    program.wait_until(lambda: stored(program).music_volume == 50, "half the volume")
    program.move(4, 200)
    program.wait_until(lambda: stored(program) == Settings(0, renderer="pbr"), "silence")


def double_click(application):
    base, director = application.context.base, application.director
    base.clock.mode = ClockObject.M_non_real_time
    base.clock.dt = 1 / 60
    window = base.win.get_window_handle().get_int_handle()
    pointer = base.win.get_input_device(0)
    quits = []
    base.task_mgr.stop = lambda: quits.append(director.state)

    def click():
        for send in (pointer.button_down, pointer.button_up):
            send(MouseButton.one())
            step(application)

    subprocess.run(
        ["xdotool", "mousemove", "--window", str(window), "584", "335"], check=True, timeout=60
    )
    director.demand("Options")
    wait_until(lambda: step(application) or base.mouseWatcherNode.is_over_region())
    click()
    click()
    assert (director.state, quits) == ("Launcher", [])
    step(application, 30)
    click()
    assert quits

    presses = []
    base.accept("mouse1", presses.append, ["heard by the work"])
    subprocess.run(
        ["xdotool", "mousemove", "--window", str(window), "480", "140"], check=True, timeout=60
    )
    wait_until(lambda: step(application) or base.mouseWatcherNode.get_mouse_y() > 0)
    click()
    click()
    assert (director.state, presses) == ("SplitSoul", [])


def test_a_double_click_does_not_reach_the_next_scene(display, tmp_path):
    run_inside(display, tmp_path, double_click)


def test_a_new_key_works_at_once_is_named_in_hints_and_survives_a_restart(start):
    program = start()
    program.key(*OPEN_OPTIONS, "Up", "Right", "z", *["Down"] * 5)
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


def reach_every_control(application):
    base, inputs = application.context.base, application.context.inputs
    application.director.close()
    menu = Options(base, application.context.settings, inputs, on_close=lambda: None)
    for size in ((640, 360), (360, 640)):
        base.win.request_properties(WindowProperties(size=size))
        wait_until(lambda size=size: step(application) or menu.window_size == size)
        step(application)
        for tab in TABS:
            menu.controls[tab].activate()
            reached = [tab]
            for name in reached:
                for action in STEPS:
                    if not (menu.controls[name].adjust and action in (Action.LEFT, Action.RIGHT)):
                        menu.set_focus(name)
                        inputs.tap(action)
                        reached += {menu.focus} - set(reached)
            assert set(reached) == set(menu.controls), (size, tab)
            menu.set_focus(tab)


def test_keys_alone_reach_every_control_in_both_layouts(display, tmp_path):
    run_inside(display, tmp_path, reach_every_control)
