"""Where the program's own files and the player's files are."""

import sys
from pathlib import Path


def asset_path(relative: str) -> Path:
    """Locate a file that ships with the program, such as "config/engine.prc"."""
    frozen = getattr(sys, "frozen", False)
    root = Path(sys.executable).parent if frozen else Path(__file__).parents[2]
    return root / relative


def default_data_dir() -> Path:
    import platformdirs

    return platformdirs.user_data_path("forgotten-build", appauthor=False, roaming=True)
