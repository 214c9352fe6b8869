"""The building blocks of screens.

`UiLayer` is the base of every screen and overlay, and `Fading` of those that show for a moment.
`Menu` adds a page of controls with a focus. They draw with `Drawing` (shapes),
`TextStyle` (words) and `Button`, in the colours of `theme`.
"""
