"""Sounds that tell the player something. The jukebox beside this package plays the rest.

`places` pans steps, portals and the hum by where they are, `dodge` makes the nearest fragment
audible, and `volume_sample` answers the sliders in Options.
"""
