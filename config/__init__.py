"""Configuration: the command line, the settings, key bindings and engine.prc.

`system/` has what is asked of the operating system, and `failure` is the error that users read.
This package imports no other part of the program.
"""

NAME = "Forgotten Build"
VERSION = "1.2.0"
MODEL_SUFFIXES = (".glb", ".gltf", ".vrm")
FAILURE_PREFIX = "forgotten-build: "
