"""How Undertale1 looks. Views read the rules and listen to their facts, and never change them."""

from scenes.undertale1.views.window import Views

__all__ = ["Views"]
