"""Drafts from users' files: reading -> a format's reader -> headline -> outcomes."""
