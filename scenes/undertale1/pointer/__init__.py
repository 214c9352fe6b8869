"""Playing with a mouse or a finger. All of it reaches the rules as ordinary pads.

`clicks` decides what a click or a drag means on each screen. `autowalk` makes the pads that move
the player or the heart to a target, and `pathfind` finds a path around obstacles.
"""
