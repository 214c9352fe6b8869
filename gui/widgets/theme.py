"""The colours and measures that the launcher, Options and the HUD share."""

from models.colour import parse_hex

Colour = tuple[float, float, float, float]


def colour(hex_code: str, alpha: float = 1.0) -> Colour:
    return *parse_hex(hex_code), alpha


def faded(base: Colour, alpha: float) -> Colour:
    return base[0], base[1], base[2], alpha


def mixed(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return red, green, blue, alpha


def over(front: Colour, back: Colour) -> Colour:
    """One translucent colour that looks like the two in layers."""
    alpha = front[3] + back[3] * (1 - front[3])
    return faded(mixed(back, front, front[3] / alpha), alpha) if alpha else back


def hairline(unit: float) -> int:
    """A border's width in pixels. It grows more slowly than the layout."""
    return max(1, round(unit * 0.7))


CLEAR = colour("#000000", 0)
NIGHT = colour("#070b16")
SLATE = colour("#18233c")
INK = colour("#f2f5fc")
MIST = colour("#b4c0da")
DUSK = colour("#8f9dbc")
BLUE = colour("#2b73ff")
SKY = colour("#8fb6ff")
RED = colour("#e13f4e")
MINT = colour("#8fe6c8")
GOLD = colour("#f0c877")

GLASS = (colour("#1e2a48", 0.74), colour("#0a1020", 0.78))  # Top and bottom.
HAIRLINE = (faded(MIST, 0.42), faded(MIST, 0.2))
