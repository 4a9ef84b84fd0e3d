"""Regular expressions about English wording, written so that they can be read."""

import re


def any_of(choices: str) -> str:
    """A group of alternatives, from a list with commas that may run over several lines."""
    return f"(?:{'|'.join(' '.join(choices.split()).split(', '))})"


def wording(source: str) -> re.Pattern[str]:
    """In any case, and with either kind of apostrophe."""
    return re.compile(source.replace("'", "['’]"), re.IGNORECASE)
