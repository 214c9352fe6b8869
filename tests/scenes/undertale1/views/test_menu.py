from models.pixel.palette import Ink
from scenes.undertale1.rules import script
from scenes.undertale1.rules.pad import Button
from tests.scenes.undertale1.views.moments import Viewer


def test_the_weapon_is_marked_by_more_than_colour():
    def lit_pixels(weapon):
        with Viewer() as viewer:
            viewer.start().wait(20).progress.weapon = weapon
            frame = viewer.press(Button.MENU).paint()
        assert script.KNIFE in dict(frame.captions)
        box, rows = dict(frame.captions)[script.KNIFE].inset(-12), frame.flatten().rows
        rows = [row[box.left : box.right] for row in rows[box.top : box.bottom]]
        return sum(max(Ink(ink).rgb) > 0x80 for row in rows for ink in row)

    assert lit_pixels(script.KNIFE) > lit_pixels("") + 100
