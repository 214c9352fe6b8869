"""What things look and sound like. Nothing here needs a window."""
