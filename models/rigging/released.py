"""Released names that nothing here uses any more."""
