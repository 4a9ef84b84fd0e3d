"""Each module finds one kind of title in a story."""
