"""What --clip, --hide and --expression choose, and the lists of their names."""

import pytest

from config.command_line import CommandLine
from config.failure import Failure
from scenes.split_soul import casting
from scenes.split_soul.listings import print_clips, print_parts
from tests.models.aoi_ren.posed import built
from tests.models.gltf_io.files import File, triangle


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
    options = CommandLine(model=path, clip=wanted)
    figure = casting.cast(options)
    assert casting.chosen_clip(figure, options) is [figure.rest_clip, *figure.clips][number]


@pytest.mark.parametrize("wanted", ["Run", "0", "7", "", "\x1b"])
def test_a_wrong_clip_lists_the_choices(path, wanted):
    with pytest.raises(Failure, match=r"1 Rig\|Walk, 2 idle, .* 6 Bell.*, rest\.") as raised:
        casting.chosen_clip(casting.cast(CommandLine(model=path)), CommandLine(clip=wanted))
    assert str(raised.value).isprintable()


def test_the_list_has_each_clips_number_seconds_and_name(path, capfd):
    print_clips(CommandLine(model=path))
    rows = [line.split(maxsplit=2) for line in capfd.readouterr().out.splitlines()]
    assert rows[::3] == [["1", "1.00", "Rig|Walk"], ["4", "5.50", "Clip 4"]]
    assert rows[5] == ["6", "8.50", r"Bell\x07\x1b[2J"]


def test_a_model_with_no_clips_says_so_and_lists_nothing(tmp_path, capfd):
    print_clips(CommandLine(model=triangle().glb(tmp_path / "still.glb")))
    listed, said = capfd.readouterr()
    assert (listed, said.endswith("still.glb has no clips.\n")) == ("", True)


def test_a_model_with_no_named_parts_says_so(tmp_path, capfd):
    print_parts(CommandLine(model=triangle().glb(tmp_path / "still.glb")))
    listed, said = capfd.readouterr()
    assert (listed, said.endswith("still.glb has no named parts.\n")) == ("", True)


def test_asking_for_a_clip_of_a_model_with_none_suggests_a_motion(tmp_path):
    options = CommandLine(model=triangle().glb(tmp_path / "still.glb"), clip="Walk")
    with pytest.raises(Failure, match=r"still\.glb has no clips.*--motion"):
        casting.chosen_clip(casting.cast(options), options)


def test_with_no_file_the_lists_are_his(capfd):
    print_clips(CommandLine())
    print_parts(CommandLine())
    lines = capfd.readouterr().out.splitlines()
    assert lines[0].split() == ["1", "12.00", "Idle"]
    assert {"hair", "armour", "long_sword"} < set(lines)


@pytest.fixture
def knight(tmp_path):
    file = File()
    body = file.node(mesh=file.mesh(), name="Body")
    hand = file.node(body, name="Hand")
    for name in ("Sword", "Round_Shield", "Shield [old]"):
        file.node(hand, mesh=file.mesh(), name=name)
    file.node(body, name="Empty")
    return file.glb(tmp_path / "knight.glb")


def test_parts_lists_each_node_that_has_a_mesh_in_or_under_it(knight, capfd):
    print_parts(CommandLine(model=knight))
    assert capfd.readouterr().out == "Body\nHand\nSword\nRound_Shield\nShield [old]\n"


@pytest.mark.parametrize(
    ("hide", "left"),
    [
        (("sword",), ["Body", "Round_Shield", "Shield [old]"]),
        (("*shield*",), ["Body", "Sword"]),
        (("Shield [old]", "Sword"), ["Body", "Round_Shield"]),
        (("Hand",), ["Body"]),
    ],
)
def test_hide_leaves_out_a_node_and_what_is_under_it(knight, hide, left):
    assert [mesh.name for mesh in casting.cast(CommandLine(model=knight, hide=hide)).meshes] == left


@pytest.mark.parametrize(
    ("hide", "cause"),
    [("Swor?", 'no part "Swor."'), ("*a" * 40 + "*b", "no part"), ("Body", "leaves nothing")],
)
def test_hiding_what_is_not_there_or_everything_is_refused(knight, hide, cause):
    with pytest.raises(Failure, match=cause):
        casting.cast(CommandLine(model=knight, hide=(hide,)))


def test_an_expression_is_found_in_any_case_or_the_choices_are_listed():
    assert casting.chosen_expression(built(), CommandLine(expression="HAPPY")) == "happy"
    with pytest.raises(Failure, match=r"no expression .smug.\. Choose from: blink, "):
        casting.chosen_expression(built(), CommandLine(expression="smug"))
