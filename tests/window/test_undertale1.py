"""Undertale1, played in the real window."""

import gc
import json
import time

import pytest
from panda3d.core import ClockObject

from config.actions import Action
from gui.screens.touch_pad import pad_layout
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.progress import Progress
from scenes.undertale1.rules.space import Point
from scenes.undertale1.scene import Undertale1Scene
from scenes.undertale1.storage.save_file import SaveFile
from scenes.undertale1.views.painter import Painter
from tests.scenes.undertale1.player import Player
from tests.scenes.undertale1.record_replays import FOLDER
from tests.window.inside import run_inside, step

BY_PEL = Point(244, 88)
BY_WRAITH = Point(160, 116)
FIELD_HINT = "Z interact  X menu  C save"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def read(path):
    return json.loads(path.read_text("utf-8"))


def title_to_battle(program):
    program.wait_for_text("Z  START")
    # Each tap is at least a step, and the wraith stops the rest.
    program.key("z", *["Down"] * 20, "Return")
    program.wait_for_text(script.INTRO)


def sit_out_the_dodge(program):
    program.wait_for_text(script.DODGE)
    program.wait_for_text(script.INTRO)


def spare_it(program):
    program.key("Right", *"zzzz")  # a spare press does nothing in a dodge
    program.wait_for_text(script.JOKE)
    sit_out_the_dodge(program)
    program.key("d", "z")
    program.wait_for_text(script.ROLLS_AWAY)
    program.key("z", "z")
    program.wait_for_text(FIELD_HINT)


def first_remark(person):
    """What they add to their three lines, after a mercy that was undone."""
    return Player(assist=True).start().spare().start().talk_to(person)[3]


def save(program):
    program.key("c")
    program.wait_for_text("SAVE FILE WRITTEN.")
    return read(program.data_dir / "save.json")


def test_title_to_victory_by_fight_and_a_save_that_survives_a_restart(start):
    program = start("undertale1", "--seed", 1)
    title_to_battle(program)
    for _ in range(3):
        program.key("z", "z")  # the first may only complete the intro
        sit_out_the_dodge(program)
    program.key("z")
    program.wait_for_text(FIELD_HINT)
    saved = save(program)
    assert saved["flags"] == {"wraith_defeated": True}
    assert (program.close(), program.stderr) == (0, "")

    program = start("undertale1")
    program.key("x", "z", "x")  # load, find no wraith to meet, and open the menu
    for text in ("SAVE FILE LOADED.", f"HP {saved['hp']}/24", "Cracked Rune"):
        program.wait_for_text(text)
    assert save(program) == saved


def test_title_to_victory_by_mercy_which_pel_remembers_once_it_is_undone(start, data):
    SaveFile(data).save(Progress(position=BY_PEL))
    program = start("undertale1", "--seed", 1)
    title_to_battle(program)
    spare_it(program)
    program.close()

    program = start("undertale1")
    program.key("x", *"z" * 7)
    for line in (*script.TALKS[script.Speaker.PEL], first_remark(world.PEL)):
        program.wait_for_text(line)
    assert read(data / "memory.json")["undone_by_load"] == 1


def test_one_who_never_saved_goes_back_by_the_afterimage_and_hears_a_new_line(start):
    program = start("undertale1", "--seed", 1)
    title_to_battle(program)
    spare_it(program)
    program.key(*["Left"] * 52, *["Down"] * 8, "z")
    program.wait_for_text(FIELD_HINT)
    program.key(*["Left"] * 42, *["Up"] * 30, *"z" * 7)
    program.wait_for_text(first_remark(world.MOTHKIN))
    assert not (program.data_dir / "save.json").exists()


def test_a_damaged_save_gives_way_in_an_awkward_folder_in_the_c_locale(start, tmp_path):
    data = tmp_path / "mes données セーブ"
    for room in (world.Room.PLAZA, world.Room.MEADOW):
        SaveFile(data).save(Progress(room))
    (data / "save.json").write_bytes(bytes(200))
    c_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    program = start("undertale1", data_dir=data, env=c_locale)
    program.key("x")
    program.wait_for_text("— TRADE WINDOW —")
    program.wait_for_text("SAVE FILE DAMAGED. PREVIOUS SAVE LOADED.")
    assert save(program)["room"] == "plaza"
    assert "save.json is damaged: it is not JSON" in program.log


def test_losing_focus_pauses_a_dodge_and_so_does_the_launcher(start, data):
    SaveFile(data).save(Progress(position=BY_WRAITH))
    (data / "settings.toml").write_text("speed = 50\n")
    program = start("undertale1")
    program.key("x", *"zzz")
    program.wait_for_text(script.DODGE)
    program.unfocus()
    program.wait_for_text("PAUSED")
    program.focus()
    program.key("z")
    program.wait_for_text(script.DODGE)
    program.key("Escape", "Return")
    program.wait_for_text("PAUSED")


