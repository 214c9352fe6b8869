"""Choosing a clip by default and by --clip."""

import pytest

from config.failure import Failure
from models.gltf_io.clip_names import clip_number, idle_number

NAMES = ["Rig|Walk", "idle", "Idle", "Clip 4", "2", "Bell\x07\x1b[2J"]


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


@pytest.mark.parametrize(
    ("wanted", "number"),
    [("Idle", 3), ("IDLE", 2), ("walk", 1), ("2", 2), ("4", 4), ("clip 4", 4), ("Rest", 0)],
)
def test_a_clip_is_found_by_name_or_number(wanted, number):
    assert clip_number(NAMES, wanted, "model.glb") == number


@pytest.mark.parametrize("wanted", ["Run", "alk", "0", "7", "", "\x1b"])
def test_a_wrong_clip_lists_the_choices(wanted):
    with pytest.raises(Failure, match=r"1 Rig\|Walk, 2 idle, .* 6 Bell.*, rest\.") as raised:
        clip_number(NAMES, wanted, "model.glb")
    assert str(raised.value).isprintable()
