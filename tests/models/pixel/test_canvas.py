import pytest

from models.pixel.canvas import Canvas
from models.pixel.font import WIDE
from models.pixel.palette import Ink
from models.pixel.sprite import frames, sprite
from models.rect import Rect


def test_later_stamps_cover_earlier_ones_except_where_they_are_clear():
    canvas = Canvas()
    canvas.clear(Ink.RED)
    canvas.put(sprite("w.\n.w", scale=1), 1, 0)
    assert canvas.flatten(3, 2) == sprite("rwr\nrrw", scale=1)


def test_what_lies_off_the_edge_is_cut():
    canvas = Canvas()
    for left, top in ((-1, -1), (2, 1), (-9, 0), (9, 0)):
        canvas.put(sprite("rw\nmy", scale=1), left, top)
    assert canvas.flatten(3, 2) == sprite("y..\n..r", scale=1)


def test_a_paragraph_types_out_in_place():
    text, box = "one two three four", Rect.at(0, 0, WIDE.width("one two three"), 0)
    typing, expected = Canvas(), Canvas()
    typing.paragraph(text, box, Ink.CREAM, shown=len("one two three fo"))
    expected.text("one two three", 0, 0, Ink.CREAM)
    expected.text("fo", 0, WIDE.leading, Ink.CREAM)
    assert typing.flatten() == expected.flatten()
    assert [caption.text for caption in typing.captions] == [text]


def test_frames_are_read_from_side_by_side():
    assert frames("r. .w\n.r w.") == (sprite("r.\n.r"), sprite(".w\nw."))


def test_a_mistyped_sprite_is_refused():
    with pytest.raises(ValueError, match="differ in length"):
        sprite("rr\nr")
    with pytest.raises(ValueError, match="letter '#'"):
        sprite("r#")


def test_a_quarter_turn_is_clockwise():
    assert sprite("rw\n..").turned() == sprite(".r\n.w")


def test_no_two_colours_share_a_letter():
    assert len({ink.letter for ink in Ink}) == len(Ink)
