from pathlib import Path

import pytest

from config.command_line import CommandLine, parse_command_line


def parse(line):
    return parse_command_line(line.split())


def test_no_command_is_the_launcher():
    assert parse("") == CommandLine(command="launcher")


def test_undertale1():
    line = "undertale1 --seed -7 --transcript - --no-memory --record r --size 640X360 --mute"
    assert parse(line) == CommandLine(
        command="undertale1",
        seed=-7,
        transcript="-",
        no_memory=True,
        record=Path("r"),
        size=(640, 360),
        mute=True,
    )


def test_render():
    assert parse("render a.png --model m.glb --yaw -45 --sheet --transparent") == CommandLine(
        command="render",
        file=Path("a.png"),
        model=Path("m.glb"),
        yaw=-45,
        yaw_given=True,
        sheet=True,
        transparent=True,
    )


def test_the_figure_is_aoi_ren_unless_a_model_is_named():
    line = "render a.gif --motion m.vrma --clip 2 --expression sad --hide A* --hide B --no-turn"
    assert parse(f"{line} --assets .. --title Ren") == CommandLine(
        command="render",
        file=Path("a.gif"),
        motion=Path("m.vrma"),
        assets=Path(".."),
        clip="2",
        expression="sad",
        hide=("A*", "B"),
        title="Ren",
        no_turn=True,
    )


@pytest.mark.parametrize(("written", "read"), [("Studio", "studio"), ("#00B140", "00b140")])
def test_a_backdrop(written, read):
    assert parse(f"render a.png --backdrop {written}").backdrop == read


@pytest.mark.parametrize("command", ["clips", "parts"])
def test_a_listing_takes_a_model_or_none(command):
    assert parse(command) == CommandLine(command)
    assert parse(f"{command} m.glb --assets d") == CommandLine(
        command, model=Path("m.glb"), assets=Path("d")
    )


def test_export():
    assert parse("export a.bam --motion m.glb --force") == CommandLine(
        "export", file=Path("a.bam"), motion=Path("m.glb"), force=True
    )


def test_an_argument_may_stand_before_its_command():
    assert parse("--data-dir d --mute split-soul") == parse("split-soul --data-dir d --mute")


@pytest.mark.parametrize(
    "line", ["Hero.VRM --mute --clip 2", "--mute Hero.VRM --clip 2", "Hero.VRM --clip 2 --mute"]
)
def test_a_model_alone_is_shown(line):
    assert parse(line) == parse("split-soul --model Hero.VRM --mute --clip 2")


def test_a_value_that_looks_like_a_model_is_not_shown():
    assert parse("--data-dir a.glb").command == "launcher"
    assert parse("export a.glb").command == "export"


def test_a_tilde_is_the_home_folder():
    assert parse("forget --data-dir=~/saves").data_dir == Path.home() / "saves"
    options = parse("--transcript=~/a --narration=~/b")
    assert [*map(Path, (options.transcript, options.narration))] == [Path.home() / n for n in "ab"]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("dance", "dance"),
        ("--size 0x10", "0x10"),
        ("--size 1280", "1280x720"),
        ("split-soul --size 99999x10", "8192"),
        ("split-soul --quality ultra", "ultra"),
        ("split-soul --seed 1", "--seed"),
        ("undertale1 --record a --replay b", "--record"),
        ("undertale1 --seed x", "--seed"),
        ("render a.png --yaw nan", "nan"),
        ("--quality lite", "--quality after its command, split-soul"),
        ("--record a undertale1", "--record after its command, undertale1"),
        ("--yes", "forget"),
        ("render a.png --zoom 101", "0 to 100"),
        ("render a.png --time -1", "seconds"),
        ("render a.png --backdrop 12345", "night, studio or a colour"),
        ("--hide Hat", "--hide after its command"),
        ("--model a.glb", "--model after its command"),
        ("forget \x1b[2J", "\\x1b[2J"),
        ("export", "FILE.glb"),
        ("forget --data-dir=", "empty"),
    ],
)
def test_a_mistake_is_named_with_status_2(line, named, capsys):
    with pytest.raises(SystemExit) as exit:
        parse(line)
    assert exit.value.code == 2
    assert named in capsys.readouterr().err.splitlines()[-1]
