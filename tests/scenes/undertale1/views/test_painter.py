from itertools import combinations, product
from random import Random

import pytest

from models.pixel import atlas, doorways, figures, grounds, icons, props, wraith
from models.pixel.canvas import Canvas, Stamp
from models.pixel.font import LARGE
from models.pixel.palette import Ink
from models.pixel.sprite import GRID, Sprite, silhouette
from models.rect import Rect
from scenes.undertale1.rules import script, world
from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.pad import Button, Command, Pad
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.remarks import TITLE_NAMES
from scenes.undertale1.rules.script import Flash
from scenes.undertale1.rules.space import Point
from scenes.undertale1.views.afterimage import SCAN_ROWS
from scenes.undertale1.views.battle import ARENA
from scenes.undertale1.views.dialogue import BOX, WORDS
from scenes.undertale1.views.painter import DITHER_TICKS
from tests.models.pixel.boxes import overlap
from tests.scenes.undertale1.player import LEDGERS
from tests.scenes.undertale1.views.moments import FIGHT, MERCY, MOMENTS, TALK, Viewer

WRAITH_AREA = (100, 14, 220, ARENA.top)


@pytest.fixture
def viewer():
    with Viewer() as viewer:
        yield viewer


def sprites(frame):
    return [stamp.sprite for stamp in frame.stamps]


def still(name, area=None):
    with Viewer() as viewer:
        return MOMENTS[name](viewer).picture(reduced_motion=True).crop(area).tobytes()


def seen_from(viewer, x, y):
    viewer.progress.position = Point(x, y)
    return viewer.paint()


def tapped(frame, text, word):
    """What a tap on a word of a text does."""
    box = dict(frame.captions)[text]
    x = box.left + box.width * (text.index(word) + len(word) / 2) / len(text)
    return next(target for area, target in frame.click_targets if area.contains(x, box.top + 3))


def test_a_text_is_transcribed_once_whole_as_it_appears(viewer):
    viewer.start().walk_to(world.MOTHKIN).paint()
    viewer.transcript.clear()
    viewer.each_tick = viewer.paint
    viewer.press(Button.CONFIRM).wait(200)
    assert viewer.transcript == ["MOTHKIN", script.TALKS[script.Speaker.MOTHKIN][0], "Z next"]


def test_a_repeated_flash_is_transcribed_again(viewer):
    viewer.each_tick = viewer.paint
    viewer.start().press(Button.SAVE).wait(5).press(Button.SAVE)
    assert viewer.transcript.count(Flash.WRITTEN) == 2


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("title", "Z  START", {"START": Button.CONFIRM}),
        ("title", "X  LOAD    C  ARCHIVE", {"LOAD": Button.MENU, "C": Button.SAVE}),
        ("archive", "PRESS Z TO RETURN", {"RETURN": Button.CONFIRM}),
        (
            "meadow",
            "Z interact  X menu  C save",
            {"interact": Button.CONFIRM, "X": Button.MENU, "save": Button.SAVE},
        ),
        (
            "menu",
            "Z close   C save   L load",
            {"close": Button.CONFIRM, "save": Button.SAVE, "load": Button.LOAD},
        ),
        ("pel", "Z next", {"next": Button.CONFIRM}),
        ("pel", "Nine swords. Six colors. Three lies.", {"Six": Button.CONFIRM}),
        ("joke", script.JOKE, {"joke": Button.CONFIRM}),
        ("dodge-paused", "PAUSED  Z resume", {"resume": Button.CONFIRM}),
        *[("battle", command, {command: command}) for command in Command],
    ],
)
def test_every_hint_can_be_tapped(viewer, name, text, words):
    frame = MOMENTS[name](viewer).paint()
    assert {word: tapped(frame, text, word) for word in words} == words


def test_the_player_faces_four_ways_and_walks(viewer):
    viewer.start()
    for button, poses in (
        (Button.LEFT, figures.PLAYER_LEFT),
        (Button.RIGHT, figures.PLAYER_RIGHT),
        (Button.UP, figures.PLAYER_UP),
        (Button.DOWN, figures.PLAYER_DOWN),
    ):
        seen = {each for _ in range(28) for each in sprites(viewer.hold(button, 1).paint())}
        assert len(seen & set(poses)) == 3


