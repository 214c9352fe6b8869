"""The commands that write a file and open no window: `render` and `export`.

`formats` lists what `render` can write, `headless` draws with no window, and `output` saves safely.
"""
