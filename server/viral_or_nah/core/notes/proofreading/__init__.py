"""Slips of language."""
