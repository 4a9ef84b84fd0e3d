"""The files that come with the product: its model folder, and what is common to all models."""

import threading
import zlib
from collections.abc import Callable
from functools import cache, wraps
from importlib import resources
from pathlib import Path
from typing import TypeVar
from zipfile import BadZipFile

from viral_or_nah.core.errors import InputError

SHIPPED = Path(str(resources.files("viral_or_nah_models") / "model.json")).parent
COMMON = SHIPPED / "common"
"""The folder of what does not depend on claps, and so serves beside any model folder."""

Loaded = TypeVar("Loaded")

# In Python 3.11, two calls of `np.load` at once can crash.
_LOADING = threading.RLock()


def shipped(load: Callable[..., Loaded]) -> Callable[..., Loaded]:
    """For a function that reads from `COMMON`. It runs once, and damage is said in one line."""

    @cache
    def once(*names: str) -> Loaded:
        try:
            return load(*names)
        except (OSError, ValueError, LookupError, EOFError, BadZipFile, zlib.error):
            message = f"A file in {COMMON} is damaged or missing. Install Viral or Nah again."
            raise InputError(message, code="damaged_install") from None

    @wraps(load)
    @cache
    def in_turn(*names: str) -> Loaded:
        with _LOADING:
            return once(*names)

    return in_turn
