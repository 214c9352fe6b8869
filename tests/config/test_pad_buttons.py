import contextlib
import random

import pytest

from config.actions import Action
from config.pad_buttons import (
    BUTTON_NAMES,
    DEFAULT_PAD_BINDINGS,
    NEEDED,
    action_for_button,
    rebind_button,
)
from config.settings import Settings
from config.settings_file import load_settings, parse_settings, store_setting


def test_a_button_in_use_is_exchanged():
    bindings = rebind_button(DEFAULT_PAD_BINDINGS, Action.CONFIRM, "east")
    assert bindings == {**DEFAULT_PAD_BINDINGS, Action.CONFIRM: "east", Action.MENU: "south"}


def test_start_confirms_until_it_is_bound():
    assert action_for_button(DEFAULT_PAD_BINDINGS, "start") is Action.CONFIRM
    bindings = rebind_button(DEFAULT_PAD_BINDINGS, Action.MENU, "start")
    assert action_for_button(bindings, "start") is Action.MENU
    assert action_for_button(bindings, "east") is None


def test_an_action_with_no_button_may_take_saves_but_not_confirms():
    assert Action.SAVE not in rebind_button(DEFAULT_PAD_BINDINGS, Action.SCREENSHOT, "west")
    with pytest.raises(ValueError, match="only button for Confirm"):
        rebind_button(DEFAULT_PAD_BINDINGS, Action.SCREENSHOT, "south")


def test_no_run_of_rebindings_locks_the_player_out_and_each_survives_a_restart(tmp_path):
    chance, settings, path = random.Random(2), Settings(), tmp_path / "settings.toml"
    for turn in range(1000):
        action, button = chance.choice(list(Action)), chance.choice(list(BUTTON_NAMES))
        with contextlib.suppress(ValueError):
            settings.pad_bindings = rebind_button(settings.pad_bindings, action, button)
            assert action_for_button(settings.pad_bindings, button) is action
        assert len(set(settings.pad_bindings.values())) == len(settings.pad_bindings)
        assert set(NEEDED) <= set(settings.pad_bindings)
        if turn % 100 == 0:
            store_setting(path, settings, "pad_bindings")
            assert load_settings(path) == (settings, [])


def test_a_typed_button_wins_over_a_default():
    settings, problems = parse_settings("[Gamepad]\nMenu = West\nload = none\nnext = 'Dpad up'")
    assert problems == []
    assert (settings.pad_bindings[Action.MENU], settings.pad_bindings[Action.NEXT]) == (
        "west",
        "dpad_up",
    )
    assert not {Action.SAVE, Action.LOAD, Action.UP} & set(settings.pad_bindings)


@pytest.mark.parametrize("line", ["save = 'circle'", "save = 'east'", "save = []", "jump = 'l2'"])
def test_a_bad_button_is_named_and_passed_over(line):
    settings, [problem] = parse_settings(f"[gamepad]\nmenu = 'east'\n{line}")
    assert settings == Settings()
    assert f"gamepad.{line.split()[0]}" in problem
