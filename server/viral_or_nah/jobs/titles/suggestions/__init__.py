"""Titles and subtitles from the story itself. Start at `suggest`."""
