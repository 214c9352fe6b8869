"""The keyboard and gamepads. `inputs` turns them all into one stream of actions."""
