"""Undertale1: three rooms, one battle, and a save file that remembers."""
