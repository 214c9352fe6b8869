"""The whole game, with no window, file or clock: a Pad goes in each tick, and facts come out.

game.py is the state machine, and battle.py the one inside it. The tables are world.py (rooms),
script.py and remarks.py (words), patterns.py (bullet patterns) and revisions.py (older rules).
ledger.py and memory.py hold what the game remembers across saves, and conversations.py, with
remark_picker.py, chooses what is said about it.

Terms that the code uses:

    tick        One step of the rules, 1/60 s.
    pad         The player's input for one tick.
    fact        An event that the rules announce. They collect in an `outbox` during a tick.
    flash       A one-line message that shows for two seconds.
    thing       Anything in a room that Confirm can act on. The nearest one is "in reach".
    outcome     How a victory was won: the wraith was killed or spared.
    go back     Undo a victory, by loading an earlier save or starting again.
    ledger      The counts of what the player has done, across all saves (memory.json).
    awake       The player has gone back at least once.
    route       Merciful, mixed or relentless. It follows from the ledger, once awake.
    remark      A line that depends on the ledger. An unheard one is "news".
    last word   The ending: the door's speech after a second victory.
    at rest     The player has heard the last word on the current route.
"""
