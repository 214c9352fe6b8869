import pytest

from models.pixel import icons
from models.pixel.palette import Ink
from scenes.undertale1.rules.battle import Phase
from scenes.undertale1.rules.facts import Fact
from scenes.undertale1.rules.pad import Button
from scenes.undertale1.views.dodge import NEAR_MISS, TARGET, course_shown
from scenes.undertale1.views.trails import TRAIL_TICKS
from tests.scenes.undertale1.solver import safe_path
from tests.scenes.undertale1.views.moments import FIGHT, ITEM, MERCY, TALK, Viewer

TALK_BORDER = (120, 165)


def sprites(frame):
    return [stamp.sprite for stamp in frame.stamps]


def test_a_trail_is_where_its_fragment_was_even_if_no_frame_showed_it():
    with Viewer(assist=False) as viewer:
        bullets = viewer.in_battle().dodging(ITEM, 0).battle.dodge.bullets
        places = {}
        for _ in range(60):
            places[bullets[0].age] = [bullet.position for bullet in bullets]
            viewer.hold(Button.RIGHT, 1)
        before = [places[bullets[0].age - ago] for ago in range(1, TRAIL_TICKS + 1)]
        trails = [tuple(trail.spots) for trail in viewer.paint().trails]
    assert trails == list(zip(*before, strict=True))


def test_an_aim_shows_the_course_that_is_then_flown():
    with Viewer() as viewer:
        dodge = viewer.in_battle().dodging(TALK, 0).battle.dodge
        assert TARGET not in sprites(viewer.paint())
        viewer.until(lambda: Fact.BULLETS_AIMED in viewer.facts)
        bullet = next(each for each in dodge.bullets if each.aims)
        shown, flown = course_shown(bullet), set()
        assert TARGET in sprites(viewer.paint())
        viewer.each_tick = lambda: flown.add(bullet.position)
        viewer.until(lambda: not bullet.ticks_to_target)
    assert shown and set(shown) <= flown


def test_a_near_miss_sparks_round_the_heart():
    with Viewer(assist=False) as viewer:
        viewer.in_battle().dodging(FIGHT, 0)
        path = iter(safe_path(viewer.battle.dodge.bullets))
        assert NEAR_MISS[0] not in sprites(viewer.paint())
        viewer.until(lambda: Fact.NEAR_MISS in viewer.facts, lambda: viewer.hold(next(path), 1))
        assert NEAR_MISS[0] in sprites(viewer.paint())


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_failed_mercy_lights_talk_until_it_is_used(reduced_motion):
    with Viewer() as viewer:

        def lit():
            return viewer.picture(reduced_motion).getpixel(TALK_BORDER) == Ink.CYAN

        viewer.in_battle()
        assert not lit()
        viewer.choose(MERCY).wait(40)
        assert lit()
        viewer.reach_dodge().dodge()
        assert lit()
        viewer.turns(TALK).press(Button.RIGHT)
        assert not lit()


def test_the_rune_is_named_and_goes_into_the_item_button():
    with Viewer() as viewer:
        viewer.in_battle().turns(FIGHT, FIGHT, FIGHT).choose(FIGHT)
        viewer.until(lambda: Fact.RUNE_GAINED in viewer.facts)
        assert "Cracked Rune" in dict(viewer.paint().captions)
        assert icons.RUNE not in sprites(viewer.paint())
        assert viewer.wait(125).battle.phase is Phase.CRUMBLE
        assert icons.RUNE in sprites(viewer.paint())
