"""Makes the launcher's and the README's pictures: python -m tests.pictures.undertale1"""

from pathlib import Path

from PIL import Image

from scenes.undertale1.rules import world
from scenes.undertale1.rules.pad import Button, Command
from tests.scenes.undertale1.views.moments import Viewer

ROOT = Path(__file__).parents[2]
TICKS_PER_GIF_FRAME = 3


def enlarged(picture, times):
    return picture.resize((picture.width * times, picture.height * times), Image.Resampling.NEAREST)


def meadow():
    with Viewer() as viewer:
        return viewer.start().wait(40).picture()


def mercy_film():
    """From the title to the wraith rolling away."""
    frames = []
    with Viewer(assist=False) as viewer:

        def shoot():
            if viewer.game.ticks % TICKS_PER_GIF_FRAME == 0:
                frames.append(enlarged(viewer.picture(), 2))

        viewer.each_tick = shoot
        viewer.wait(70).press(Button.CONFIRM).wait(30)
        viewer.use(world.WRAITH).wait(110).choose(Command.TALK).wait(120).reach_dodge().dodge()
        viewer.wait(20).press(Button.RIGHT).wait(25).press(Button.CONFIRM).wait(150)
        viewer.press(Button.CONFIRM).wait(70)
    return frames


def main():
    enlarged(meadow(), 3).save(ROOT / "gui/pictures/undertale1.png", optimize=True)
    enlarged(meadow(), 4).save(ROOT / "docs/pictures/undertale1.png", optimize=True)
    first, *rest = mercy_film()
    first.save(
        ROOT / "docs/pictures/undertale1.gif",
        save_all=True,
        append_images=rest,
        duration=1000 * TICKS_PER_GIF_FRAME // 60,
        loop=0,
    )


if __name__ == "__main__":
    main()
