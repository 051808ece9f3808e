"""Which run a server plays next. Each run that is offered comes with the lock on its log."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from filelock import BaseFileLock

from spire_mcp.records.cohort import Cohort, logged_runs
from spire_mcp.records.entries import RunKey
from spire_mcp.records.errors import BadInput

Claim = tuple[RunKey, BaseFileLock]


def claim(cohort: Cohort, key: RunKey) -> Claim:
    if (lock := cohort.claim(key)) is None:
        raise BadInput(f"another server is playing {cohort.log_path(key)}")
    return key, lock


def next_planned(cohort: Cohort) -> Claim | None:
    for key in cohort.runs():
        if cohort.is_finished(key):
            continue
        if cohort.chained:  # A later run needs the bank that this one leaves.
            return claim(cohort, key)
        if lock := cohort.claim(key):
            return key, lock
    return None


def abandoned(cohort: Cohort) -> Iterator[Claim]:
    """Unfinished runs that no live server holds, the latest first."""
    keys = logged_runs(cohort.folder)
    for key in sorted(keys, key=lambda key: cohort.log_path(key).stat().st_mtime, reverse=True):
        with suppress(BadInput):
            if cohort.summary(key) is None and (lock := cohort.claim(key)):
                yield key, lock


def unplayed(cohort: Cohort) -> Claim:
    """A new run in free play. A list of seeds is gone through again and again."""
    if planned := cohort.runs():
        keys = (RunKey(key.trial, key.episode, attempt) for attempt in count(1) for key in planned)
    else:
        last = max((key.episode for key in logged_runs(cohort.folder)), default=0)
        keys = (RunKey(1, episode) for episode in count(last + 1))
    while True:
        key = next(keys)
        if not cohort.log_path(key).exists() and (lock := cohort.claim(key)):
            if not cohort.log_path(key).exists():  # Another server may have just let it go.
                return key, lock
            lock.release()
