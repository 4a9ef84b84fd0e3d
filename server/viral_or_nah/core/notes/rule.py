"""What a rule is, and what it finds."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt
from viral_or_nah.core.report import Place


@dataclass(frozen=True)
class Finding:
    message: str
    excerpt: Excerpt | None = None
    replacement: str | None = None
    """Fit to paste over the excerpt. Empty where that should simply be cut."""
    place: Place | None = None
    """Where there is no excerpt, or the rule knows better than its position."""
    subject: str | None = None
    """What it is about, where not its excerpt, so that dismissing it outlasts any edit there.

    Empty for the whole story.
    """


@dataclass(frozen=True)
class Contrast:
    """The two kinds of story that training compares, to see whether a rule's advice holds."""

    having: str
    """Completes "Stories ...", for those that do as the rule advises."""
    lacking: str
    has: Callable[[Document], bool | None]
    """None for a story that is of neither kind, or of which it is unknown."""


@dataclass(frozen=True)
class Rule:
    find: Callable[[Document], Iterable[Finding]]
    contrast: Contrast | None = None
    convention: str | None = None
    """Why editors advise it. With none, the contrast must have held."""
    most: int = 8
    """How many of its findings are shown, however long the draft."""


def rules_in(package: ModuleType) -> dict[str, Any]:
    """The `RULE` of each module that has one. The module's name, with hyphens, is the hint's id."""
    names = (module.name for module in pkgutil.iter_modules(package.__path__))
    modules = {name: importlib.import_module(f"{package.__name__}.{name}") for name in names}
    return {
        name.replace("_", "-"): module.RULE
        for name, module in modules.items()
        if hasattr(module, "RULE")
    }
