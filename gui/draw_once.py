"""Drawing a buffer once, for a picture that never changes."""

from direct.task.Task import Task
from direct.task.TaskManagerGlobal import taskMgr
from panda3d.core import GraphicsOutput

AFTER_DRAWING = 51  # The engine draws at sort 50.


def draw_once(buffer: GraphicsOutput) -> None:
    """Keep a buffer active until it has been drawn. It must copy its texture to memory.

    The engine's `set_one_shot` only means "active in the next frame". An X11 window skips frames
    while it waits for the window manager, and so do its buffers, which would stay blank for good.
    """
    taskMgr.add(_deactivate_if_drawn, "draw-once", extraArgs=[buffer], sort=AFTER_DRAWING)


def _deactivate_if_drawn(buffer: GraphicsOutput) -> int:
    if buffer.is_valid() and not buffer.get_texture().has_ram_image():
        return Task.DS_cont
    buffer.set_active(False)
    return Task.DS_done
