"""What surrounds the figure: the stage, the sky with its moon, and the wind's glyphs and grass."""
