import contextlib
import random
import runpy
import sys

import pytest

from config import actions
from config.actions import DEFAULT_BINDINGS, NAMED_KEYS, Action, action_for, key_label, rebind


def test_a_free_key_replaces_the_one_in_its_slot():
    bindings = rebind(DEFAULT_BINDINGS, Action.CONFIRM, 0, "space")
    assert bindings[Action.CONFIRM] == ("space", "enter")
    assert action_for(bindings, "z") is None


def test_a_key_in_use_is_exchanged():
    bindings = rebind(DEFAULT_BINDINGS, Action.CONFIRM, 0, "x")
    assert (bindings[Action.CONFIRM], bindings[Action.MENU]) == (("x", "enter"), ("z",))


def test_an_actions_own_keys_change_places():
    assert rebind(DEFAULT_BINDINGS, Action.UP, 0, "w")[Action.UP] == ("w", "arrow_up")


def test_an_only_key_cannot_be_taken_for_an_empty_slot():
    with pytest.raises(ValueError, match="X is the only key for Menu"):
        rebind(DEFAULT_BINDINGS, Action.SAVE, 1, "x")


@pytest.mark.parametrize("key", ["escape", "lshift", "caps_lock", "lalt"])
def test_reserved_keys_are_refused(key):
    with pytest.raises(ValueError, match="reserved"):
        rebind(DEFAULT_BINDINGS, Action.CONFIRM, 0, key)


def test_no_run_of_rebindings_locks_the_player_out():
    chance, bindings = random.Random(1), DEFAULT_BINDINGS
    keys = [key for keys in DEFAULT_BINDINGS.values() for key in keys] + list("qe1,")
    for _ in range(5000):
        action, key = chance.choice(list(Action)), chance.choice(keys)
        with contextlib.suppress(ValueError):
            bindings = rebind(bindings, action, chance.randrange(2), key)
            assert action_for(bindings, key) is action
        used = [key for keys in bindings.values() for key in keys]
        assert len(used) == len(set(used))
        for action in Action:
            assert len(bindings[action]) in (1, 2)
            assert {action_for(bindings, key) for key in bindings[action]} == {action}
        assert action_for(bindings, "escape") is Action.BACK


def test_labels_fit_a_hint():
    assert max(len(key_label(key)) for key in NAMED_KEYS) <= 5


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_every_action_has_a_default_key_of_its_own_that_the_system_leaves_alone(
    platform, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        defaults = runpy.run_path(actions.__file__)["DEFAULT_BINDINGS"]
    assert [action.name for action in defaults] == [action.name for action in Action]
    used = [key for keys in defaults.values() for key in keys]
    assert len(used) == len(set(used))
    taken = {"insert", "f11", "f12"} if platform == "darwin" else {"insert"}
    assert not taken & {keys[0] for keys in defaults.values()}
