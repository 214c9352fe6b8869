"""What the rules announce. Each is a messenger event with no arguments: read the Game for more."""

from enum import StrEnum


class Fact(StrEnum):
    SCREEN_CHANGED = "undertale1-screen-changed"
    CONFIRMED = "undertale1-confirmed"
    FLASHED = "undertale1-flashed"
    SAVED = "undertale1-saved"
    LOADED = "undertale1-loaded"
    REFUSED = "undertale1-refused"  # By the dark portal, the door, a save or a load.

    ROOM_ENTERED = "undertale1-room-entered"
    PORTAL_USED = "undertale1-portal-used"
    FOOTSTEP = "undertale1-footstep"
    BUMPED = "undertale1-bumped"  # Once, as something solid stops the player.
    CAME_INTO_REACH = "undertale1-came-into-reach"
    SCENERY_TOUCHED = "undertale1-scenery-touched"  # The sign, the graves or the shop.
    REWOUND = "undertale1-rewound"  # The afterimage or a load has brought the wraith back.
    MEMORY_WOKE = "undertale1-memory-woke"  # A victory was undone for the first time.

    LINE_BEGUN = "undertale1-line-begun"
    REMARK_BEGUN = "undertale1-remark-begun"  # The line just begun is from remarks.py.
    LETTER_TYPED = "undertale1-letter-typed"

    BATTLE_BEGUN = "undertale1-battle-begun"
    PHASE_CHANGED = "undertale1-phase-changed"
    CURSOR_MOVED = "undertale1-cursor-moved"
    WRAITH_STRUCK = "undertale1-wraith-struck"
    WRAITH_LAUGHED = "undertale1-wraith-laughed"
    WRAITH_FLINCHED = "undertale1-wraith-flinched"
    WRAITH_SPARED = "undertale1-wraith-spared"
    WRAITH_CRUMBLED = "undertale1-wraith-crumbled"
    RUNE_GAINED = "undertale1-rune-gained"
    BISCUIT_EATEN = "undertale1-biscuit-eaten"
    BULLETS_SPAWNED = "undertale1-bullets-spawned"
    BULLETS_CLEARED = "undertale1-bullets-cleared"
    BULLETS_AIMED = "undertale1-bullets-aimed"
    BULLETS_THROWN = "undertale1-bullets-thrown"
    NEAR_MISS = "undertale1-near-miss"
    HEART_HIT = "undertale1-heart-hit"
    HEART_BROKEN = "undertale1-heart-broken"
