"""The window's life, and the way between the launcher and the works."""

import gc
import sys
from unittest.mock import patch

import pytest
from direct.gui.DirectGuiBase import DirectGuiWidget
from direct.showbase.MessengerGlobal import messenger
from panda3d.core import AudioSound, ClockObject
from PIL import Image, ImageChops

from config.actions import Action
from config.system.display import Display
from gui.pixel_screen import canvas_box
from gui.screens.pixel_back_hint import chip_box
from gui.screens.pixel_faces import READY, launcher_chip
from scenes.undertale1.storage.replay_file import read_replay
from tests.window.harness import MAIN, Program, VirtualDisplay, wait_until
from tests.window.inside import click_control, run_inside, step, step_until, xdotool

MINT, SKY = (0x8F, 0xE6, 0xC8), (0x8F, 0xB6, 0xFF)


def is_launcher(program):
    """Neither work has so much of a colour that the launcher's buttons have."""
    picture = program.screenshot()
    counts = {colour: count for count, colour in picture.getcolors(1 << 24)}
    return max(counts.get(MINT, 0), counts.get(SKY, 0)) > picture.width * picture.height / 200


def wait_for_launcher(program, shown=True):
    program.wait_until(lambda: is_launcher(program) == shown, f"the launcher to be {shown=}")


@pytest.mark.parametrize("prc", ["", "gl-version 3 2"])
def test_the_keyboard_visits_both_works_and_quits(start, prc):
    program = start(prc=prc)
    wait_for_launcher(program)
    program.key("Escape", "Return")
    program.wait_for_text("THE SAVE FILE THAT SHOULD NOT EXIST")
    program.key("Escape")
    wait_for_launcher(program)
    assert "MOURNING MEADOW" not in program.transcript  # That Return started no game.
    program.key("Right", "z")
    wait_for_launcher(program, shown=False)
    program.key("Escape")
    wait_for_launcher(program)
    program.key("Down", "Right", "z")
    assert program.wait_for_exit() == 0
    assert program.stderr == ""


def test_the_launcher_is_the_same_picture_in_a_core_profile(start):
    pictures = []
    for prc in ("", "gl-version 3 2\nnotify-level-glgsg debug"):
        program = start(prc=prc)
        wait_for_launcher(program)
        pictures.append(program.screenshot())
        program.close()
    assert "Core Profile" in program.log
    assert max(high for _, high in ImageChops.difference(*pictures).getextrema()) <= 3


def click_through_the_launcher(application):
    director, quits = application.director, []

    def click(name, leads_to):
        click_control(application, name)
        step_until(application, lambda: director.state == leads_to, leads_to)

    click("Undertale1", "Undertale1")
    xdotool("key", "z")
    step_until(application, lambda: director.run.in_progress, "the run")
    director.demand("Launcher")
    click("Title screen", "LeaveRun")
    click("Keep the run", "Launcher")
    click("Undertale1", "Undertale1")
    assert director.run.in_progress
    director.demand("Launcher")
    click("Title screen", "LeaveRun")
    click("Leave it", "Undertale1")
    assert not director.run.in_progress
    director.demand("Launcher")
    with patch.object(application.context.base.task_mgr, "stop", lambda: quits.append(True)):
        click_control(application, "Quit")
        step_until(application, lambda: quits, "the end")


def test_the_pointer_resumes_a_run_goes_to_its_title_and_quits(display, tmp_path):
    run_inside(display, tmp_path, click_through_the_launcher)


def test_a_visit_to_the_other_work_does_not_cost_the_run(start):
    program = start("undertale1")
    program.key("z", "x")
    program.wait_for_text("FIELD MENU")
    program.key("Escape", "Right", "Right", "z", "Escape", "Left", "Left", "z")
    program.wait_for_text("FIELD MENU")


def test_the_way_back_fades_returns_for_the_pointer_and_can_be_clicked(start):
    width, height = 1000, 360
    program = start("undertale1", size=(width, height))
    chip = chip_box(width, canvas_box(width, height, fill=False), launcher_chip(READY, "Esc").width)

    def hint_shows():
        return program.screenshot().crop(chip).getcolors(1) is None

    program.wait_until(lambda: not hint_shows(), "the hint to fade")
    program.move(width - 1, 0)
    program.wait_until(hint_shows, "the hint")
    program.click(*chip.centre)
    wait_for_launcher(program)


def test_the_first_window_suits_the_display(start):
    assert start(size=None).size == (1280, 720)


@pytest.mark.parametrize("command", [[], ["undertale1"], ["split-soul"]])
def test_any_window_size_is_survived(start, command):
    program = start(*command, size=(1, 1))
    for count, size in enumerate([(1, 300), (700, 2), (1, 1), (360, 640)], 1):
        program.resize(*size)
        program.click(0, 0)
        program.key("F12")
        program.wait_until(lambda n=count: len(screenshots(program)) == n, "a screenshot")
    program.key("Escape")
    wait_for_launcher(program)
    assert (program.close(), program.stderr) == (0, "")


def screenshots(program):
    return sorted(program.data_dir.glob("screenshots/*.png"))


