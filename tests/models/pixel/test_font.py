import string

import pytest

from models.pixel.font import MISSING, NARROW, WIDE
from models.pixel.palette import Ink

FACES = pytest.mark.parametrize("font", [WIDE, NARROW], ids=["wide", "narrow"])
PRINTABLE = string.ascii_letters + string.digits + string.punctuation + "—’"


def inked_rows(font, letter):
    return [y for y, row in enumerate(font.shape(letter)) if "#" in row]


@FACES
def test_every_printable_character_has_a_shape_of_its_own(font):
    assert set(PRINTABLE) <= set(font.shapes)
    assert len({font.shape(letter) for letter in PRINTABLE + " " + MISSING}) == len(PRINTABLE) + 2


@FACES
def test_lower_case_is_short_and_has_descenders(font):
    top, *_, baseline = inked_rows(font, "H")
    for letter in "acemnorsuvwxz":
        assert top < inked_rows(font, letter)[0]
        assert inked_rows(font, letter)[-1] == baseline
    for letter in "gjpqy":
        assert inked_rows(font, letter)[-1] == baseline + 2


@pytest.mark.parametrize(("font", "advance"), [(WIDE, 6), (NARROW, 5)], ids=["wide", "narrow"])
def test_every_letter_takes_the_same_room(font, advance):
    widths = {font.render(letter * 10, Ink.CREAM).width for letter in PRINTABLE + " É"}
    assert widths == {10 * advance - 1}


@FACES
def test_a_sprite_is_as_large_as_the_text_was_measured(font):
    line = font.render("Wow, warm moss", Ink.CREAM)
    assert {len(row) for row in line.rows} == {font.width("Wow, warm moss")}
    assert line.height == font.height


@FACES
def test_accented_keys_can_be_told_apart_and_other_letters_are_boxes(font):
    keys = "aceinouszÄÅÀÇÉÈÊÍÑÖÜÙŠŽ" + MISSING
    assert len({font.shape(key) for key in keys}) == len(keys)
    assert font.render("Я剣", Ink.CREAM) == font.render(MISSING * 2, Ink.CREAM)


def test_two_lines_part_between_sentences_if_both_then_fit():
    width = WIDE.width("x" * 20)
    assert WIDE.wrap("I eat it. It is very old.", width) == ["I eat it.", "It is very old."]
    assert WIDE.wrap("Oh. It is very old indeed.", width) == ["Oh. It is very old", "indeed."]
    assert WIDE.wrap("Oh. It is old.", width) == ["Oh. It is old."]
