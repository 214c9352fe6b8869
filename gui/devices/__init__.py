"""What the player touches and hears.

`inputs` turns the `keyboard` and each `gamepad` into one stream of actions, and `pad_layouts` says
where each make of pad has its buttons. `audio` plays sound, and `speech` speaks.
"""
