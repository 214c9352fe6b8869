import string
from itertools import combinations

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


@pytest.mark.parametrize(
    ("font", "advance", "broad"), [(WIDE, 6, ""), (NARROW, 5, "MVWXYmvwx—")], ids=["wide", "narrow"]
)
def test_every_letter_but_the_broad_ones_takes_the_same_room(font, advance, broad):
    widths = {letter: font.render(letter * 10, Ink.CREAM).width for letter in PRINTABLE + " É"}
    assert {letter for letter in widths if widths[letter] != 10 * advance - 1} == set(broad)


def test_a_word_begins_on_the_grid_after_broad_letters():
    rows = NARROW.render("X memory Wow  L", Ink.CREAM).rows
    for word, column in (("memory", 2), ("Wow", 9), ("L", 14)):
        alone, left = NARROW.render(word, Ink.CREAM), column * NARROW.advance
        assert tuple(row[left : left + alone.width] for row in rows) == alone.rows


def test_words_stay_apart_and_are_cut_to_fit_however_broad():
    assert NARROW.width("MMMM M") - NARROW.width("MMMM") - NARROW.width("M") == 4
    assert NARROW.shortened("W" * 50, 61) == "W" * 10


@FACES
def test_m_and_w_have_three_separate_strokes(font):
    for letter in "MWmw":
        assert "#.#.#" in font.shape(letter), letter


@FACES
@pytest.mark.parametrize(
    ("letters", "fewest"),
    [(string.ascii_letters + string.digits, 2)]
    + [(alike, 3) for alike in ("HMNWX", "UVWY", "mnu", "uvwxy", "OQ", "S5", "Z2", "I1l")],
)
def test_no_two_letters_differ_by_only_a_pixel_and_lookalikes_by_more(font, letters, fewest):
    def pixels(letter):
        rows = enumerate(font.shape(letter))
        return {(x, y) for y, row in rows for x, mark in enumerate(row) if mark == "#"}

    for one, other in combinations(letters, 2):
        assert len(pixels(one) ^ pixels(other)) >= fewest, (one, other)


def test_the_narrow_dash_is_over_twice_as_long_as_a_hyphen():
    dash, hyphen = ("".join(NARROW.shape(mark)).count("#") for mark in "—-")
    assert dash > 2 * hyphen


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
