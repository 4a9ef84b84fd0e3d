"""What can wait until the story is about to be published."""
