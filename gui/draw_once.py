"""Drawing a buffer once, for a picture that seldom changes."""

from direct.task.Task import Task
from direct.task.TaskManagerGlobal import taskMgr
from panda3d.core import GraphicsOutput

AFTER_DRAWING = 51  # The engine draws at sort 50.


def draw_once(buffer: GraphicsOutput, *sources: GraphicsOutput) -> None:
    """Keep a buffer active until it has been drawn. Call it again whenever the picture changes.

    The buffer must copy its texture to RAM: that copy is how this knows that it was drawn.
    `sources` are buffers that it shows. They are active for as long as it is.
    The engine's `set_one_shot` only means "active in the next frame". An X11 window skips frames
    while it waits for the window manager, and so do its buffers, which would then stay blank.
    """
    buffer.get_texture().clear_ram_image()
    for each in (buffer, *sources):
        each.set_active(True)
    name = f"draw-once-{buffer.this}"  # type: ignore[attr-defined]
    taskMgr.remove(name)
    taskMgr.add(_deactivate_if_drawn, name, extraArgs=[buffer, *sources], sort=AFTER_DRAWING)


def _deactivate_if_drawn(buffer: GraphicsOutput, *sources: GraphicsOutput) -> int:
    # A list, because `in` on the engine's own sequence leaks each item that it looks at.
    is_open = buffer in list(buffer.engine.windows)
    if is_open and not buffer.get_texture().has_ram_image():
        return Task.DS_cont
    for each in (buffer, *sources):
        each.set_active(False)
    return Task.DS_done
