"""Comparing titles, and suggesting titles, subtitles and topics."""
