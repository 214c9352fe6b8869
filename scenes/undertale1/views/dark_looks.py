"""How the Sealed Dark looks on each route, before and after the door's last word."""

from dataclasses import dataclass, field, replace

from models.pixel import doorways, props
from models.pixel.palette import Ink
from models.pixel.sprite import Sprite
from scenes.undertale1.rules.ledger import Route
from scenes.undertale1.views.frame import Frame

Spots = tuple[tuple[int, int], ...]


@dataclass(frozen=True, eq=False)
class Look:
    inks: dict[Ink, Ink]  # Changes to the colours of the ground and the door.
    eye: Sprite
    pupil: Sprite
    marks: Sprite | None  # Laid over the door.
    watchers: Spots  # Pairs of eyes in the dark.
    specks: tuple[Ink, ...]
    writing: tuple[Ink, Ink]  # ACCESS DENIED, lit and dim.
    fire: dict[Ink, Ink] | None  # Changes to the flames' colours. None if they are out.
    flowers: Spots = ()
    cracks: tuple[Sprite, ...] = ()
    glow: dict[Ink, Ink] = field(default_factory=dict)  # A lighter colour for each of the floor's.


SHUT, OPEN, KIND, NARROWED, STARING = doorways.DOOR_EYE
FEW_WATCHERS = ((16, 20), (288, 24), (26, 140))
FEW_FLOWERS = ((92, 116), (116, 104), (196, 104), (218, 116), (116, 76), (238, 80))
MANY_FLOWERS = (*FEW_FLOWERS, (74, 80), (50, 118), (196, 78), (266, 98), (102, 100), (278, 70))
GOLD_FIRE = {Ink.VIOLET: Ink.GOLD, Ink.PURPLE: Ink.BRASS, Ink.LILAC: Ink.CREAM}
WARM_GLOW = {
    Ink.VOID: Ink.GLOOM,
    Ink.GLOOM: Ink.UMBER,
    Ink.PLUM: Ink.UMBER,
    Ink.UMBER: Ink.WOOD,
    Ink.WOOD: Ink.BRASS,
    Ink.BRASS: Ink.GOLD,
}
GOLD_SPECKS = (Ink.WOOD, Ink.BRASS, Ink.GOLD, Ink.YELLOW)

LOOKS = {
    None: Look(
        inks={},
        eye=OPEN,
        pupil=doorways.DOOR_PUPIL,
        marks=None,
        watchers=FEW_WATCHERS,
        specks=(Ink.PLUM, Ink.MAUVE, Ink.PURPLE),
        writing=(Ink.RED, Ink.WINE),
        fire={Ink.LILAC: Ink.CREAM},
    ),
    Route.MERCIFUL: Look(
        inks={
            Ink.VIOLET: Ink.GOLD,
            Ink.PURPLE: Ink.BRASS,
            Ink.MAUVE: Ink.WOOD,
            Ink.DUSK: Ink.UMBER,
        },
        eye=KIND,
        pupil=doorways.KIND_PUPIL,
        marks=doorways.DOOR_IVY,
        watchers=(),
        specks=GOLD_SPECKS,
        writing=(Ink.SAND, Ink.BRASS),
        fire=GOLD_FIRE,
        flowers=FEW_FLOWERS,
    ),
    Route.MIXED: Look(
        inks={
            Ink.VIOLET: Ink.SILVER,
            Ink.PURPLE: Ink.GRAY,
            Ink.MAUVE: Ink.SLATE,
            Ink.DUSK: Ink.STEEL,
            Ink.PLUM: Ink.NAVY,
        },
        eye=NARROWED,
        pupil=doorways.NARROWED_PUPIL,
        marks=doorways.DOOR_SEAM,
        watchers=FEW_WATCHERS,
        specks=(Ink.NAVY, Ink.STEEL, Ink.SLATE),
        writing=(Ink.RED, Ink.WINE),
        fire={Ink.VIOLET: Ink.SILVER, Ink.PURPLE: Ink.GRAY, Ink.LILAC: Ink.CREAM},
    ),
    Route.RELENTLESS: Look(
        inks={},
        eye=STARING,
        pupil=doorways.STARING_PUPIL,
        marks=doorways.DOOR_CRACKS,
        watchers=(*FEW_WATCHERS, (288, 76)),
        specks=(Ink.PLUM, Ink.DUSK, Ink.MAUVE),
        writing=(Ink.RED, Ink.RED),
        fire={Ink.VIOLET: Ink.RED, Ink.PURPLE: Ink.WINE, Ink.LILAC: Ink.ORANGE},
        cracks=props.CRACKS,
    ),
}
LOOKS_AT_REST = {
    # Dawn, and flowers everywhere.
    Route.MERCIFUL: replace(
        LOOKS[Route.MERCIFUL], writing=(Ink.WOOD, Ink.WOOD), flowers=MANY_FLOWERS, glow=WARM_GLOW
    ),
    # Moonlight, and the cracks filled with gold.
    Route.MIXED: replace(
        LOOKS[Route.MIXED],
        eye=KIND,
        pupil=doorways.KIND_PUPIL,
        watchers=(),
        specks=GOLD_SPECKS,
        writing=(Ink.STEEL, Ink.STEEL),
        fire=GOLD_FIRE,
        flowers=FEW_FLOWERS[-2:],
        cracks=props.GOLD_CRACKS,
        glow={Ink.VOID: Ink.DEEP, Ink.GLOOM: Ink.NAVY, Ink.NAVY: Ink.STEEL, Ink.STEEL: Ink.SLATE},
    ),
    # Ash. The candles stay out.
    Route.RELENTLESS: replace(
        LOOKS[Route.RELENTLESS],
        inks={
            Ink.VIOLET: Ink.GRAY,
            Ink.PURPLE: Ink.SLATE,
            Ink.MAUVE: Ink.STEEL,
            Ink.DUSK: Ink.NAVY,
            Ink.PLUM: Ink.DEEP,
            Ink.GLOOM: Ink.DEEP,
            Ink.VOID: Ink.NIGHT,
        },
        watchers=(),
        specks=(Ink.STEEL, Ink.SLATE, Ink.GRAY),
        writing=(Ink.GARNET, Ink.GARNET),
        fire=None,
        cracks=props.COLD_CRACKS,
    ),
}


def look_of(frame: Frame) -> Look:
    route = frame.game.memory.route
    return LOOKS_AT_REST[route] if route and frame.game.is_at_rest else LOOKS[route]
