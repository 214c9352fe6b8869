"""What people add once the memory is awake."""

from collections.abc import Callable
from typing import NamedTuple

from scenes.undertale1.rules.ledger import Ledger
from scenes.undertale1.rules.progress import Outcome
from scenes.undertale1.rules.script import Speaker


class Remark(NamedTuple):
    fits: Callable[[Ledger, Outcome | None], bool]
    text: str


SERIOUS = Remark(lambda past, now: False, "")
REMARKS: dict[Speaker, tuple[Remark, ...]] = dict.fromkeys(Speaker, ())
