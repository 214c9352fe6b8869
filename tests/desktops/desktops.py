"""Four real desktops, each with the settings that it comes with, on displays of their own."""

import re

from Xlib import X

from tests.window.harness import VirtualDisplay, require, wait_until


class Openbox(VirtualDisplay):
    def start_window_manager(self):
        self.start_openbox()


class Xfwm4(VirtualDisplay):
    """It composites, and keeps its settings in a service on a message bus of its own."""

    def start_window_manager(self):
        require("xfwm4")
        address = self.env["DBUS_SESSION_BUS_ADDRESS"]
        self.spawn("dbus-daemon", "--session", "--nofork", f"--address={address}")
        wait_until((self.home / "bus").exists, "the message bus")
        self.spawn("xfwm4", "--sm-client-disable", "--vblank=off")
        wait_until(lambda: self.x_property(self.root, "_NET_WORKAREA"), "xfwm4")


class I3(VirtualDisplay):
    """It tiles, so a window is resized as soon as it opens."""

    def start_window_manager(self):
        (self.home / "i3.conf").write_text("# i3 config file (v4)\nfont pango:monospace 8\n")
        self.spawn("i3", "-c", "i3.conf")
        wait_until(lambda: self.x_property(self.root, "_NET_DESKTOP_NAMES"), "i3")


class Weston(VirtualDisplay):
    """A Wayland compositor, which starts Xwayland and manages its windows."""

    def start_server(self, size, arguments):
        require("Xwayland")
        log = self.home / "weston.log"
        output = ["--backend=headless-backend.so", "--use-pixman", "--idle-time=0"]
        output += [f"--width={size[0]}", f"--height={size[1]}"]
        self.spawn("weston", "--no-config", "--xwayland", f"--log={log}", *output)
        listening = re.compile(r"xserver listening on display (:\d+)")
        return wait_until(lambda: log.exists() and listening.search(log.read_text()), "Weston")[1]

    def start_window_manager(self):
        wait_until(lambda: self.x_property(self.root, "_NET_SUPPORTING_WM_CHECK"), "Weston")

    def focus(self, number):
        """With no keyboard, Weston lets no window have the focus, so keys follow the pointer."""
        left, _, _, bottom = self.box(number)
        self.move_pointer(0, 0)  # Weston would notice a change with the pointer in the window.
        self.root.set_input_focus(X.RevertToPointerRoot, X.CurrentTime)
        self.move_pointer(left + 2, bottom - 2)

    def screenshot(self, number):
        """Xwayland's root window has no pixels, so this is what the window gave the compositor."""
        left, top, right, bottom = self.box(number)
        return self.pixels(self.x_window(number), 0, 0, right - left, bottom - top)


DESKTOPS = {"openbox": Openbox, "xfwm4": Xfwm4, "i3": I3, "weston": Weston}
