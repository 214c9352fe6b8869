"""Lets the player hear each sound option as they change it."""

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase

from config.settings import SETTINGS_CHANGED, Settings
from gui.devices.audio import Mixer, Place
from models.sound import effects, tunes


class VolumeSample(DirectObject):
    def __init__(self, base: ShowBase, settings: Settings) -> None:
        self._mixer = Mixer(base, settings)
        self.accept(SETTINGS_CHANGED, self._play)

    def close(self) -> None:
        self.ignore_all()
        self._mixer.close()

    def _play(self, setting: str) -> None:
        """A sample that is still playing follows the slider, and does not start again."""
        if setting == "music_volume" and not self._mixer.is_playing(tunes.SAMPLE):
            self._mixer.play(tunes.SAMPLE, setting=setting)
        elif setting == "effects_volume" and not self._mixer.is_playing(effects.SAVE):
            self._mixer.play(effects.SAVE)
        elif setting == "mono":
            self._mixer.play(effects.LEFT_THEN_RIGHT[0], Place(pan=-1))
            self._mixer.play(effects.LEFT_THEN_RIGHT[1], Place(pan=1))
