"""Every string can be drawn, fits, and can be read."""

import string
from dataclasses import fields
from itertools import combinations

import pytest

from config.actions import NAMED_KEYS
from models.pixel.canvas import HEIGHT, WIDTH
from models.pixel.font import NARROW, WIDE
from models.pixel.palette import Ink
from models.rect import Rect
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.line import Line
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.rules.remark_picker import script_lines, with_counts
from scenes.undertale1.rules.remarks import DIRECTIONS, REMARKS, Topic
from scenes.undertale1.rules.script import Flash, Speaker
from scenes.undertale1.views import battle, dialogue, menu, room
from tests.models.pixel.boxes import overlap, within
from tests.scenes.undertale1.views.moments import MOMENTS, Viewer

CANVAS = Rect.at(0, 0, WIDTH, HEIGHT)
LONGEST_KEY = max(NAMED_KEYS.values(), key=NARROW.width)
LARGE_COUNTS = Ledger(**{field.name: 99999 for field in fields(Ledger) if field.type is int})


def assert_fits(frame):
    for text, box in frame.captions:
        assert set(text) <= set(WIDE.shapes) & set(NARROW.shapes), text
        assert within(box, CANVAS), text
    for one, other in combinations(frame.captions, 2):
        assert not overlap(one.box, other.box), (one.text, other.text)


def brightness(ink):
    return max(Ink(ink).rgb)


@pytest.mark.parametrize("name", MOMENTS)
def test_texts_fit_even_with_the_longest_key_names(name):
    with Viewer(key_name=lambda button: LONGEST_KEY) as viewer:
        assert_fits(MOMENTS[name](viewer).paint())


@pytest.mark.parametrize(
    "name", ["title", "archive", "meadow", "plaza", "sealed-dark", "menu", "vendor", "joke"]
)
def test_texts_lie_on_one_plain_dark_colour(name):
    with Viewer() as viewer:
        frame = MOMENTS[name](viewer).paint()
    rows = frame.flatten().rows
    for text, box in frame.captions:
        inks = {ink for row in rows[box.top : box.bottom] for ink in row[box.left : box.right]}
        dark = {ink for ink in inks if brightness(ink) < 0x40}
        assert len(dark) == 1, text


@pytest.mark.parametrize("topic", Topic, ids=lambda topic: topic.name)
def test_every_line_fits_its_box(topic):
    remarks = (*REMARKS[topic], *DIRECTIONS.get(topic, ()))
    texts = [words.text for words in script_lines(topic)]
    texts += [with_counts(remark.text, LARGE_COUNTS) for remark in remarks]
    with Viewer() as viewer:
        game = viewer.start().game
        for text in texts:
            if topic is Topic.BATTLE:
                (game.battle or viewer.meet_wraith().battle).aside = Line(text, [])
                box = battle.MESSAGE_BOX.inset(4)
            elif topic is Topic.DARK_PORTAL:
                game.knocked, game.knock_remark, box = True, text, room.KNOCK_BOX
            else:
                (game if game.line else viewer.use(world.PEL).game).line = Line(
                    text, [], Speaker.PEL
                )
                box = dialogue.WORDS
            frame = viewer.paint()
            assert within(dict(frame.captions)[text], box), f"too long for its box: {text}"
            assert_fits(frame)


@pytest.mark.parametrize("name", ["title", "meadow", "plaza", "sealed-dark", "menu", "vendor"])
def test_every_flash_fits_wherever_it_can_show(name):
    with Viewer() as viewer:
        MOMENTS[name](viewer)
        for flash in Flash:
            viewer.game.flash = flash
            frame = viewer.paint()
            assert flash in dict(frame.captions)
            assert_fits(frame)


def test_hints_name_whatever_key_is_bound():
    for key in [*NAMED_KEYS.values(), *string.ascii_uppercase, *string.punctuation]:
        with Viewer(key_name=lambda button, key=key: key) as viewer:
            assert_fits(viewer.start().paint())
            assert f"{key} interact  {key} menu  {key} save" in viewer.transcript


@pytest.mark.parametrize(
    "inventory", [[], ["W" * 200] * 50, ["", " ", "Old Key"], ["Mmmm Wwww Mmmm Wwww"] * 4]
)
def test_the_menu_holds_whatever_an_edited_save_brings(inventory):
    with Viewer() as viewer:
        viewer.start().progress.inventory, viewer.progress.gold = inventory, 999999
        frame = viewer.press(Button.MENU).paint()
        assert_fits(frame)
        assert all(within(box, menu.PANEL.inset(2)) for _, box in frame.captions)


def test_a_first_playthrough_shows_every_static_text_of_the_script():
    with Viewer() as viewer:
        viewer.each_tick = viewer.paint
        viewer.wait(1).press(Button.SAVE, Button.CONFIRM).start()
        viewer.press(Button.MENU, Button.MENU).talk_to(world.VENDOR)
        viewer.in_the_dark().in_battle().turns(Command.ITEM).wait(10)
    constants = [text for name, text in vars(script).items() if name.isupper()]
    expected = {text for text in constants if isinstance(text, str) and "{" not in text}
    expected |= {*script.ARCHIVE_NOTES, *script.SHOP_SIGN, *Command}
    expected |= {word for sword in script.SWORDS for word in sword}
    unreached = {script.RUNE, script.JOKE, script.ROLLS_AWAY, script.LINT, script.WAKE}
    assert expected - set(viewer.transcript) == unreached
