"""The ready check: what would sink a story. A module with a `RULE` is one check."""
