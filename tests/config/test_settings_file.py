import random
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from config import settings_file
from config.actions import DEFAULT_BINDINGS, Action, is_bindable
from config.failure import Failure
from config.setting_kinds import Choice, Panel, Slider
from config.settings import KINDS, Settings
from config.settings_file import (
    LARGEST_FILE,
    MOST_LINES,
    load_settings,
    new_file,
    parse_settings,
    store_setting,
)

CLEAN = """\
# Für Zoë
speed = 70  # easy does it
instant_text = true
scaling = "fill"

[keys]
confirm = ["space", "enter"]
"""
SHORT = CLEAN.replace("speed", "version = 1\nspeed") + 'up = ["i"]\n\n[gamepad]\nmenu = "start"\n'
MEANT = Settings(
    speed=70,
    instant_text=True,
    scaling="fill",
    bindings={**DEFAULT_BINDINGS, Action.CONFIRM: ("space", "enter")},
)
AS_TYPED = {
    "clean": CLEAN.encode(),
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "ansi": CLEAN.encode("cp1252"),
    "upper case": CLEAN.upper().encode(),
    "title case": CLEAN.title().encode(),
    "no quotes": CLEAN.replace('"', "").encode(),
    "curly quotes": CLEAN.replace('"fill"', "\u201cfill\u201d").encode(),
    "full width": CLEAN.replace("fill", "\uff46\uff49\uff4c\uff4c").encode(),
    "per cent": CLEAN.replace("70", "70%").encode(),
    "spaced name": CLEAN.replace("instant_text = true", "Instant text = yes").encode(),
    "no-break spaces": CLEAN.replace(" = ", "\u00a0=\u00a0").encode(),
    "long array": CLEAN.replace("true", "True").replace(", ", ",\n  ").encode(),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def test_no_file_and_the_template_both_give_the_defaults(path):
    assert load_settings(path) == parse_settings(new_file()) == (Settings(), [])
    assert not path.exists()
    assert set(tomllib.loads(new_file())) == {"version", *KINDS, "keys", "gamepad"}


def test_a_slider_and_a_choice_need_not_be_a_percentage_and_words():
    about = Panel("General", "TEST"), "Label", "Help."
    slider = Slider(*about, least=-5, most=2000, unit=" ms")
    assert [*map(slider.read, ["-5", "0", "2000 ms", "2001", "5%"])] == [-5, 0, 2000, None, None]
    assert [*map(Choice(*about, {0: "Off", 60: "60"}).read, ["0", "60", "30"])] == [0, 60, None]


@pytest.mark.parametrize("form", AS_TYPED)
def test_a_file_reads_the_same_however_it_was_typed(form, path):
    path.write_bytes(AS_TYPED[form])
    assert load_settings(path) == (MEANT, [])


@pytest.mark.parametrize("form", AS_TYPED)
def test_a_change_keeps_the_rest_and_the_comments(form, path):
    path.write_bytes(AS_TYPED[form])
    changed = replace(MEANT, speed=55, music_volume=0)
    store_setting(path, changed, "speed")
    store_setting(path, changed, "music_volume")
    assert load_settings(path) == (changed, [])
    text = path.read_text("cp1252" if form == "ansi" else "utf-8").lower()
    assert "# für zoë" in text
    assert "55  # easy does it" in text
    assert (b"\r\n" in path.read_bytes()) == (form in ("crlf", "utf-16"))


@pytest.mark.parametrize("scaling", ['"fill"', "fill"], ids=["valid", "needs mending"])
@pytest.mark.parametrize(
    ("comment", "encoding"),
    [("Мои настройки", "cp1251"), ("設定の表示", "shift_jis"), ("Â\u00a0Â\u00ad", "cp1252")],
)
def test_a_comment_in_another_encoding_keeps_its_bytes(comment, encoding, scaling, path):
    def file(speed, scaling):
        text = (
            f"# {comment}\r\nspeed = {speed}  # {comment}\r\nscaling = {scaling}  # {comment}\r\n"
        )
        return text.encode(encoding)

    path.write_bytes(file(70, scaling))
    assert load_settings(path) == (Settings(speed=70, scaling="fill"), [])
    store_setting(path, Settings(speed=80), "speed")
    assert path.read_bytes() == file(80, '"fill"')


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (CLEAN + 'up = ["é", "i"]', "keys.up"),
        (CLEAN + "up = é", "keys.up"),
        ("renderer = “lite”\n" + CLEAN, "renderer"),
        ("mono\u00a0= true\n" + CLEAN, "line 1"),
    ],
    ids=["list", "bare key", "curly quotes", "no-break space"],
)
def test_a_value_in_another_encoding_is_named_and_the_rest_is_read(text, named, path):
    path.write_bytes(text.encode("cp1252"))
    settings, [problem] = load_settings(path)
    assert settings == MEANT
    assert named in problem and "as UTF-8" in problem


def test_a_read_only_file_is_not_replaced(path):
    path.write_bytes(AS_TYPED["clean"])
    path.chmod(0o444)
    with pytest.raises(Failure, match="read-only"):
        store_setting(path, Settings(), "speed")
    assert path.read_bytes() == AS_TYPED["clean"]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("music_volume = 101", "music_volume"),
        ("music_volume = 0.5", "music_volume"),
        ("music_volume = true", "music_volume"),
        ("effects_volume = loud", "effects_volume"),
        ("fullscreen = [1]", "fullscreen"),
        ("renderer =", "renderer"),
        ("Renderer = 'ultra'", "Renderer"),
        ("musik_volume = 3", "musik_volume"),
        ("what is this", "line 1"),
        ("version = 2", "version"),
    ],
)
def test_a_bad_value_is_named_falls_back_and_stays_in_the_file(line, named, path):
    path.write_text(f"{line}\n{CLEAN}", "utf-8")
    settings, [problem] = load_settings(path)
    assert settings == MEANT
    assert problem.startswith("settings.toml: ")
    assert named in problem
    assert path.read_text("utf-8") == f"{line}\n{CLEAN}"
    store_setting(path, replace(MEANT, speed=90), "speed")
    assert line.split()[-1].strip("'") in path.read_text("utf-8").splitlines()[0]


