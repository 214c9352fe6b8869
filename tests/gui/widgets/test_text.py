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


def test_a_letter_that_the_font_lacks_shows_as_a_question_mark():
    assert STYLE.width("Zoë 蓮 \udce9 Ж") == STYLE.width("Zoë ?   Ж") != STYLE.width("Zo? ?   ?")