@pytest.mark.parametrize("name", ["meadow", "plaza", "sealed-dark"])
def test_the_player_can_be_seen_wherever_they_stand(viewer, name):
    MOMENTS[name](viewer)
    spots = [Point(x, y) for x in range(14, 307, 14) for y in range(26, 157, 10)]
    for x, y in filter(viewer.game.walker.is_free, spots):
        around = Canvas()
        for sprite, box in seen_from(viewer, x, y).stamps:
            if overlap(box, Rect.at(x - 8, y - 10, 16, 20)):
                around.stamps.append(
                    Stamp(
                        sprite, Rect.at(box.left - x + 8, box.top - y + 10, box.width, box.height)
                    )
                )
        seen = b"".join(around.flatten(16, 20).rows)
        assert seen.count(Ink.CREAM) + seen.count(Ink.RED) >= 16, (x, y)


@pytest.mark.parametrize("name", ["meadow-killed", "mixed-meadow", "plaza", "wall-says-no"])
def test_scenery_and_people_stay_on_the_grid_as_they_stir(viewer, name):
    def in_blocks(sprite):
        return Sprite(tuple(row[::GRID] for row in sprite.rows[::GRID])).enlarged(GRID) == sprite

    writings = product((script.ACCESS_DENIED, Flash.WALL), Ink)
    large_texts = {LARGE.render(text, ink) for text, ink in writings}
    MOMENTS[name](viewer)
    stamps = {stamp for _ in range(30) for stamp in seen_from(viewer.wait(13), 160, 118).stamps}
    placed = [box for sprite, box in stamps if in_blocks(sprite) and sprite not in large_texts]
    assert len(placed) > 10
    assert [box for box in placed if box.left % GRID or box.top % GRID] == []


def test_the_absentee_shows_only_from_afar_and_never_in_a_first_playthrough(viewer):
    def glimpsed(x, y):
        frames = [seen_from(viewer.wait(50), x, y) for _ in range(8)]
        return any(figures.DIM_GHOST[0] in sprites(frame) for frame in frames)

    viewer.start()
    assert not glimpsed(200, 96)
    viewer.spare().start()
    assert (glimpsed(200, 96), glimpsed(100, 130)) == (True, False)


@pytest.mark.parametrize("name", ["meadow", "plaza", "sealed-dark"])
def test_the_mark_never_covers_the_player(viewer, name):
    MOMENTS[name](viewer)
    spots = [Point(x, y) for x in range(16, 305, 4) for y in range(28, 157, 4)]
    marked = 0
    for x, y in filter(viewer.game.walker.is_free, spots):
        if not viewer.game.walker.reach_from(Point(x, y)):
            continue
        if mark := dict(seen_from(viewer, x, y).stamps).get(figures.REACH_MARK):
            marked += 1
            assert not overlap(mark, Rect.at(x - 8, y - 12, 16, 22)), (x, y)
    assert marked > 50


def test_the_door_wakes_and_watches_the_player(viewer):
    def pupil(x):
        viewer.progress.position = Point(x, 124)
        return dict(viewer.paint(reduced_motion=True).stamps).get(doorways.DOOR_PUPIL)

    viewer.in_the_dark()
    assert pupil(40) is None
    assert pupil(110).left < pupil(160).left < pupil(210).left


@pytest.mark.parametrize("name", ["battle", "dodge-laughing"])
def test_the_battle_screen_is_black_on_both_sides_of_the_wraith(viewer, name):
    picture = MOMENTS[name](viewer).picture()
    for side in (picture.crop((0, 36, 100, 78)), picture.crop((220, 14, 320, 78))):
        assert side.histogram()[Ink.BLACK] > 0.9 * side.width * side.height


def test_only_a_thing_in_reach_is_marked(viewer):
    assert figures.REACH_MARK not in sprites(viewer.start().paint())
    assert figures.REACH_MARK in sprites(viewer.walk_to(world.PEL).paint())


