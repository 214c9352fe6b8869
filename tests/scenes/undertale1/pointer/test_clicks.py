"""Clicks and drags on the painted canvas, through Controls to the real rules, with no window."""

import pytest
from direct.showbase.MessengerGlobal import messenger

from config.actions import Action
from config.settings import Settings
from gui.devices.inputs import BUTTON_USED, FOCUS_LOST, PRESSED
from models.pixel.canvas import Canvas
from scenes.undertale1.controls import Controls
from scenes.undertale1.pointer.clicks import Pointer
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.battle import Phase
from scenes.undertale1.rules.bullets import ARENA
from scenes.undertale1.rules.game import Screen
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.world import Room
from scenes.undertale1.views.pointer_marks import draw_pointer_marks
from scenes.undertale1.views.pointer_targets import target_at, thing_box
from scenes.undertale1.views.room import THINGS
from tests.scenes.undertale1.views.moments import Viewer

MARGIN = Point(-30, 200)


class FakeInputs:
    def __init__(self):
        self._sources, self._latched = {}, []

    @property
    def held(self):
        return set(self._sources.values())

    def take_pressed(self):
        pressed, self._latched = self._latched, []
        return pressed

    def tap(self, action):
        self._latched.append(action)
        messenger.send(PRESSED, [action])

    def press(self, source, action):
        self._sources[source] = action
        self.tap(action)

    def release(self, source):
        self._sources.pop(source, None)


