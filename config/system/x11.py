"""Two things that the engine does not ask of an X server: its monitors, and plain fullscreen."""

import contextlib
import ctypes
from collections.abc import Iterator
from ctypes import byref, c_int, c_long, c_ulong, c_void_p

from config.failure import Failure

CLIENT_MESSAGE = 33
TO_WINDOW_MANAGER = 1 << 19 | 1 << 20  # SubstructureNotifyMask and SubstructureRedirectMask.
FROM_APPLICATION = 1


class _MonitorInfo(ctypes.Structure):
    _fields_ = (
        ("name", c_ulong),
        *((field, c_int) for field in ("primary", "automatic", "noutput")),
        *((field, c_int) for field in ("x", "y", "width", "height", "mwidth", "mheight")),
        ("outputs", c_void_p),
    )


class _ClientMessage(ctypes.Structure):
    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("message_type", c_ulong),
        ("format", c_int),
        ("data", c_long * 17),  # Five values, padded to the size of any event.
    )


def primary_monitor() -> tuple[int, int, int, int] | None:
    """Its left, top, width and height, if the server can tell."""
    try:
        xrandr = ctypes.CDLL("libXrandr.so.2")
    except OSError:
        return None
    xrandr.XRRGetMonitors.restype = ctypes.POINTER(_MonitorInfo)
    major, minor, found = c_int(), c_int(), c_int()
    with _connection() as (_, server, root):
        xrandr.XRRQueryVersion(server, byref(major), byref(minor))
        if (major.value, minor.value) < (1, 5):  # Asking an older server would end the process.
            return None
        monitors = xrandr.XRRGetMonitors(server, root, True, byref(found))
    if found.value < 1:
        return None
    first = monitors[0]  # The server lists the primary one first.
    place = first.x, first.y, first.width, first.height
    xrandr.XRRFreeMonitors(monitors)
    return place


def ask_for_fullscreen(window: int, fullscreen: bool) -> bool:
    """Leave the change to the window manager. Returns False if there is none.

    It fills the monitor that the window is on, and afterwards puts the window back. The engine's
    own way also moves the window to the desktop's corner, which undoes both.
    """
    with _connection() as (xlib, server, root):
        if not xlib.XGetSelectionOwner(server, c_ulong(xlib.XInternAtom(server, b"WM_S0", False))):
            return False
        state = xlib.XInternAtom(server, b"_NET_WM_STATE", False)
        which = xlib.XInternAtom(server, b"_NET_WM_STATE_FULLSCREEN", False)
        message = _ClientMessage(CLIENT_MESSAGE, window=window, message_type=state, format=32)
        message.data[:4] = int(fullscreen), which, 0, FROM_APPLICATION
        xlib.XSendEvent(server, root, False, c_long(TO_WINDOW_MANAGER), byref(message))
    return True


@contextlib.contextmanager
def _connection() -> Iterator[tuple[ctypes.CDLL, c_void_p, c_ulong]]:
    """Xlib, a connection of our own, and the root window. The engine keeps its own private."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = c_void_p
    for function in (xlib.XDefaultRootWindow, xlib.XInternAtom, xlib.XGetSelectionOwner):
        function.restype = c_ulong
    server = c_void_p(xlib.XOpenDisplay(None))
    if not server:
        raise Failure("The display refused a connection. Close some windows, and try again.")
    try:
        yield xlib, server, c_ulong(xlib.XDefaultRootWindow(server))
    finally:
        xlib.XCloseDisplay(server)
