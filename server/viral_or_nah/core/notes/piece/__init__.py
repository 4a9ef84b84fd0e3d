"""The title and the shape of the story, which are settled before any sentence."""
