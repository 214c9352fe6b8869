"""The words and colours that present a figure, on the showcase's panel and on a sheet."""

from typing import NamedTuple


class Caption(NamedTuple):
    name: str
    lines: tuple[str, ...] = ()  # Up to two: a description, or an author and a licence.
    swatches: tuple[tuple[str, str], ...] = ()  # Each is a label and "#rrggbb".
    heading: str = "CHARACTER MODEL"
    instruction: str = "Drag anywhere to rotate it."
