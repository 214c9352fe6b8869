"""The launcher and the two works, and the director that switches between them."""

import config.released_names  # noqa: F401
