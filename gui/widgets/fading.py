"""The base of overlays that show for a moment."""

from direct.interval.FunctionInterval import Func, Wait
from direct.interval.Interval import Interval
from direct.interval.LerpInterval import LerpColorScaleInterval
from direct.interval.MetaInterval import Sequence
from panda3d.direct import CInterval

from gui.widgets.ui_layer import UiLayer

FADE_SECONDS = 0.4


def overlay_unit(width: int, height: int) -> float:
    """The scale of an overlay. It is 1 in a window of 1280x720."""
    return max(min(max(width, height) / 1280, min(width, height) / 720), 0.8)


class Fading(UiLayer):
    _fade: Sequence | None = None

    def show(self, seconds: float | None) -> None:
        """Show for that long and then fade. With None, it never fades."""
        self._stop_fade()
        self.root.unstash(self._depth)
        self.root.clear_color_scale()
        if seconds is not None:
            steps = Wait(seconds), *self._fade_out(), Func(self.on_faded)
            self._fade = Sequence(*steps)  # type: ignore[call-overload]
            self._fade.start()

    def on_faded(self) -> None:
        self.root.stash(self._depth)

    def destroy(self) -> None:
        self._stop_fade()
        super().destroy()

    def _fade_out(self) -> list[Interval | CInterval]:
        return [LerpColorScaleInterval(self.root, FADE_SECONDS, (1, 1, 1, 0))]

    def _stop_fade(self) -> None:
        if self._fade is not None:
            self._fade.pause()
        self._fade = None
