"""`make desktops`: the program on four real desktops. `resizes` measures its memory."""