def test_f12_saves_the_picture_and_says_so(start, tmp_path):
    program = start(data_dir=tmp_path / "my données")
    wait_for_launcher(program)
    shown = program.screenshot()
    program.key("F12")
    [path] = program.wait_until(lambda: screenshots(program), "a screenshot")
    assert ImageChops.difference(Image.open(path).convert("RGB"), shown).getbbox() is None
    program.wait_until(lambda: program.screenshot() != shown, "the notice")


def test_with_no_sound_device_it_plays_on_and_prints_nothing(start):
    program = start("undertale1", env={"ALSOFT_DRIVERS": "none-such"})
    program.key("z")
    program.wait_for_text("MOURNING MEADOW")
    assert (program.close(), program.stderr) == (0, "")
    assert "OpenAL" in program.log


def test_with_no_opengl_one_line_says_what_to_do(tmp_path):
    display = VirtualDisplay(arguments=["-extension", "GLX"])
    try:
        program = Program(display, tmp_path / "run", [], data_dir=tmp_path)
        assert program.wait_for_exit() == 1
    finally:
        display.close()
    [line] = program.stderr.splitlines()
    assert "OpenGL" in line
    assert "driver" in line


CRASHING = f"""
import sys
sys.path.insert(0, {str(MAIN.parent)!r})
import main
from scenes.undertale1.storage.save_file import SaveFile
SaveFile.save = lambda *_: 1 / 0
sys.exit(main.main())
"""


def test_a_crash_says_where_its_log_and_its_replay_are(display, tmp_path):
    command = [sys.executable, "-c", CRASHING]
    program = Program(display, tmp_path / "run", ["undertale1"], data_dir=tmp_path, command=command)
    program.wait_for_window()
    program.key("z", "c")
    assert program.wait_for_exit() == 1
    [line] = program.stderr.splitlines()
    assert str(tmp_path / "log.txt") in line
    assert str(tmp_path / "crash-replay.json") in line
    assert "ZeroDivisionError" in program.log
    assert read_replay(tmp_path / "crash-replay.json").stretches


def switch_scenes(application):
    base = application.context.base

    def census():
        step(application)
        gc.collect()
        sounds = [kept for holder in gc.get_objects() for kept in gc.get_referents(holder)]
        return {
            "tasks": sorted(task.name for task in base.task_mgr.mgr.get_tasks()),
            "listeners": sum(len(messenger.who_accepts(event)) for event in messenger.get_events()),
            "buffers": base.graphicsEngine.get_num_windows(),
            "regions": base.win.get_num_display_regions(),
            "nodes": [len(root.find_all_matches("**;+s")) for root in (base.render, base.render2d)],
            "widgets": len(DirectGuiWidget.guiDict),
            "sounds": sum(isinstance(s, AudioSound) and s.status() == s.PLAYING for s in sounds),
        }

    before = census()
    for scene, renderer in [("Undertale1", ""), ("SplitSoul", "lite"), ("SplitSoul", "pbr")]:
        application.context.settings.renderer = renderer
        application.director.demand(scene)
        if scene == "Undertale1":
            step_until(application, lambda: census()["sounds"], "the music")
        during = census()
        assert during["buffers"] > before["buffers"]
        assert bool(during["sounds"]) == (scene == "Undertale1")
        for next_scene in ("Launcher", "Options", "Launcher"):
            application.director.demand(next_scene)
        assert (after := census()) == before, (scene, renderer, before, after)


def test_leaving_a_scene_leaves_nothing_behind(display, tmp_path):
    run_inside(display, tmp_path, switch_scenes)


def check_frame_cap(application):
    clock = ClockObject.get_global_clock()
    application.director.close()  # An empty window could draw far faster.

    def seconds_for_30_frames():
        step(application)
        start = clock.frame_time
        step(application, 30)
        return clock.frame_time - start  # A slow machine only makes this longer.

    assert seconds_for_30_frames() > 29 / 60
    clock.mode = ClockObject.M_normal
    with patch("config.system.display.is_software_driver", return_value=False):
        Display(application.context.base, on_resized=print)
    assert seconds_for_30_frames() > 29 / 66


def test_frames_are_capped_where_there_is_no_vsync(display, tmp_path):
    run_inside(display, tmp_path, check_frame_cap)


def leave_the_launcher_alone(application):
    context = application.context
    context.base.clock.mode = ClockObject.M_non_real_time
    context.base.clock.dt = 1 / 60

    def drawn_in(frames):
        return [step(application, 1) or context.base.win.is_active() for _ in range(frames)]

    wait_until(lambda: 0 < sum(drawn_in(120)) < 10, "drawing to slow down")
    context.inputs.tap(Action.RIGHT)
    assert all(drawn_in(5))
    context.notice("Fades")
    assert "1" * 24 in "".join(str(int(drawn)) for drawn in drawn_in(180))  # The whole fade.
    application.director.demand("Undertale1")
    assert all(drawn_in(30))


def test_a_menu_is_seldom_drawn_until_something_changes(display, tmp_path):
    run_inside(display, tmp_path, leave_the_launcher_alone)
