"""The launcher round a paused run, and Split Soul's narration, in the real window."""

import os

from PIL import ImageChops, ImageStat

from models.rect import Rect
from tests.window.inside import open_menu, run_inside, screenshot, step_until, xdotool

TITLE = "The save file that should not exist"


def pause_in_the_field_menu(application):
    director, small = application.director, (32, 18)
    application.context.settings.reduced_motion = True  # So there is no dither.
    director.demand("Undertale1")
    xdotool("key", "z", "x")
    step_until(application, lambda: director.run.game.screen == "Menu", "the menu")
    menu = screenshot(application).resize(small)
    director.demand("Launcher")
    frame = open_menu(application).controls["Undertale1"].anchor
    width = frame.height * 16 / 9
    picture = Rect.at(frame.centre[0] - width / 2, frame.top, width, frame.height)
    shown = screenshot(application).crop(picture).resize(small)
    assert max(ImageStat.Stat(ImageChops.difference(shown, menu)).mean) < 4


def test_a_paused_run_shows_its_frame_on_its_card(display, tmp_path):
    run_inside(display, tmp_path, pause_in_the_field_menu)


def test_title_screen_asks_before_it_drops_an_unsaved_run(start):
    program = start("undertale1", "--narration", "-", "--transcript", os.devnull)
    program.key("z", "x")
    program.wait_for_text("Field menu")
    for answer in ("z", "Escape"):
        program.key(*["Escape"] * (answer == "z"), "Down", "z")
        assert "Keep the run" in program.wait_for_text("Leave this run? It is not saved.")
        program.key(answer)
        program.wait_for_text("Resume Undertale1")
    program.key("Down", "z", "Right", "z")
    program.wait_for_text(TITLE)


def test_arrows_reach_the_title_of_a_saved_run_with_no_question(start):
    program = start("undertale1", "--narration", "-", "--transcript", os.devnull)
    program.key("z", "c")
    program.wait_until(lambda: "written" in " ".join(program.transcript).lower(), "the save")
    program.key("Escape")
    program.wait_for_text("Resume Undertale1. Paused where you left it.")
    for key, control in (
        ("Right", "Title screen"),
        ("Right", "View Split Soul"),
        ("Left", "Title screen"),
        ("Left", "Resume Undertale1"),
        ("Down", "Title screen"),
        ("z", TITLE),
    ):
        program.key(key)
        assert control in program.wait_for_text("")


def test_split_soul_is_described_and_says_which_way_he_faces(start):
    program = start("split-soul", "--yaw", "0", "--narration", "-", size=(320, 180))
    assert "His hair is blue on his left" in program.wait_for_text("Aoi Ren")
    program.key(*["Right"] * 6)
    line = program.wait_for_text("In profile, facing right. His red side")
    program.key("r")
    program.wait_for_text(line)
    program.key("h")
    assert "In profile, facing right" in program.wait_for_text("Aoi Ren")
