"""What the player presses and hears.

`inputs` turns the `keyboard` and every `gamepad` into one stream of actions. `audio` mixes sounds,
and `speech` talks to the screen reader or the system's voice.
"""
