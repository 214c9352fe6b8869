"""Giving a closed scene's memory back to the system."""

import gc
import sys


def release_memory() -> None:
    gc.collect()  # A scene is a web of callbacks, and its textures last until that is collected.
    if sys.platform == "linux":
        import ctypes

        # glibc does not reuse a software driver's freed textures, so each visit would add some MB.
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
