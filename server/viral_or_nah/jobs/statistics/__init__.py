"""A writer's past stories: where they lost readers, and what has worked. Start at `review`."""
