"""A settings.toml that the first release wrote, whose player chose keys that are defaults now."""

import shutil
import tomllib
from pathlib import Path

import pytest

from config import settings_bindings
from config.actions import DEFAULT_BINDINGS, Action
from config.settings_file import load_settings, parse_settings, store_setting

RELEASED = Path(__file__).with_suffix(".toml")  # Never write it again.


@pytest.fixture(params=["elsewhere", "macOS"], autouse=True)
def defaults(request, monkeypatch):
    if request.param == "macOS":
        keys = {Action.FULLSCREEN: ("f", "f11"), Action.SCREENSHOT: ("p", "f12")}
        monkeypatch.setattr(settings_bindings, "DEFAULT_BINDINGS", {**DEFAULT_BINDINGS, **keys})


def test_it_opens_whole_and_each_new_action_gets_a_free_key():
    settings, problems = load_settings(RELEASED)
    assert problems == []
    assert (settings.speed, settings.scaling, settings.instant_text) == (80, "fill", True)
    assert (settings.speech, settings.mono, settings.assist) == (False, False, False)
    for name, keys in tomllib.loads(RELEASED.read_text("utf-8"))["keys"].items():
        assert settings.bindings[Action(name)] == tuple(keys)
    new = [Action.SPEECH, Action.REPEAT, Action.WHERE, Action.NEXT]
    assert [settings.bindings[action] for action in new] == [("g",), ("i",), ("j",), ("n",)]


def test_it_takes_the_new_settings(tmp_path):
    path = shutil.copy(RELEASED, tmp_path / "settings.toml")
    settings, _ = load_settings(path)
    settings.speech = settings.mono = settings.assist = True
    for name in ("speech", "mono", "assist", "bindings"):
        store_setting(path, settings, name)
        assert load_settings(path)[1] == []
    assert load_settings(path) == (settings, [])


def test_a_short_file_keeps_a_key_that_macos_now_has_for_screenshots():
    settings, problems = parse_settings("[keys]\nsave = 'p'")
    assert problems == []
    assert settings.bindings[Action.SAVE] == ("p",)
    assert settings.bindings[Action.SCREENSHOT] == ("f12",)
