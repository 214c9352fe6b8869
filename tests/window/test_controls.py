"""The touch pad in the real window."""

import json

import pytest

from gui.pixel_screen import canvas_box
from gui.screens.pixel_faces import FADING, PRESSED
from gui.screens.touch_pad import pad_layout
from models.pixel.canvas import WIDTH
from models.pixel.palette import Ink
from models.rect import Rect
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.world import START, Room
from scenes.undertale1.storage.save_file import SaveFile


def round_the_start(size):
    """The window's pixels round the player, in a new run."""
    canvas = canvas_box(*size, fill=False)
    scale = canvas.width / WIDTH
    return Rect.at(canvas.left + START.x * scale, canvas.top + START.y * scale, 0, 0).inset(
        -12 * scale
    )


def test_the_touch_pad_comes_with_the_pointer_plays_and_leaves_with_a_key(start):
    size = 1000, 360
    program, pad = start("undertale1", size=size), pad_layout(*size, fill=False)

    middle = round(pad.cross.centre[1])

    def pad_shows():
        return program.screenshot().crop(pad.confirm).getcolors(1) is None

    def arm_is_lit():
        return program.screenshot().getpixel((pad.cross.left + 10, middle)) == PRESSED.top.rgb

    def saved_x():
        program.key("c")
        program.wait_for_text("SAVE FILE WRITTEN.")
        return json.loads((program.data_dir / "save.json").read_text("utf-8"))["player"]["x"]

    assert not pad_shows()
    program.click(size[0] - 1, size[1] - 1)
    program.wait_until(pad_shows, "the pad")
    program.click(*pad.confirm.centre)
    program.wait_for_text("MOURNING MEADOW")
    program.move(pad.cross.left + 10, middle)
    player = round_the_start(size)
    before = program.screenshot().crop(player)
    program.mouse_down()
    program.wait_until(arm_is_lit, "the press")
    program.wait_until(lambda: program.screenshot().crop(player) != before, "a step")
    program.mouse_up()
    program.wait_until(lambda: not arm_is_lit(), "the release")
    program.click(*pad.menu.centre)
    program.wait_for_text("FIELD MENU")
    assert saved_x() < 160
    program.wait_until(lambda: not pad_shows(), "the pad to leave")


@pytest.mark.parametrize("closer", ["confirm", "menu"])
def test_over_the_canvas_the_touch_pad_makes_way_for_the_menu_and_closes_it(start, closer):
    size = 640, 360
    program, pad = start("undertale1", size=size), pad_layout(*size, fill=False)
    arrow = round(pad.cross.centre[0]), pad.cross.top + 13

    def cross_shows():
        return program.screenshot().getpixel(arrow) == FADING.mark.rgb

    program.key("z")
    program.wait_for_text("MOURNING MEADOW")
    program.click(*round_the_start(size).centre)
    program.wait_until(cross_shows, "the cross")
    program.click(*pad.menu.centre)
    program.wait_for_text("FIELD MENU")
    program.wait_until(lambda: not cross_shows(), "room for the menu")
    program.click(*getattr(pad, closer).centre)
    program.wait_until(cross_shows, "the cross again")


def test_the_player_shows_through_the_pad_that_walks_them_under_it(start, tmp_path):
    # In the meadow, graves fill that corner.
    SaveFile(tmp_path / "data").save(Progress(room=Room.PLAZA, position=Point(90, 140)))
    size = 640, 360
    program, cross = start("undertale1", size=size), pad_layout(*size, fill=False).cross

    def shows(ink, box):
        return any(color == ink.rgb for _, color in program.screenshot().crop(box).getcolors())

    middle = cross.inset(28)
    program.key("x")
    program.wait_for_text("TRADING PLAZA")
    beside = Rect.at(cross.right + 26, cross.centre[1] - 12, 24, 36)
    program.click(beside.centre[0], cross.centre[1] + 4)
    program.wait_until(lambda: shows(Ink.RED, beside), "the player beside the pad")
    program.wait_until(lambda: shows(FADING.top, middle), "the solid pad")
    program.move(cross.left + 8, round(cross.centre[1]))
    program.mouse_down()
    program.wait_until(lambda: shows(Ink.CREAM, middle), "the player under the pad")
    program.mouse_up()
