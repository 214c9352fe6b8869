"""Every way in which the rules have differed between releases.

A replay names the revision that recorded it, and is played under that revision for ever.

To change a rule that has been released:

1. Add a field to Revision, give every existing revision the old value, and read the field where
   the rule is. For a bullet pattern, the field is there already: first copy patterns.py
   (all but Mood) to patterns_revision_N.py, and point the old revision at the copy.
2. Add the new revision to REVISIONS, with the next number and the new value.
3. Record its regression runs: python -m tests.scenes.undertale1.record_replays

Rewording, adding or removing a line in remarks.py needs no new revision.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random

from scenes.undertale1.rules import patterns, patterns_revision_1, patterns_revision_2, world
from scenes.undertale1.rules.bullets import Bullet
from scenes.undertale1.rules.patterns import Mood
from scenes.undertale1.rules.space import Area, Point
from scenes.undertale1.rules.world import Room


@dataclass(frozen=True)
class Revision:
    number: int
    spawn_next: Callable[[Mood, int, Random, list[str]], list[Bullet]]  # The bullet patterns.
    wraith_learns: bool  # The wraith's moods depend on the route.
    confirm_completes_intro: bool  # Otherwise Confirm gives the command at once.
    holding_confirm_hurries: bool
    crumble_ticks: int
    obstacles: Mapping[Room, tuple[Area, ...]]  # Solid, besides the room's things.
    sealed_dark_arrival: Point
    afterimage: bool
    door_speaks: bool
    title_checks_slot: bool
    sign_speaks: bool
    remarks_have_ids: bool  # Otherwise they come from remarks_revision_2.py.


REVISION_1 = Revision(
    number=1,
    spawn_next=patterns_revision_1.spawn_next,
    wraith_learns=False,
    confirm_completes_intro=False,
    holding_confirm_hurries=False,
    crumble_ticks=90,
    obstacles={},
    sealed_dark_arrival=world.WEST_ARRIVAL,
    afterimage=False,
    door_speaks=False,
    title_checks_slot=False,
    sign_speaks=False,
    remarks_have_ids=False,
)
REVISION_2 = Revision(
    number=2,
    spawn_next=patterns_revision_2.spawn_next,
    wraith_learns=True,
    confirm_completes_intro=True,
    holding_confirm_hurries=True,
    crumble_ticks=90,
    obstacles=world.OBSTACLES_REVISION_2,
    sealed_dark_arrival=world.CLEAR_OF_RIFT,
    afterimage=True,
    door_speaks=True,
    title_checks_slot=True,
    sign_speaks=False,
    remarks_have_ids=False,
)
REVISION_3 = replace(
    REVISION_2,
    number=3,
    obstacles=world.OBSTACLES,
    sign_speaks=True,
    remarks_have_ids=True,
    spawn_next=patterns.spawn_next,
    crumble_ticks=200,
)

REVISIONS = {revision.number: revision for revision in (REVISION_1, REVISION_2, REVISION_3)}
CURRENT = REVISIONS[max(REVISIONS)]
