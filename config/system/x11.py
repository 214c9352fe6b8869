"""X11 calls that the engine lacks: monitors, window states, the cursor and the screen saver."""

import ctypes
from ctypes import POINTER, byref, c_int, c_long, c_ulong, c_void_p
from functools import cache

from config.failure import Failure

CLIENT_MESSAGE = 33
TO_WINDOW_MANAGER = 1 << 19 | 1 << 20  # SubstructureNotifyMask and SubstructureRedirectMask.
FROM_APPLICATION = 1
ATOM_TYPE = 4
MOST_STATES = 64

# Window states, as the Extended Window Manager Hints name them. A request holds one or two.
STATE = b"_NET_WM_STATE"
FULLSCREEN = (b"_NET_WM_STATE_FULLSCREEN",)
MAXIMISED = (b"_NET_WM_STATE_MAXIMIZED_VERT", b"_NET_WM_STATE_MAXIMIZED_HORZ")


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


def primary_monitor() -> tuple[tuple[int, int], tuple[int, int]] | None:
    """Its origin and size, if the server can tell."""
    try:
        xrandr = ctypes.CDLL("libXrandr.so.2")
    except OSError:
        return None
    xrandr.XRRGetMonitors.restype = POINTER(_MonitorInfo)
    _, server, root = _connection()
    major, minor, found = c_int(), c_int(), c_int()
    xrandr.XRRQueryVersion(server, byref(major), byref(minor))
    if (major.value, minor.value) < (1, 5):  # Asking an older server would end the process.
        return None
    monitors = xrandr.XRRGetMonitors(server, root, True, byref(found))
    if found.value < 1:
        return None
    first = monitors[0]  # The server lists the primary one first.
    place = (first.x, first.y), (first.width, first.height)
    xrandr.XRRFreeMonitors(monitors)
    return place


def request_state(window: int, state: tuple[bytes, ...], is_on: bool) -> bool:
    """Ask the window manager to turn a state on or off. Returns False if there is no manager."""
    xlib, server, root = _connection()
    if not xlib.XGetSelectionOwner(server, c_ulong(_atom(b"WM_S0"))):
        return False
    message = _ClientMessage(CLIENT_MESSAGE, window=window, message_type=_atom(STATE), format=32)
    first, second, *_ = *map(_atom, state), 0
    message.data[:4] = int(is_on), first, second, FROM_APPLICATION
    xlib.XSendEvent(server, root, False, c_long(TO_WINDOW_MANAGER), byref(message))
    xlib.XSync(server, False)
    return True


def has_state(window: int, state: tuple[bytes, ...]) -> bool:
    xlib, server, _ = _connection()
    atoms, count = POINTER(c_ulong)(), c_ulong()
    kind, bits, bytes_left = c_ulong(), c_int(), c_ulong()  # Unused, but Xlib must fill them.
    wanted = c_ulong(_atom(STATE)), c_long(0), c_long(MOST_STATES), False, c_ulong(ATOM_TYPE)
    results = map(byref, (kind, bits, count, bytes_left, atoms))
    xlib.XGetWindowProperty(server, c_ulong(window), *wanted, *results)
    found = {atoms[number] for number in range(count.value)}
    xlib.XFree(atoms)
    return found.issuperset(map(_atom, state))


def set_cursor_hidden(window: int, hidden: bool) -> None:
    xlib, server, _ = _connection()
    xlib.XDefineCursor(server, c_ulong(window), c_ulong(_blank_cursor() if hidden else 0))
    xlib.XSync(server, False)


def reset_screen_saver() -> None:
    xlib, server, _ = _connection()
    xlib.XResetScreenSaver(server)
    xlib.XSync(server, False)


@cache
def _blank_cursor() -> int:
    xlib, server, root = _connection()
    black = (c_long * 2)()  # An XColor.
    pixel = c_ulong(xlib.XCreateBitmapFromData(server, root, b"\0", 1, 1))
    return int(xlib.XCreatePixmapCursor(server, pixel, pixel, black, black, 0, 0))


def _atom(name: bytes) -> int:
    xlib, server, _ = _connection()
    return int(xlib.XInternAtom(server, name, False))


@cache
def _connection() -> tuple[ctypes.CDLL, c_void_p, c_ulong]:
    """Xlib, a connection of our own, and the root window. The engine does not expose its own."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = c_void_p
    for function in (xlib.XDefaultRootWindow, xlib.XInternAtom, xlib.XGetSelectionOwner):
        function.restype = c_ulong
    server = c_void_p(xlib.XOpenDisplay(None))
    if not server:
        raise Failure("The display refused a connection. Close some windows, and try again.")
    return xlib, server, c_ulong(xlib.XDefaultRootWindow(server))
