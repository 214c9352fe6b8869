"""The launcher and the two works, and the director that switches between them."""
