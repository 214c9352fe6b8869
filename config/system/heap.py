"""Garbage collector settings, and returning a closed scene's memory to the system."""

import atexit
import gc
import sys


def collect_less_often() -> None:
    """Speeds up the start, where imports would trigger 100 collections that free little."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)  # Skips the collections at exit. The system frees it all anyway.


def release_memory() -> None:
    gc.collect()  # A scene's callbacks form reference cycles, which keep its textures alive.
    if sys.platform == "linux":
        import ctypes

        # glibc does not reuse a software driver's freed textures, so each visit would add some MB.
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
