"""Input devices, sound and speech.

`inputs` turns the `keyboard` and each `gamepad` into one stream of actions, and `pad_layouts` says
where each make of pad has its buttons. `mouse` hides the pointer and filters the click that gives
the focus. `audio` plays sound, and `speech` speaks.
"""
