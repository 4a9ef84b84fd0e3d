"""The editor's notes. A module with a `RULE` is one note."""
