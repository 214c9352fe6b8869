import os

import pytest

from gui.widgets import fonts
from gui.widgets.text import TextStyle

STYLE = TextStyle(16)


def test_a_long_name_is_cut_to_fit():
    short = STYLE.shortened("Sir Reginald of the Very Long Name" * 500, 120)
    assert short.startswith("Sir Reg")
    assert short.endswith("…")
    assert 100 < STYLE.width(short) <= 120


def test_a_long_path_wraps_and_loses_nothing():
    path = "/home/someone/.local/share/forgotten-build/screenshots/" + "long" * 12
    lines = STYLE.wrapped(path, 150)
    assert "".join(lines) == path
    assert lines[0].endswith("/")
    assert max(map(STYLE.width, lines)) <= 150


def test_the_engines_markup_is_plain_text():
    assert STYLE.width("a\1red\1b\2\n") == STYLE.width("a red b  ")


@pytest.fixture
def without_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "system_faces", lambda letter: [])
    monkeypatch.setattr(fonts, "_faces_in_use", [])
    fonts.face_for.cache_clear()
    yield
    fonts.face_for.cache_clear()


def test_a_letter_that_every_font_lacks_shows_as_a_question_mark(without_system_fonts):
    assert STYLE.width("Zoë 蓮 \udce9 Ж") == STYLE.width("Zoë ?   Ж") != STYLE.width("Zo? ?   ?")
    assert fonts.missing_letters("Zoë 蓮蓮 \udce9 Ж") == "蓮"


@pytest.mark.parametrize("name", ["蒼井れん", "아오이"])
def test_japanese_and_korean_come_from_a_system_font(name):
    if fonts.missing_letters(name):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no CJK font is installed")
    assert STYLE.width(f"A{name}") > STYLE.width("A") + 0.8 * STYLE.size * len(name)


def test_right_to_left_letters_are_never_set_backwards():
    assert fonts.missing_letters("aשb") == "ש"
