"""Engine set-up, settings and the player's files. Imports no other part of the program.

`command_line`, `settings` and `actions` hold what the player chose. `engine` and `display` open
and place the window. `safe_write` and `overwrites` keep files from harm, and `failure` is the one
error that people are meant to read.
"""

NAME = "Forgotten Build"
VERSION = "1.1.0"
MODEL_SUFFIXES = (".glb", ".gltf", ".vrm")
FAILURE_PREFIX = "forgotten-build: "
