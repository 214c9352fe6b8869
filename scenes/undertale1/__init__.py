"""Undertale1: three rooms, one battle, and a save file that remembers.

`scene` runs each frame. `controls` and `pointer/` turn input into a Pad, and `rules/` updates the
game from it. Then `views/` draws the game, `jukebox` and `cues/` play its sounds, and `narrator`
describes it. A `run` outlives the scene, and connects the rules to `storage/` and to a `replay`.

The game's own terms, such as pad, fact and route, are defined in rules/__init__.py.
"""
