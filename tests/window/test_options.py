"""Options, from the screen to settings.toml to the game."""

import gc
from dataclasses import replace
from itertools import combinations

from panda3d.core import ClockObject, MouseButton, WindowProperties

from config.actions import Action
from config.setting_kinds import Switch
from config.settings import KINDS, Settings
from config.settings_file import load_settings
from gui.screens import options
from gui.screens.options import FIRST_TAB, ROWS, TABS, Options
from gui.widgets.menu import STEPS, Menu
from tests.window.inside import run_inside, step, step_until, window_number, xdotool

OPEN_OPTIONS = ("Down", "z")
SHAPES = (640, 360), (360, 640)


def stored(program):
    return load_settings(program.data_dir / "settings.toml")[0]


def test_the_keyboard_changes_each_kind_of_option(start):
    presses = {
        "music_volume": ["Left"],
        "speed": ["Left"] * 7,
        "instant_text": ["z"],
        "scaling": ["Return"],
        "reduced_motion": ["Right"],
        "renderer": ["Left"],
    }
    program = start()
    program.key(*OPEN_OPTIONS)
    for name in ROWS:
        if KINDS[name].panel.tab == FIRST_TAB:
            program.key(*presses.get(name, []), "Down")
    wanted = Settings(music_volume=90, speed=50, scaling="fill", renderer="lite")
    wanted = replace(wanted, instant_text=True, reduced_motion=True)
    program.wait_until(lambda: stored(program) == wanted, "the options")


def point_at(application, x, y):
    """Move the real pointer, and wait until the engine has seen it there."""
    window = application.context.base.win
    xdotool("mousemove", "--window", window_number(application), int(x), int(y))
    step_until(
        application, lambda: (window.get_pointer(0).x, window.get_pointer(0).y) == (int(x), int(y))
    )
    step(application)


def click(application):
    pointer = application.context.base.win.get_input_device(0)
    for send in (pointer.button_down, pointer.button_up):
        send(MouseButton.one())
        step(application)


def open_options(application):
    context = application.context
    application.director.close()
    return Options(context.base, context.settings, context.inputs, on_close=lambda: None)


def pick_and_drag(application):
    menu, context = open_options(application), application.context
    point_at(application, *menu.rows["renderer"].segments()["pbr"].centre)
    click(application)
    track = menu.rows["music_volume"].track()
    point_at(application, *track.centre)
    xdotool("mousedown", 1)
    step_until(application, lambda: context.settings.music_volume == 50, "half the volume")
    point_at(application, 4, track.bottom + 100)
    step_until(application, lambda: context.settings.music_volume == 0, "silence")
    kept, _ = load_settings(context.data_dir / "settings.toml")
    assert kept == Settings(music_volume=0, renderer="pbr")


def test_the_pointer_picks_a_choice_and_drags_a_slider(display, tmp_path):
    run_inside(display, tmp_path, pick_and_drag)


def double_click(application):
    base, director = application.context.base, application.director
    base.clock.mode = ClockObject.M_non_real_time
    base.clock.dt = 1 / 60
    quits = []
    base.task_mgr.stop = lambda: quits.append(director.state)

    def centre_of(name):
        menus = [each for each in gc.get_objects() if isinstance(each, Menu)]
        [menu] = [menu for menu in menus if not menu.root.is_empty()]
        return menu.controls[name].button.box.centre

    director.demand("Options")
    point_at(application, *centre_of("Done"))
    click(application)
    click(application)
    assert (director.state, quits) == ("Launcher", [])
    step(application, 30)
    click(application)  # The launcher's Quit is where Done was.
    assert quits

    presses = []
    base.accept("mouse1", presses.append, ["heard by the work"])
    point_at(application, *centre_of("Split Soul"))
    click(application)
    click(application)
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


def each_page(application, menu):
    """Opens each tab in each shape of window."""
    for size in SHAPES:
        application.context.base.win.request_properties(WindowProperties(size=size))
        step_until(application, lambda size=size: menu.window_size == size)
        step(application)
        for tab in TABS:
            menu.controls[tab].activate()
            yield size, tab


def reach_every_control(application):
    menu, seen = open_options(application), set()
    for size, tab in each_page(application, menu):
        reached = [tab]
        for name in reached:
            for action in STEPS:
                if not (menu.controls[name].adjust and action in (Action.LEFT, Action.RIGHT)):
                    menu.set_focus(name)
                    application.context.inputs.tap(action)
                    reached += {menu.focus} - set(reached)
        assert set(reached) == set(menu.controls), (size, tab)
        seen.update(reached)
        menu.set_focus(tab)
    assert seen >= set(KINDS)


def test_keys_alone_reach_every_control_in_both_layouts(display, tmp_path):
    run_inside(display, tmp_path, reach_every_control)


def lay_out_more_rows(application):
    for number, (panel, names) in enumerate(options.PANELS.items()):
        names.append(name := f"extra_{number}")
        KINDS[name] = Switch(panel, "Extra", "One more row in each panel.")
        setattr(application.context.settings, name, False)
    menu = open_options(application)
    for (width, height), tab in each_page(application, menu):
        boxes = [control.button.box.inset(1) for control in menu.controls.values()]
        for box in boxes:
            assert 0 < box.left < box.right < width and 0 < box.top < box.bottom < height, tab
        for a, b in combinations(boxes, 2):
            assert a.right < b.left or b.right < a.left or a.bottom < b.top or b.bottom < a.top, tab
        for row in menu.rows.values():
            assert row.line.top >= row.button.box.top, (tab, row.name)


def test_more_rows_still_fit_in_both_layouts(display, tmp_path):
    run_inside(display, tmp_path, lay_out_more_rows)
