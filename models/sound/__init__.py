"""Undertale1's music and effects: written as text, and synthesised when they are needed.

`synth` turns a `Score` into samples, `tunes` holds the loops and `effects` the short sounds.
Nothing here plays them: gui/devices/audio.py does.
"""