def test_a_room_comes_in_through_a_dither(viewer):
    viewer.start()
    dark = [viewer.wait(3).picture().histogram()[Ink.NIGHT] for _ in range(DITHER_TICKS // 3)]
    assert dark == sorted(set(dark), reverse=True)


@pytest.mark.parametrize("name", ["title", "meadow", "plaza", "sealed-dark", "battle"])
def test_idle_screens_stir_unless_motion_is_reduced(viewer, name):
    MOMENTS[name](viewer)
    moments = [
        (viewer.wait(31).paint().stamps, viewer.paint(reduced_motion=True).stamps) for _ in range(4)
    ]
    assert len({tuple(lively) for lively, _ in moments}) == 4
    assert len({tuple(reduced_motion) for _, reduced_motion in moments}) == 1


def test_a_hit_heart_blinks_unless_flashing_is_reduced(viewer):
    def heart(reduced_motion):
        return viewer.picture(reduced_motion).getpixel(viewer.battle.dodge.heart)

    viewer.in_battle().dodging(FIGHT, 0).until(lambda: viewer.battle.dodge.grace)
    looks = [
        (heart(reduced_motion=False), heart(reduced_motion=True), viewer.wait(1)) for _ in range(20)
    ]
    assert {lively for lively, _, _ in looks} == {Ink.CREAM, Ink.WINE, Ink.RED}
    assert {reduced_motion for _, reduced_motion, _ in looks} == {Ink.WINE}


def test_the_wraith_stands_differently_in_each_mood_and_on_each_route():
    names = [f"dodge-{mood.name.lower()}" for mood in Mood]
    names += ["flinch", "merciful-battle", "mixed-battle", "relentless-battle"]
    assert len({still(name, WRAITH_AREA) for name in names}) == len(names)


def test_only_a_crumbled_wraith_leaves_its_rune():
    for name, shown in (("crumbled", True), ("rolling", False), ("strike", False)):
        with Viewer() as viewer:
            assert (wraith.RUNE in sprites(MOMENTS[name](viewer).paint())) is shown


def test_a_spared_wraith_rolls_right_off_the_screen(viewer):
    def left_edge():
        stone = (
            viewer.picture().crop((0, 36, 320, ARENA.top)).point(lambda ink: ink == Ink.GRAY)
        ).getbbox()
        return stone and stone[0]

    viewer.in_battle().turns(TALK).choose(MERCY).wait(60)
    edges = [viewer.wait(12) and left_edge() for _ in range(4)]
    assert edges == sorted(set(edges))
    viewer.wait(60)
    assert left_edge() is None


@pytest.mark.parametrize(
    ("name", "track", "rubble"),
    [
        ("meadow", False, 0),
        ("meadow-spared", True, 0),
        ("meadow-killed", False, 1),
        ("merciful-meadow", True, 0),
        ("mixed-meadow", True, 1),
        ("relentless-meadow", False, 2),
    ],
)
def test_the_meadow_keeps_the_marks_of_each_fate(viewer, name, track, rubble):
    drawn = sprites(MOMENTS[name](viewer).paint())
    assert (props.TRACK in drawn, drawn.count(props.RUBBLE)) == (track, rubble)


@pytest.mark.parametrize("flash", [Flash.WRITTEN, Flash.PREVIOUS_LOADED])
def test_a_flash_covers_neither_the_player_nor_the_rubble_nor_the_track(flash):
    with Viewer(ledger=Ledger(kills_undone=9, spares_undone=1)) as viewer:
        viewer.start().kill().wait(30).game.flash = flash
        for y in range(26, 157, 2):
            frame = seen_from(viewer, 200, y)
            marks = [box for sprite, box in frame.stamps if sprite in (props.RUBBLE, props.TRACK)]
            panel = dict(frame.captions)[flash].inset(-4)
            assert len(marks) == 8
            assert not any(overlap(panel, box) for box in [*marks, Rect.at(192, y - 12, 16, 22)]), y


def test_the_player_never_stands_on_the_signs_words_or_the_sealed_darks_ledge(viewer):
    captions = viewer.start().paint().captions
    words = next(box for text, box in captions if text == script.SIGN and box.top > 20)
    spots = [Point(x, y) for x in range(14, 307, 2) for y in range(26, 157, 2)]
    for x, y in filter(viewer.game.walker.is_free, spots):
        assert not overlap(words, Rect.at(x - 8, y - 12, 16, 22)), (x, y)
    ledge = Rect.at(40, 52, 240, 10)
    for x, y in filter(viewer.in_the_dark().game.walker.is_free, spots):
        assert not overlap(ledge, Rect.at(x - 2, y, 4, 10)), (x, y)


def test_the_player_never_stands_on_the_sealed_darks_text(viewer):
    texts = viewer.in_the_dark().paint().captions + viewer.press(Button.CONFIRM).paint().captions
    boxes = [box for text, box in texts if text != script.DOOR_LABEL]
    spots = [Point(x, y) for x in range(14, 307, 2) for y in range(26, 157, 2)]
    for x, y in filter(viewer.game.walker.is_free, spots):
        assert not any(overlap(box, Rect.at(x - 8, y - 12, 16, 22)) for box in boxes), (x, y)


@pytest.mark.parametrize(("name", "key"), [("meadow-spared", "Z"), ("afterimage-saved", "L")])
def test_the_afterimage_and_its_key_show_in_every_frame(viewer, name, key):
    MOMENTS[name](viewer)
    ghosts = {figures.scanned(pose, row) for pose in figures.AFTERIMAGE for row in SCAN_ROWS}
    for _ in range(30):
        for frame in (viewer.wait(7).paint(), viewer.paint(reduced_motion=True)):
            assert key in dict(frame.captions)
            assert ghosts & set(sprites(frame))


def test_a_ghost_keeps_the_shape_of_its_owner_as_it_flickers():
    for ghost, owner in zip(figures.AFTERIMAGE, figures.PLAYER_DOWN, strict=False):
        looks = {figures.scanned(ghost, row) for row in SCAN_ROWS}
        assert len(looks) > 5
        assert {silhouette(look, Ink.RED) for look in looks} == {silhouette(owner, Ink.RED)}


def test_the_afterimages_key_is_never_on_the_player(viewer):
    MOMENTS["meadow-spared"](viewer)
    for x, y in product(range(56, 117, 6), range(90, 139, 4)):
        key = dict(seen_from(viewer.wait(3), x, y).captions)["Z"].inset(-3)
        assert not overlap(key, Rect.at(x - 8, y - 12, 16, 22)), (x, y)


@pytest.mark.parametrize("way_in", [None, world.TRADING_PORTAL, world.DARK_PORTAL])
def test_no_flash_touches_a_news_mark(viewer, way_in):
    viewer.mixed()
    if way_in is world.DARK_PORTAL:
        viewer.enter_the_dark()
    elif way_in:
        viewer.use(way_in)
    for flash, y in product(set(Flash) - {Flash.WALL}, (26, 96, 156)):
        viewer.wait(5).game.flash = flash
        frame = seen_from(viewer, 30, y)
        marks = [box for sprite, box in frame.stamps if sprite == figures.NEWS_MARK]
        words = dict(frame.captions)[flash]
        panel = Rect.at(words.left - 8, words.top - 4, words.width + 16, 15)
        assert marks
        assert not any(overlap(panel, mark) for mark in marks), (flash, y)


def test_the_rooms_name_gives_way_only_to_a_long_flash(viewer):
    viewer.start()
    for flash, named in ((Flash.WRITTEN, True), (Flash.NO_SAVE, True), (Flash.NEWER, False)):
        viewer.game.flash = flash
        assert any(box[:2] == (8, 4) for _, box in viewer.paint().captions) is named


def test_news_shows_from_across_the_room_until_it_is_heard(viewer):
    def marks():
        drawn = sprites(viewer.paint())
        return drawn.count(figures.NEWS_MARK), drawn.count(figures.MORE_NEWS)

    viewer.start()
    assert marks() == (0, 0)
    viewer.kill()
    assert marks() == (2, 0)
    viewer.hear_out(world.MOTHKIN)
    assert marks() == (1, 0)
    viewer.start().kill().talk_to(world.PEL)
    assert marks() == (1, 1)


def test_the_mark_in_the_dialogue_box_is_clear_of_the_words(viewer):
    frame = MOMENTS["pel-remembers"](viewer).paint()
    assert dict(frame.stamps)[figures.NEWS_MARK].bottom <= WORDS.top - 4


@pytest.mark.parametrize("route", LEDGERS)
def test_the_last_word_goes_dark_and_changes_the_room_and_the_title(viewer, route):
    def lit():
        return 320 * 106 - viewer.picture().crop((0, 14, 320, 120)).histogram()[Ink.NIGHT]

    def title():
        return viewer.press(Button.TITLE).picture(reduced_motion=True).tobytes()

    viewer.ready(route).press(Button.SAVE)
    title_before = title()
    game = viewer.press(Button.MENU).at_the_door().walk_to(world.DOOR).game
    room_before, light = viewer.picture(reduced_motion=True).tobytes(), lit()
    viewer.press(Button.CONFIRM).wait(200)
    assert lit() < light / 5
    assert viewer.read_on().wait(30).picture(reduced_motion=True).tobytes() != room_before
    assert title() != title_before
    assert TITLE_NAMES[game.memory.route] in viewer.transcript


def test_the_refusals_are_hidden_after_the_last_word_until_the_next_visit(viewer):
    def texts():
        return {caption.text for caption in viewer.paint().captions}

    refusals = {script.ACCESS_DENIED, script.REJECTED}
    viewer.ready("merciful").talk_to(world.DOOR)
    assert script.DOOR_REMEMBERS in texts() and not refusals & texts()
    viewer.hold(Button.LEFT, 30).enter_the_dark()
    assert refusals <= texts()


def test_the_touch_pad_is_told_to_let_the_graves_show(viewer):
    figures_shown = viewer.start().paint().figures
    assert all(any(box.contains(*spot) for box in figures_shown) for spot in grounds.HEADSTONES)


def test_a_line_of_the_memory_has_a_box_of_its_own():
    inks = []
    for name in ("pel", "pel-remembers"):
        with Viewer() as viewer:
            inks.append(MOMENTS[name](viewer).picture().getpixel((BOX.left, BOX.top + 9)))
    assert inks == [Ink.MINT, Ink.VIOLET]


def test_the_door_its_eye_and_the_walls_differ_on_each_route():
    pictures = []
    for ledger in (Ledger(), *LEDGERS.values()):
        with Viewer(ledger=ledger) as viewer:
            pictures.append(viewer.start().at_the_door().picture(reduced_motion=True))
    for area in ((134, 46, 186, 72), (148, 76, 172, 88), (40, 40, 130, 58)):
        assert len({picture.crop(area).tobytes() for picture in pictures}) == 4


def test_a_first_knock_rouses_the_dark_portal_until_the_player_walks_away(viewer):
    def arch():
        return viewer.picture(reduced_motion=True).crop((286, 90, 306, 112)).tobytes()

    viewer.start().walk_to(world.DARK_PORTAL)
    asleep = arch()
    viewer.press(Button.CONFIRM).wait(600)
    assert arch() != asleep
    viewer.hold(Button.LEFT, 9)
    assert arch() == asleep


def test_the_title_shows_a_disk_when_there_is_a_save(viewer):
    assert icons.DISK not in sprites(viewer.paint())
    assert icons.DISK in sprites(viewer.start().press(Button.SAVE, Button.TITLE).paint())


@pytest.mark.parametrize(
    ("name", "spot", "sprite"),
    [("meadow", (168, 70), props.SIGN), ("plaza", (148, 104), props.WARES)],
)
def test_the_sign_and_the_wares_wobble_and_settle(viewer, name, spot, sprite):
    at_rest = dict(seen_from(MOMENTS[name](viewer), *spot).stamps)[sprite]
    viewer.press(Button.CONFIRM)
    places = [dict(viewer.wait(3).paint().stamps)[sprite] for _ in range(12)]
    assert len(set(places)) == 3
    assert places[-1] == at_rest


def test_only_killing_again_scars_the_title_and_no_mercy_heals_it():
    def title(history):
        with Viewer() as viewer:
            return history(viewer).press(Button.TITLE).picture(reduced_motion=True).tobytes()

    assert title(Viewer.merciful) == title(Viewer.mixed) == still("title")
    scarred = title(Viewer.relentless)
    assert scarred != still("title")
    assert title(lambda viewer: viewer.relentless().spare().start().spare()) == scarred


def test_any_frame_of_random_play_is_painted_and_fits_the_atlas(viewer):
    random, layouts, sprite_sets = Random(3), set(), set()

    def paint():
        frame = viewer.paint(reduced_motion=random.random() < 0.2)
        assert all(
            left <= right and top <= bottom for _, (left, top, right, bottom) in frame.stamps
        )
        layouts.add(tuple(frame.captions))
        sprite_sets.add(frozenset(sprites(frame)))

    def paint_sometimes():
        if viewer.game.ticks % 7 == 0:
            paint()

    buttons = [button for button in Button if button is not Button.TITLE]
    for begin in (viewer.in_battle, viewer.in_the_dark, viewer.relentless, viewer.falling):
        viewer.each_tick = paint_sometimes  # The way there repeats the same dodges many times.
        begin()
        viewer.each_tick = paint
        for _ in range(120):
            button = random.choice(buttons)
            viewer.step(Pad(pressed=button)).hold(button, random.randrange(12))
    for captions in layouts:
        for one, other in combinations(captions, 2):
            assert not overlap(one.box, other.box), (one.text, other.text)
    largest = max(sprite_sets, key=lambda drawn: sum(s.width * s.height for s in drawn))
    packed = atlas.Atlas()
    for sprite in sorted(largest, key=lambda sprite: -sprite.height):
        packed.add(sprite)