@pytest.mark.parametrize(
    "line",
    ["save = []", "save = 'hyper'", "save = 'Esc'", "save = 'x'", "save = ['1', '2', '3']"],
)
def test_keys_that_would_lock_the_player_out_fall_back(line):
    settings, [problem] = parse_settings(f"{CLEAN}{line}")
    assert settings == MEANT
    assert "keys.save" in problem


def test_two_actions_may_exchange_their_keys():
    settings, problems = parse_settings("[keys]\nsave = 'L'\nload = 'c'\nup = ['Up', 'Page Up']")
    assert problems == []
    assert settings.bindings[Action.SAVE] == ("l",)
    assert settings.bindings[Action.UP] == ("arrow_up", "page_up")


def test_a_setting_added_at_the_end_of_the_file_is_told_where_to_go():
    _, [problem] = parse_settings(CLEAN + "fullscreen = true")
    assert "above [keys]" in problem


def test_a_huge_file_is_neither_read_nor_replaced(path):
    path.write_text("?\n" * 100_000)
    settings, [problem] = load_settings(path)
    assert settings == Settings()
    assert "16 KB" in problem
    with pytest.raises(Failure, match="16 KB"):
        store_setting(path, settings, "speed")
    assert path.stat().st_size >= 200_000


@pytest.mark.parametrize(
    "full",
    [
        ("#" * (LARGEST_FILE - 1) + "\n").encode(),
        b"#\n" * MOST_LINES,
        ("#" + "蒼" * (LARGEST_FILE // 3 + 9) + "\n").encode("utf-16"),  # Larger in UTF-8.
    ],
    ids=["bytes", "lines", "encoding"],
)
@pytest.mark.parametrize("name", ["speed", "bindings", "pad_bindings"])
def test_a_file_near_its_limit_is_not_rewritten_past_it(full, name, path):
    path.write_bytes(full)
    assert load_settings(path) == (Settings(), [])
    with pytest.raises(Failure, match="would grow past 16 KB or 400 lines"):
        store_setting(path, MEANT, name)
    assert path.read_bytes() == full


@pytest.mark.parametrize("depth", [30, 101, 1100])
@pytest.mark.parametrize("nest", ["x = [@]", "x = {a=@}", "x.@ = 1", "[x.@]"])
def test_a_line_nested_too_deeply_is_named_and_passed_over(nest, depth, path):
    inner = {"x = [@]": "[" * depth + "]" * depth, "x = {a=@}": "{a=" * depth + "1" + "}" * depth}
    line = nest.replace("@", inner.get(nest, ".".join("a" * depth)))
    path.write_text(f"{line}\n{CLEAN}", "utf-8")
    settings, [problem] = load_settings(path)
    assert settings == MEANT
    assert "line 1 is not understood" in problem
    store_setting(path, replace(MEANT, fullscreen=True), "fullscreen")
    assert load_settings(path)[0] == replace(MEANT, fullscreen=True)
    assert path.read_text("utf-8").startswith(f"# {line}\n")


def test_any_key_of_a_latin_layout_is_read_back_as_itself(path):
    keys = {chr(code).lower() for code in range(0x300)} - set("wasdzxclvrhnfp")
    for key in filter(is_bindable, keys):
        settings, problems = parse_settings(f'[keys]\nsave = "\\u{ord(key):04x}"')
        assert (settings.bindings[Action.SAVE], problems) == ((key,), [])
    for key in '²º\u00b4"\\#':
        rebound = Settings(bindings={**DEFAULT_BINDINGS, Action.SAVE: (key,)})
        store_setting(path, rebound, "bindings")
        assert load_settings(path) == (rebound, [])


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Failure, match="only until you quit"):
        store_setting(tmp_path / "file" / "settings.toml", Settings(), "speed")


def test_whatever_the_file_holds_it_loads_and_takes_a_change(path, monkeypatch):
    monkeypatch.setattr(settings_file, "write_safely", Path.write_bytes)  # Syncing is slow.
    chance = random.Random(5)
    scraps = [
        *"[]{}=\"'#.,\\\n\r\0\t é",
        "[keys]",
        "[[keys]]",
        "[speed]",
        "keys.up",
        "speed.x",
        "'''",
        "[gamepad]",
    ]
    scraps += ["\nKEYS = 1\n", "\nSpeed = 60\n", "\nkeys = {}\n", "\n[keys.up]\n", "\udce9"]
    for _ in range(100):
        text = SHORT
        for _ in range(chance.randint(1, 5)):
            at = chance.choice([chance.randrange(len(text)), text.find("\n[keys]"), 0])
            text = text[:at] + chance.choice(scraps) + text[at + chance.choice([0, 0, 1, 30]) :]
        path.write_bytes(text.encode(errors="surrogateescape"))
        settings, _ = load_settings(path)
        used = [key for action in Action for key in settings.bindings[action]]
        assert len(used) == len(set(used)), text
        assert 50 <= settings.speed <= 100, text
        store_setting(path, MEANT, "speed")
        store_setting(path, MEANT, "bindings")
        stored, _ = load_settings(path)
        assert (stored.speed, stored.bindings) == (MEANT.speed, MEANT.bindings), text
