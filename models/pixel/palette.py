"""Every colour that Undertale1 shows."""

from enum import IntEnum


class Ink(IntEnum):
    """A colour's number in the palette. Sprites hold one of these for each pixel."""

    rgb: tuple[int, int, int]
    letter: str  # stands for the colour in a sprite's text

    def __new__(cls, letter: str, color: int) -> "Ink":
        number = len(cls.__members__)
        ink = int.__new__(cls, number)
        ink._value_ = number
        ink.letter = letter
        ink.rgb = (color >> 16, color >> 8 & 0xFF, color & 0xFF)
        return ink

    CLEAR = ".", 0x000000
    BLACK = "k", 0x000000
    NIGHT = "0", 0x05060B
    DEEP = "1", 0x0A101C
    NAVY = "2", 0x121C30
    STEEL = "3", 0x27304A
    SLATE = "4", 0x465069
    GRAY = "5", 0x7C8499
    SILVER = "6", 0xB4B9C6
    CREAM = "w", 0xF4EBD0
    SAND = "s", 0xD2B98F

    ABYSS = "a", 0x07141A
    BRINE = "A", 0x0B2229
    LAGOON = "l", 0x14454C
    TEAL = "t", 0x238A8A
    CYAN = "c", 0x4FD6E0
    MINT = "m", 0x8FF0C4
    INDIGO = "B", 0x34509E
    BLUE = "b", 0x5B8DFF

    PINE = "e", 0x091A15
    FERN = "f", 0x0F261D
    MOSS = "g", 0x143024
    TURF = "G", 0x1B3E2C
    GRASS = "h", 0x2D6142
    GREEN = "H", 0x5FCB6E

    VOID = "x", 0x0D0716
    GLOOM = "X", 0x180D28
    PLUM = "p", 0x271A3A
    DUSK = "P", 0x32234A
    MAUVE = "u", 0x4A3268
    PURPLE = "U", 0x7444B4
    VIOLET = "v", 0xB07CFF
    LILAC = "V", 0xDCC4F5
    PEARL = "i", 0xF3EAFF

    UMBER = "d", 0x38261F
    WOOD = "D", 0x6B4A32
    BRASS = "n", 0xA67C3A
    GOLD = "y", 0xF0C25A
    YELLOW = "Y", 0xFFF07A
    ORANGE = "o", 0xFF9440
    GARNET = "j", 0x5A1728
    WINE = "R", 0x8C2438
    RED = "r", 0xF03C4C
