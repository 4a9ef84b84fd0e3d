"""Notes on the title."""
