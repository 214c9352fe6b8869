"""What things look and sound like. Nothing here needs a window."""

import config.released_names  # noqa: F401
