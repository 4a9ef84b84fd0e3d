"""The editor's notes. A module with a `RULE` is one note, and its folder is the note's group."""
