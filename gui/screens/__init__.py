"""Whole screens and overlays: the launcher, Options, the HUD, notices and the touch pad."""
