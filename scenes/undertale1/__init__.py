"""Undertale1: three rooms, one battle, and a save file that remembers.

`scene` runs each frame: `controls` and `pointer/` make a pad, `rules/` play it, and `views/`, the
`jukebox`, `cues/` and the `narrator` show what happened. A `run` outlives the scene, and joins the
rules to `storage/` and to a `replay`.
"""
