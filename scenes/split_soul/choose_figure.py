"""Choosing who stands on the stage, for the window and for `render` alike."""

from pathlib import Path

from scenes.split_soul.figure import Figure, as_figure


def choose_figure(
    model: Path | None,
    clip: str | None = None,
    title: str | None = None,
    turn_seconds: float | None = None,
) -> tuple[Figure, str | None]:
    """Aoi Ren or the model, with its name. Each is imported only if chosen, as both are slow to."""
    if model is None:
        from scenes.split_soul.aoi_ren_figure import AoiRen

        return as_figure(AoiRen(fine=False)), None
    from scenes.split_soul.loaded_model import load_model

    loaded = load_model(model, turn_seconds)
    return as_figure(loaded), title or loaded.name
