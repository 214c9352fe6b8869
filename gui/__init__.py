"""DirectGUI screens and input devices. They take values and callbacks, and know no scene.

`devices/` reads input and makes sound, and `screens/` are built from `widgets/`. `pixel_screen`
shows a 320x180 `sprite_batch`, `narration` sends text to speech, and `draw_once`, `shaders` and
`llvmpipe` help code that draws into a buffer.
"""
