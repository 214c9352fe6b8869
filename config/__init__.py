"""Engine set-up, settings and the person's files. Imports no other part of the program."""

NAME = "Forgotten Build"
VERSION = "1.0.0"
MODEL_SUFFIXES = (".glb", ".gltf", ".vrm")
FAILURE_PREFIX = "forgotten-build: "