class Clicker(Viewer):
    def __init__(self):
        super().__init__()
        self.inputs, self.settings = FakeInputs(), Settings()
        self.controls = Controls(self.inputs, self.settings)
        self.pointer = Pointer(self.game, self.inputs, self.controls.choose, self.controls.follow)

    def run(self, ticks=1):
        for _ in range(ticks):
            self.step(self.controls.next_pad())
        return self

    def arrive(self):
        return self.until(lambda: not self.controls.following, self.run)

    def down(self, spot):
        target = target_at(self.paint(), Point(*spot))
        self.pointer.press(Point(*spot), target and target.meaning)
        return self

    def click(self, spot):
        self.down(spot).pointer.release()
        return self.run()

    def click_on(self, meaning):
        box = next(box for box, each in self.paint().click_targets if each is meaning)
        return self.click((box.middle, box.top + box.height // 2))

    def in_dodge(self):
        self.settings.assist = True  # A hit would stop the heart for a moment.
        return self.in_battle().dodging(Command.TALK, ticks=0)

    def marks(self):
        frame = self.paint()
        painted = len(frame.stamps)
        draw_pointer_marks(frame, self.pointer.spot, self.pointer.guide)
        return [stamp.box for stamp in frame.stamps[painted:]]


@pytest.fixture
def player():
    with Clicker() as player:
        yield player
    player.pointer.close()
    player.controls.close()


def is_at(spot, goal):
    return spot.distance_squared(Point(*goal)) <= 2


def test_a_click_on_the_ground_is_marked_until_the_player_is_there(player):
    (mark,) = player.start().click((60, 40)).marks()
    assert mark.contains(60, 40)
    assert is_at(player.arrive().progress.position, (60, 40))
    assert player.marks() == []


def test_the_player_follows_a_drag_but_a_slip_does_not_lose_a_person(player):
    player.start().down((200, 96)).run(9).pointer.move(Point(220, 140))
    assert is_at(player.arrive().progress.position, (220, 140))
    player.pointer.release()
    player.pointer.move(Point(100, 100))
    assert not player.controls.following
    player.down(world.PEL.centre).pointer.move(Point(200, 100))
    assert player.arrive().game.line.speaker is script.Speaker.PEL


def test_clicks_lead_through_every_portal(player):
    player.start()
    for thing, room in (
        (world.TRADING_PORTAL, Room.PLAZA),
        (world.MEADOW_PORTAL, Room.MEADOW),
        (world.DARK_PORTAL, Room.MEADOW),
        (world.DARK_PORTAL, Room.SEALED_DARK),
        (world.RIFT, Room.MEADOW),
    ):
        assert player.run(30).click(thing.centre).arrive().progress.room is room


@pytest.mark.parametrize("room", Room)
def test_a_thing_answers_wherever_it_is_drawn(player, room):
    player.start().spare().walk_to(world.PEL)
    # The graves are part of the ground's picture.
    for thing in {*world.THINGS[room], world.AFTERIMAGE} - {world.GRAVES}:
        frame = player.paint()
        frame.stamps.clear()
        THINGS[thing](frame, thing)
        rows, box = Canvas.flatten(frame).rows, thing_box(thing)
        drawn = [(x, y) for y, row in enumerate(rows) if any(row) for x, i in enumerate(row) if i]
        assert sum(box.contains(*pixel) for pixel in drawn) > 0.95 * len(drawn), thing.name


def test_clicks_alone_reach_the_graves_and_the_doors_last_word(player):
    game = player.ready("mixed").wait(200).game
    assert player.click(world.GRAVES.centre).arrive().game.line.remembered
    player.read_on().wait(30).click(world.DARK_PORTAL.centre).arrive()
    player.wait(30).click_on(Button.CONFIRM).wait(30).click(world.DOOR.centre).arrive()
    player.until(lambda: not game.last_word, lambda: player.wait(30).click(world.START))
    assert game.is_at_rest


def test_the_afterimage_answers_a_click(player):
    player.start().spare().wait(200).click(world.AFTERIMAGE.centre).arrive()
    assert world.WRAITH in player.game.things


def test_the_load_key_over_the_afterimage_loads_from_afar(player):
    player.start().press(Button.SAVE).spare().wait(200).click_on(Button.LOAD)
    assert player.game.flash is script.Flash.LOADED
    assert world.WRAITH in player.game.things


def test_what_can_be_clicked_is_bracketed_until_a_key_is_used(player):
    player.start().pointer.move(Point(200, 110))
    assert player.marks() == []
    player.pointer.move(world.MOTHKIN.centre)
    assert len(player.marks()) == 4
    messenger.send(BUTTON_USED)
    assert player.marks() == []


def test_a_click_anywhere_advances_text_and_closes_pages(player):
    player.click(MARGIN).click((5, 5))
    assert player.game.screen is Screen.TITLE
    assert player.click_on(Button.SAVE).click(MARGIN).game.screen is Screen.TITLE
    assert player.start().click_on(Button.MENU).click((160, 90)).game.screen is Screen.EXPLORE
    player.use(world.MOTHKIN)
    for _ in range(6):
        assert player.game.screen is Screen.DIALOGUE
        player.click(MARGIN)
    assert player.click(MARGIN).game.screen is Screen.EXPLORE
    assert not player.controls.following


def test_a_click_too_many_neither_saves_nor_reopens_a_talk(player):
    menu_hint = next(
        box for box, each in player.start().paint().click_targets if each is Button.MENU
    )
    spot = menu_hint.middle, menu_hint.top + 4
    assert player.click(spot).run(8).click(spot).game.screen is Screen.MENU
    assert player.game.flash is None
    player.click(MARGIN).click(world.PEL.centre).arrive()
    for _ in range(12):
        player.click(world.PEL.centre).run(10)
    assert (player.game.screen, len(player.lines)) == (Screen.EXPLORE, 3)
    assert player.run(30).click(world.PEL.centre).game.screen is Screen.DIALOGUE


def test_a_held_click_is_a_held_z(player):
    player.start().use(world.PEL).down(MARGIN).run()
    assert player.controls.next_pad() == Pad(held=Button.CONFIRM)
    player.pointer.release()
    assert player.controls.next_pad() == Pad()


def test_only_a_click_on_a_command_gives_one(player):
    player.start().click(world.WRAITH.centre).arrive().click((160, 110))
    assert player.battle.line.complete
    assert player.click((160, 110)).click((160, 40)).battle.phase is Phase.COMMAND
    assert player.click_on(Command.TALK).battle.phase is Phase.JOKE


def test_a_drag_from_anywhere_moves_the_heart_as_far_and_no_faster_than_the_keys(player):
    dodge = player.in_dodge().battle.dodge
    x, y = dodge.heart
    player.down((300, 170)).pointer.move(Point(270, 170))
    assert [player.controls.next_pad().held for _ in range(3)] == [Button.LEFT] * 3
    assert is_at(player.run(30).battle.dodge.heart, (x - 30, y))
    # Dragged far past the wall and a little back, it turns at once.
    player.pointer.move(Point(270, -500))
    top = player.run(40).battle.dodge.heart.y
    player.pointer.move(Point(270, -490))
    assert abs(player.run(20).battle.dodge.heart.y - top - 10) <= 2


def test_a_press_in_the_arena_calls_the_heart_there(player):
    goal = ARENA.left + 10, ARENA.top + 10
    assert len(player.in_dodge().click(goal).marks()) == 1
    assert is_at(player.run(60).battle.dodge.heart, goal)
    assert player.arrive().battle.command is Command.TALK


def test_the_click_that_ends_a_message_can_go_on_as_a_drag(player):
    player.settings.assist = True
    start = (
        player.in_battle().choose(Command.TALK).wait(200).down((110, 90)).run(9).battle.dodge.heart
    )
    assert start == ARENA.centre
    player.pointer.move(Point(130, 90))
    assert is_at(player.run(20).battle.dodge.heart, (start.x + 20, start.y))


def test_a_click_resumes_a_dodge_that_lost_the_focus(player):
    player.in_dodge().click((110, 90))
    messenger.send(FOCUS_LOST)
    heart = player.run().battle.dodge.heart
    assert player.battle.dodge.paused
    assert not player.click((200, 140)).run(9).battle.dodge.paused
    assert player.battle.dodge.heart == heart


@pytest.mark.parametrize("action", [Action.DOWN, Action.SCREENSHOT])
def test_any_key_takes_over_at_once_even_from_a_held_drag(player, action):
    player.start().down((40, 40)).run(5)
    messenger.send(BUTTON_USED)
    player.inputs.tap(action)
    player.pointer.move(Point(50, 40))
    assert [player.controls.next_pad().held for _ in range(3)] == [Button.NONE] * 3


def test_only_the_games_buttons_end_what_controls_follow(player):
    player.controls.follow([Pad(Button.UP)] * 9)
    player.inputs.tap(Action.WHERE)
    assert player.controls.next_pad() == Pad(Button.UP)
    player.inputs.tap(Action.MENU)
    assert [player.controls.next_pad() for _ in range(2)] == [Pad(pressed=Button.MENU), Pad()]


def test_the_start_button_is_bracketed_whole(player):
    frame = player.paint()
    boxes = [box for box, meaning in frame.click_targets if meaning is Button.CONFIRM]
    middle = Point(boxes[0].middle, boxes[0].top + boxes[0].height // 2)
    assert target_at(frame, middle).box.width == max(box.width for box in boxes)


def test_clicking_through_text_does_not_give_the_command_that_comes_up_beneath(player):
    player.in_battle().progress.inventory.clear()
    box = next(box for box, each in player.paint().click_targets if each is Command.ITEM)
    for _ in range(12):
        player.click((box.middle, box.top + box.height // 2)).run(10)
    assert (player.battle.phase, player.battle.turn) == (Phase.COMMAND, 1)
    assert player.run(30).click_on(Command.ITEM).battle.turn == 2
