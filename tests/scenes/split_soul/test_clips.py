"""Choosing a clip by default and by --clip, and listing them."""

import pytest
from scenes.split_soul.clip_list import print_clips

from config.failure import Failure
from models.gltf_io.clip_names import idle_number
from models.gltf_io.model import Model
from tests.models.gltf_io.files import triangle


@pytest.mark.parametrize(
    "names",
    [
        "Death *Idle",
        "Idle_swordLeft Jump_Idle *IDLE 2H_Melee_Idle",
        "Armature|TRex_Attack Armature|TRex_Idle_Roar *Armature|TRex_Idle",
        "fight_idle_root.001 idle_to_fight_root.001 *idle_root.001",
        "Idle_Gun Idle_Gun_Pointing *Idle_Neutral Idle_Sword",
        "Sit_Idle Lie_Idle *Unarmed_Idle_Long",
        "Crouch_Idle_Loop Idle_Torch_Loop *Idle_Loop",
        "IdleHitReact *Idle01 Idle02",
        "animation.pig.walk *animation.pig.idle",
        "Robot_Standing *Robot_Idle",
        "Stand_Up Walk *Stand",
        "歩き *待機モーション",
        "Idle2 *Idle",
        "Death Idle_Gun *Wolf_Idle Wolf_Run",
        "Take Idle_Gun *Armature|TRex_Idle Armature|TRex_Run",
        "Gun_Idle Gun_Shoot *Idle_Neutral",
        "T-Pose Knight_Walk *Knight_Standing",
        "Death *アイドル",
        "Bridle_On Stand_Up Walk",
    ],
)
def test_the_plainest_idle_is_chosen(names):
    starred = [number for number, name in enumerate(names.split(), 1) if name[0] == "*"]
    assert idle_number(names.replace("*", "").split()) == (starred[0] if starred else None)


@pytest.fixture
def path(tmp_path):
    file = triangle()
    for start, name in enumerate(["Rig|Walk", "idle", "Idle", None, "2", "Bell\x07\x1b[2J"]):
        file.clip((0, "scale", [start, 2.5 * start + 1], [(1, 1, 1), (1, 2, 1)]), name=name)
    return file.glb(tmp_path / "model.glb")


@pytest.mark.parametrize(
    ("wanted", "number"),
    [("Idle", 3), ("IDLE", 2), ("walk", 1), ("2", 2), ("4", 4), ("clip 4", 4), ("Rest", 0)],
)
def test_a_clip_is_found_by_name_or_number(path, wanted, number):
    assert Model(path, wanted).clip.number == number


@pytest.mark.parametrize("wanted", ["Run", "0", "7", "", "\x1b"])
def test_a_wrong_clip_lists_the_choices(path, wanted):
    with pytest.raises(Failure, match=r"1 Rig\|Walk, 2 idle, .* 6 Bell.*, rest\.") as raised:
        Model(path, wanted)
    assert str(raised.value).isprintable()


def test_the_list_has_each_clips_number_seconds_and_name(path, capfd):
    print_clips(path)
    rows = [line.split(maxsplit=2) for line in capfd.readouterr().out.splitlines()]
    assert rows[::3] == [["1", "1.00", "Rig|Walk"], ["4", "5.50", "Clip 4"]]
    assert rows[5] == ["6", "8.50", r"Bell\x07\x1b[2J"]


def test_a_model_with_no_clips_says_so_and_lists_nothing(tmp_path, capfd):
    print_clips(triangle().glb(tmp_path / "still.glb"))
    listed, said = capfd.readouterr()
    assert (listed, said.endswith("still.glb has no clips.\n")) == ("", True)
