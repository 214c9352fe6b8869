"""When garbage is collected, and giving a closed scene's memory back to the system."""

import atexit
import gc
import sys


def collect_less_often() -> None:
    """Importing makes many objects and little garbage, and by default sets off 100 collections."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)  # The collections at exit free nothing that the system would not.


def release_memory() -> None:
    gc.collect()  # A scene is a web of callbacks, and its textures last until that is collected.
    if sys.platform == "linux":
        import ctypes

        # glibc does not reuse a software driver's freed textures, so each visit would add some MB.
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
