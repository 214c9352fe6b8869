"""The commands that write a file and open no window: `render` and `export`."""
