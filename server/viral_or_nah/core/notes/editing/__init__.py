"""Phrases and sentences that an editor would mark."""
