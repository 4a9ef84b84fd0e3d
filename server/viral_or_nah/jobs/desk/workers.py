"""Score a long run of drafts on several cores. A short one ends before a worker could start."""

import multiprocessing
import os
import signal
import time
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain
from pathlib import Path

from viral_or_nah.core.chance.model import Model, load_model
from viral_or_nah.inputs.drafts.outcomes import Reading, Settings
from viral_or_nah.jobs.desk.scoring import Outcome, score_one

_SECONDS_ALONE = 1.5
_WORKERS = min(os.cpu_count() or 1, 4)  # each takes about 200 MB
_DRAFTS_A_TASK = 4

_load_once = cache(load_model)


def score_found(found: Iterable[Reading], model: Model, defaults: Settings) -> Iterator[Outcome]:
    """In input order."""
    remaining, due = iter(found), time.monotonic() + _SECONDS_ALONE
    for each in remaining:
        if _WORKERS == 1 or not model.path or time.monotonic() < due:
            yield score_one(each, model, defaults)
            continue
        score = partial(_score_in_a_worker, model.path, defaults)
        deaf = (signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for this process, which ends the others
        with multiprocessing.get_context("spawn").Pool(_WORKERS, signal.signal, deaf) as pool:
            yield from pool.imap(score, chain([each], remaining), _DRAFTS_A_TASK)


def _score_in_a_worker(folder: Path, defaults: Settings, found: Reading) -> Outcome:
    return score_one(found, _load_once(folder), defaults)
