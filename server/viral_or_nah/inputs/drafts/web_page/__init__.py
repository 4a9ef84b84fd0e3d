"""The story in a web page. Start at `reader`."""
