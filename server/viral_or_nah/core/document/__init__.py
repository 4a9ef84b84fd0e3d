"""A Draft, read once. Start at `document`."""
