"""Every screen of the game, each reached by playing, for tests and pictures to look at."""

from direct.showbase.MessengerGlobal import messenger
from PIL import Image

from config.actions import DEFAULT_BINDINGS, key_label
from models.pixel.palette import Ink
from scenes.undertale1.controls import ACTIONS
from scenes.undertale1.rules import world
from scenes.undertale1.rules.battle import Phase
from scenes.undertale1.rules.last_word import Stage
from scenes.undertale1.rules.pad import Button, Command
from scenes.undertale1.views.painter import Painter
from tests.scenes.undertale1.player import LEDGERS, Player

FIGHT, TALK, MERCY, ITEM = Command


def default_key(button):
    return key_label(DEFAULT_BINDINGS[ACTIONS[button]][0])


def picture(canvas):
    flat = canvas.flatten()
    image = Image.frombytes("P", (flat.width, flat.height), b"".join(flat.rows))
    image.putpalette([channel for ink in Ink for channel in ink.rgb])
    return image


class Viewer(Player):
    """A player with the views attached, as the scene attaches them."""

    def __init__(self, key_name=default_key, **arguments):
        super().__init__(**{"assist": True} | arguments)
        self.transcript = []
        self.painter = Painter(self.game, key_name, self.transcript.append)
        self.each_tick = lambda: None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.painter.close()

    def step(self, pad):
        heard = len(self.facts)
        super().step(pad)
        for fact in self.facts[heard:]:
            messenger.send(fact)
        self.each_tick()
        return self

    def paint(self, reduced_motion=False):
        return self.painter.paint(reduced_motion)

    def picture(self, reduced_motion=False):
        return picture(self.paint(reduced_motion))

    def meet_wraith(self):
        return super().meet_wraith().wait(200)

    def in_battle(self):
        return self.start().meet_wraith()

    def dodging(self, command, ticks=60):
        return self.choose(command).reach_dodge().wait(ticks)

    def in_the_dark(self):
        return self.start().enter_the_dark().wait(30)

    def at_the_door(self):
        return self.enter_the_dark().hold(Button.RIGHT, 30).wait(30)

    def nearly_dead(self):
        self.progress.hp = 5
        return self

    def falling(self):
        self.in_battle().progress.hp = 1
        return self.choose(FIGHT).until(lambda: self.battle.phase is Phase.FALL)

    def merciful(self):
        return self.start().spare().start()

    def mixed(self):
        return self.merciful().kill().start()

    def relentless(self):
        return self.start().kill().start().kill().start()

    def ready(self, route):
        """In the meadow, with the door ready for its last word."""
        first, second = {
            "merciful": (self.spare, self.spare),
            "mixed": (self.kill, self.spare),
            "relentless": (self.kill, self.kill),
        }[route]
        self.start()
        first().start()
        return second()

    def hearing(self, route, stage, ticks):
        game = self.ready(route).at_the_door().use(world.DOOR).game
        self.until(lambda: game.last_word.stage is stage, lambda: self.press(Button.CONFIRM))
        return self.wait(ticks)

    def at_rest(self, route):
        self.ready(route).talk_to(world.DOOR)
        return self.wait(30)


