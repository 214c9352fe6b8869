"""The launcher round a paused run, and Split Soul's narration, in the real window."""

import os

from PIL import ImageChops, ImageStat

PAUSED_FRAME = 53, 80, 275, 205  # On the first card, in a window of 640x360.


def test_a_paused_run_shows_its_frame_and_arrows_reach_its_title(start, tmp_path):
    (tmp_path / "settings.toml").write_text("reduced_motion = true")  # So there is no dither.
    program = start("undertale1", "--narration", "-", "--transcript", os.devnull, data_dir=tmp_path)
    size = 32, 18

    def distance(one, other):
        return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)

    program.key("z", "x")
    program.wait_for_text("Field menu")
    program.wait_until(lambda: program.screenshot().getpixel((4, 300))[1] > 128, "its border")
    menu = program.screenshot().resize(size)
    program.key("Escape")
    program.wait_for_text("Resume Undertale1. Paused where you left it.")
    program.wait_until(
        lambda: distance(program.screenshot().crop(PAUSED_FRAME).resize(size), menu) < 4,
        "the menu on the card",
    )

    for key, control in (
        ("Right", "Title screen"),
        ("Right", "View Split Soul"),
        ("Left", "Title screen"),
        ("Left", "Resume Undertale1"),
        ("Down", "Title screen"),
        ("z", "The save file that should not exist"),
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
