"""The routes behind each screen."""
