"""The whole game, with no window, file or clock: a Pad goes in each tick, and facts come out."""