MOMENTS = {
    "title": lambda v: v.wait(40),
    "title-no-save": lambda v: v.press(Button.MENU).wait(20),
    "archive": lambda v: v.press(Button.SAVE),
    "meadow": lambda v: v.start().wait(30),
    "meadow-arriving": lambda v: v.start().wait(7),
    "meadow-saved": lambda v: v.start().walk_to(world.PEL).press(Button.SAVE).wait(20),
    "meadow-sealed": lambda v: v.start().use(world.DARK_PORTAL).wait(20),
    "mothkin": lambda v: v.start().use(world.MOTHKIN).press(*[Button.CONFIRM] * 5),
    "pel": lambda v: v.start().use(world.PEL).wait(150),
    "menu": lambda v: v.start().wait(20).press(Button.MENU),
    "menu-saved": lambda v: v.start().kill().press(Button.MENU, Button.SAVE).wait(20),
    "plaza": lambda v: v.start().use(world.TRADING_PORTAL).wait(30),
    "counter-knocked": lambda v: (
        v.start()
        .use(world.TRADING_PORTAL)
        .hold(Button.DOWN, 12)
        .hold(Button.LEFT, 100)
        .press(Button.CONFIRM)
        .wait(21)
    ),
    "vendor": lambda v: v.start().use(world.TRADING_PORTAL).use(world.VENDOR).wait(150),
    "sealed-dark": lambda v: v.in_the_dark(),
    "wall-says-no": lambda v: v.in_the_dark().hold(Button.RIGHT, 60).press(Button.CONFIRM).wait(9),
    "battle": lambda v: v.in_battle(),
    "strike": lambda v: v.in_battle().choose(FIGHT).wait(6),
    "joke": lambda v: v.in_battle().choose(TALK).wait(100),
    "flinch": lambda v: v.in_battle().choose(MERCY).wait(20),
    "biscuit": lambda v: v.in_battle().choose(ITEM).wait(150),
    "lint": lambda v: v.in_battle().turns(ITEM).choose(ITEM).wait(90),
    "dodge-wary": lambda v: v.in_battle().dodging(ITEM),
    "dodge-angry": lambda v: v.in_battle().turns(FIGHT, FIGHT).dodging(FIGHT),
    "dodge-laughing": lambda v: v.in_battle().dodging(TALK, 55),
    "dodge-hesitant": lambda v: v.in_battle().dodging(MERCY, 67),
    "dodge-reluctant": lambda v: v.in_battle().nearly_dead().dodging(MERCY),
    "dodge-paused": lambda v: v.in_battle().dodging(FIGHT, 12).press(Button.PAUSE),
    "crumbling": lambda v: v.in_battle().turns(FIGHT, FIGHT, FIGHT).choose(FIGHT).wait(78),
    "crumbled": lambda v: v.in_battle().turns(FIGHT, FIGHT, FIGHT).choose(FIGHT).wait(115),
    "rolling": lambda v: v.in_battle().turns(TALK).choose(MERCY).wait(90),
    "heartbreak": lambda v: v.falling().wait(36),
    "waking": lambda v: v.falling().wait(150),
    "meadow-spared": lambda v: v.start().spare().wait(30),
    "meadow-killed": lambda v: v.start().kill().wait(30),
    "merciful-meadow": lambda v: v.merciful().wait(30),
    "merciful-battle": lambda v: v.merciful().meet_wraith(),
    "mixed-meadow": lambda v: v.mixed().wait(30),
    "mixed-battle": lambda v: v.mixed().meet_wraith(),
    "relentless-meadow": lambda v: v.relentless().wait(30),
    "relentless-battle": lambda v: v.relentless().meet_wraith(),
    "relentless-title": lambda v: v.relentless().press(Button.TITLE).wait(30),
    "title-saved": lambda v: v.start().press(Button.SAVE, Button.TITLE).wait(40),
    "afterimage-saved": lambda v: v.start().press(Button.SAVE).kill().wait(30),
    "afterimage-near": lambda v: v.start().spare().walk_to(world.AFTERIMAGE).wait(30),
    "rewinding": lambda v: v.start().spare().use(world.AFTERIMAGE).wait(16),
    "rewound": lambda v: v.start().press(Button.SAVE).kill().press(Button.LOAD).wait(50),
    "merciful-dark": lambda v: v.merciful().spare().at_the_door(),
    "mixed-dark": lambda v: v.mixed().at_the_door(),
    "relentless-dark": lambda v: v.relentless().kill().at_the_door(),
    "door-speaks": lambda v: v.merciful().at_the_door().use(world.DOOR).wait(110),
    "dodge-playful": lambda v: v.merciful().meet_wraith().dodging(TALK),
    "dodge-nervous": lambda v: v.mixed().meet_wraith().dodging(TALK),
    "dodge-vengeful": lambda v: v.relentless().meet_wraith().dodging(TALK),
    "pel-has-news": lambda v: v.mixed().use(world.PEL).wait(90),
    "pel-remembers": lambda v: v.mixed().use(world.PEL).press(*[Button.CONFIRM] * 7),
    "pel-repeats": lambda v: v.mixed().use(world.PEL).read_on().press(Button.CONFIRM).wait(200),
    "sign": lambda v: v.start().use(world.SIGN).wait(60),
    "graves": lambda v: v.start().use(world.GRAVES).wait(34),
    "old-key": lambda v: v.start().spare().use(world.DARK_PORTAL).wait(20),
    "door-is-ready": lambda v: v.ready("merciful").wait(30),
    "dimming": lambda v: v.hearing("mixed", Stage.DIMMING, 80),
    "deeds": lambda v: v.hearing("merciful", Stage.DEEDS, 200),
    "silence": lambda v: v.hearing("relentless", Stage.SILENCE, 40),
    "name": lambda v: v.hearing("mixed", Stage.NAME, 200),
    "song": lambda v: v.hearing("merciful", Stage.SONG, 130),
    "farewell": lambda v: v.hearing("mixed", Stage.FAREWELL, 200),
}
for route in LEDGERS:
    MOMENTS[f"{route}-rest"] = lambda v, route=route: v.at_rest(route)
    MOMENTS[f"{route}-rest-title"] = lambda v, route=route: v.at_rest(route).press(Button.TITLE)
