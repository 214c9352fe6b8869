"""Colours as they are written in the source."""


def parse_hex(colour: str) -> tuple[float, float, float]:
    """The red, green and blue of "#rrggbb", each from 0 to 1."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red / 255, green / 255, blue / 255
