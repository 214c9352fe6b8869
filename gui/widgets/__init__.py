"""What screens are made of: rectangles, shapes, text, buttons, the theme and a menu page."""
