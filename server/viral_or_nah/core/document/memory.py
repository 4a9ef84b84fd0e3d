"""What was worked out for a text a moment ago, so that a keystroke costs one paragraph.

It is bounded, short-lived and never on disk. Only pure functions use it, so it changes no answer.
"""

import gc
import threading
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Protocol, TypeVar, TypeVarTuple

SECONDS = 300
MOST_CHARACTERS = 400_000
"""About 20,000 words and 10 MB, since a paragraph is counted as Markdown and again as text."""
_CHARACTERS_AN_ENTRY = 100  # so that many short texts are bounded too

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")
Keeper = TypeVar("Keeper", bound="_Keeper")


class _Memory:
    """Emptied when it is full, and `SECONDS` after the first thing was put in."""

    def __init__(self) -> None:
        self.answers: dict[Hashable, Any] = {}
        self._characters = 0
        self._timer: threading.Timer | None = None
        self._lock = threading.Lock()

    def keep(self, key: Hashable, answer: object, characters: int) -> None:
        with self._lock:
            if self._characters + characters > MOST_CHARACTERS:
                self.answers, self._characters = {}, 0
            self.answers[key] = answer
            self._characters += characters
            if not self._timer:
                self._timer = threading.Timer(SECONDS, self.forget)
                self._timer.daemon = True
                self._timer.start()

    def forget(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            self.answers, self._characters, self._timer = {}, 0, None
        gc.collect()  # a passage and its sentences refer to each other


_MEMORY = _Memory()
forget = _MEMORY.forget


def remembered(work: Callable[[*Arguments], Answer]) -> Callable[[*Arguments], Answer]:
    """For a pure function of hashable values, whose answer nobody changes. Pass text as `str`."""

    @wraps(work)
    def recall(*arguments: *Arguments) -> Answer:
        key = (work, arguments)
        try:
            answer: Answer = _MEMORY.answers[key]
        except KeyError:
            answer = work(*arguments)
            characters = sum(len(each) for each in arguments if isinstance(each, str))
            _MEMORY.keep(key, answer, characters + _CHARACTERS_AN_ENTRY)
        return answer

    return recall


class _Keeper(Protocol):
    answers: dict[object, Any]


def kept_by_argument(work: Callable[[Keeper], Answer]) -> Callable[[Keeper], Answer]:
    """Like `cached_property`, for a function that is written outside the class."""

    @wraps(work)
    def recall(keeper: Keeper) -> Answer:
        if work not in keeper.answers:
            keeper.answers[work] = work(keeper)
        answer: Answer = keeper.answers[work]
        return answer

    return recall
