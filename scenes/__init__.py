"""The launcher and the two works, and the director that switches between them.

`application` opens the window and starts the `director`, which hands each scene a `context`.
"""
