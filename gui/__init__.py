"""DirectGUI screens and input devices. They take values and callbacks, and know no scene.

`devices/` reads input and makes sound, and `screens/` are built from `widgets/`. `pixel_screen`
shows a 320x180 `sprite_batch`, `narration` carries what is spoken, and `draw_once`, `shaders` and
`llvmpipe` help whoever draws into a buffer.
"""