def test_a_recorded_run_is_shown_again_and_touches_no_file(start, tmp_path):
    path = tmp_path / "run.json"
    program = start("undertale1", "--record", path)
    title_to_battle(program)
    program.key("z", "z")
    program.wait_for_text(script.DODGE)
    program.key("Left", "Up")
    assert program.close() == 0

    untouched = tmp_path / "untouched"
    replay = start("undertale1", "--replay", path, data_dir=untouched, wait=False)
    assert (replay.wait_for_exit(), replay.stderr) == (0, "")
    assert replay.transcript == program.transcript
    assert not untouched.exists()


def test_a_replay_that_diverges_ends_with_status_1(start, tmp_path):
    path = tmp_path / "edited.json"
    path.write_text(json.dumps(read(FOLDER / "reload.json") | {"ticks": ["1 +confirm", "9"]}))
    program = start("undertale1", "--replay", path, wait=False)
    assert program.wait_for_exit() == 1
    assert "diverged" in program.stderr
    assert program.stderr.count("\n") == 1


def test_a_replay_that_is_cut_short_ends_with_status_1(start, tmp_path):
    path = tmp_path / "long.json"
    path.write_text(json.dumps(read(FOLDER / "reload.json") | {"ticks": ["999999"]}))
    program = start("undertale1", "--replay", path)
    assert program.close() == 1
    assert "was stopped at tick" in program.stderr


def test_the_whole_game_can_be_played_with_a_mouse_alone(start, data):
    size, margin = (1000, 360), 180
    data.mkdir()
    (data / "settings.toml").write_text("instant_text = true\n")
    program, pad = start("undertale1", size=size), pad_layout(*size, fill=False)
    twin = Player()  # kept on the same screen, to learn where the hints are

    def tap(target, text):
        painter = Painter(twin.game, lambda button: "Z", lambda text: None)
        box = next(box for box, what in painter.paint().click_targets if what is target)
        painter.close()
        program.click(margin + 2 * box.left + box.width, 2 * box.top + box.height)
        program.wait_for_text(text)
        twin.choose(target) if isinstance(target, Command) else twin.press(target)

    program.wait_for_text("Z  START")
    tap(Button.SAVE, script.ARCHIVE_HEADER)
    tap(Button.CONFIRM, "Z  START")
    tap(Button.MENU, "NO SAVE FILE FOUND.")
    tap(Button.CONFIRM, FIELD_HINT)
    tap(Button.SAVE, "SAVE FILE WRITTEN.")
    tap(Button.MENU, script.MENU_HEADER)
    tap(Button.LOAD, "SAVE FILE LOADED.")

    program.move(pad.cross.centre[0], pad.cross.bottom - 10)
    program.xdotool("click", "--repeat", 24, "--delay", 40, 1)
    program.click(*pad.confirm.centre)
    program.wait_for_text(script.INTRO)
    twin.meet_wraith()
    tap(Command.TALK, script.JOKE)
    tap(Button.CONFIRM, script.DODGE)
    twin.reach_dodge().stand_still()
    program.wait_for_text(script.INTRO)
    tap(Command.MERCY, script.ROLLS_AWAY)
    tap(Button.CONFIRM, FIELD_HINT)
    twin.reach_dodge()
    tap(Button.SAVE, "SAVE FILE WRITTEN.")
    assert read(data / "save.json")["flags"]["wraith_defeated"]


def keep_time(application):
    application.director.demand("Undertale1")
    player = Player(application.director.run.driver)
    dodge = player.start().meet_wraith().choose(Command.TALK).reach_dodge().battle.dodge
    step(application)
    before = dodge.ticks
    time.sleep(2)
    step(application, frames=3)
    assert dodge.ticks - before <= 11

    clock = ClockObject.get_global_clock()
    clock.mode = ClockObject.M_non_real_time
    clock.dt = 1 / 60
    step(application)
    for speed in (100, 50):
        application.context.settings.change("speed", speed)
        before = dodge.ticks
        step(application, frames=20)
        assert dodge.ticks - before == pytest.approx(speed / 5, abs=1)

    # Presses that pile up behind a slow frame are each given a frame of their own.
    player.start().walk_to(world.PEL)
    clock.dt = 1 / 10
    application.context.settings.change("speed", 100)
    application.context.settings.change("instant_text", True)
    step(application)
    for _ in range(3):
        application.context.inputs.tap(Action.CONFIRM)
    for line in script.TALKS[script.Speaker.PEL]:
        step(application, frames=1)
        assert player.game.line.text == line


def test_a_stall_skips_nothing_and_the_speed_option_slows_the_rules(display, tmp_path):
    run_inside(display, tmp_path, keep_time)


def visit_twice(application):
    for scene in ("Undertale1", "Launcher") * 2:
        application.director.demand(scene)
        step(application)
    gc.collect()
    assert not [each for each in gc.get_objects() if isinstance(each, Undertale1Scene)]


def test_a_closed_scene_is_freed(display, tmp_path):
    run_inside(display, tmp_path, visit_twice)
