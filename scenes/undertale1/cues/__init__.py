"""Sounds that give the player information. jukebox.py plays the music and other effects.

`places` pans steps, portals and the hum by where they are, `dodge` beeps for a bullet that is about
to hit, and `volume_sample` plays a sample when a sound option changes.
"""
