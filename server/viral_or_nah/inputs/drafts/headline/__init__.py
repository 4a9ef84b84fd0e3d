"""Which of a story's first lines are its title and subtitle. Start at `split`."""
