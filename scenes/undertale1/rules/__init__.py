"""The whole game, with no window, file or clock: a Pad goes in each tick, and facts come out.

game.py is the state machine, and battle.py the one inside it. The tables are world.py (rooms),
script.py and remarks.py (words), patterns.py (bullet patterns) and revisions.py (older rules).
ledger.py and memory.py hold what the game remembers across saves, and conversations.py, with
remark_picker.py, chooses what is said about it.
"""
