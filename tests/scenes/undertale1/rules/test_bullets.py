import pytest

from scenes.undertale1.rules.bullets import ARENA, HEART_START, Bullet, Variation
from scenes.undertale1.rules.space import Point
from scenes.undertale1.rules.steps import Aim, Fly, Form, Formation, Glide, Kind, Wait

LEFT = ((-40, 0),)


def bullet_of(*steps, kind=Kind.SHARD):
    return Bullet(Formation([kind], list(steps)), 0, Variation())


def after(ticks, bullet, heart=HEART_START):
    for _ in range(ticks):
        bullet.move(heart)
    return bullet


@pytest.mark.parametrize("gravity", [0, 10])
def test_it_flies_to_where_the_heart_was_when_it_took_aim(gravity):
    target = Point(190, 130)
    bullet = bullet_of(Form(5, LEFT), Aim(20, arrive=30, gravity=gravity), Fly())
    after(1, after(5, bullet), target.to_subpixels())
    assert after(19, bullet).position == (120, 114)
    assert after(30, bullet).position == target


@pytest.mark.parametrize(("kind", "x"), [(Kind.ROCK, 212), (Kind.SHARD, 109)])
def test_a_rock_bounces_and_a_shard_wraps(kind, x):
    bullet = bullet_of(Form(1, LEFT), Aim(1, arrive=40), Fly(), kind=kind)
    assert abs(after(2 + 103, bullet).position.x - x) <= 1


def test_it_is_harmless_while_it_forms_and_settles_but_not_while_it_glides():
    bullet = bullet_of(Form(3, LEFT), Wait(12), Glide(2, ((0, 0),)), Form(3, LEFT), Wait(99))
    gliding = [(140, 114), ARENA.centre]
    assert list(bullet.forecast(33)) == [None] * 15 + gliding + [None] * 15 + [(120, 114)]


def test_a_forecast_stops_at_a_throw_that_is_not_yet_aimed():
    bullet = bullet_of(Form(5, LEFT), Aim(20, arrive=30), Fly())
    assert len(list(bullet.forecast(100))) == 25
    forecast = list(after(20, bullet).forecast(100))
    assert forecast == [after(1, bullet, Point(0, 0)).position for _ in range(100)]
