"""Playing with a mouse or a finger. All of it reaches the rules as ordinary pads.

`clicks` says what a click or a drag means on each screen, `autowalk` holds the directions that
get the player or the heart there, and `pathfind` finds the way round whatever is solid.
"""
