"""What screens are made of.

`UiLayer` is the base of every screen and overlay, and `Menu` adds a page of controls with a focus.
They draw with `Drawing` (shapes), `TextStyle` (words) and `Button`, in the colours of `theme`.
"""
