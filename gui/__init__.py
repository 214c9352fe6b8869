"""DirectGUI screens and input devices. They take values and callbacks, and know no scene."""

import config.released_names  # noqa: F401
