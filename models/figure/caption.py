"""The words and colours that present a figure, on the showcase's panel and on a sheet."""

from typing import NamedTuple


class Detail(NamedTuple):
    """A close-up of a humanoid's trunk, which the sheet shows under the face."""

    label: str
    yaw: float  # Degrees.
    level: float  # The height of its middle in the rest pose, in metres.
    width: float  # Metres.


class Caption(NamedTuple):
    name: str
    lines: tuple[str, ...] = ()  # Up to two: a description, or an author and a licence.
    swatches: tuple[tuple[str, str], ...] = ()  # Each is a label and "#rrggbb".
    heading: str = "CHARACTER MODEL"
    instruction: str = "Drag anywhere to rotate it."
    description: str = ""  # For narration. Empty gives a plain sentence with the name.
    # For narration: what shows at each eighth of a turn, from the front toward screen right.
    views: tuple[str, ...] = ()
    details: tuple[Detail, ...] = ()
