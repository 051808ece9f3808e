"""Which run a server plays next. Each run that is offered comes with the lock on its log."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import BaseFileLock

from spire_mcp.records.cohorts.cohort import Cohort, logged_runs
from spire_mcp.records.entries import RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import read_ends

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


def abandoned(cohort: Cohort, client: str | None) -> Iterator[Claim]:
    """Unfinished runs that no live server holds and that `client` began, or anyone for None.

    Those begun in the same working folder come first, which tells apart two windows of one host.
    After that the latest comes first.
    """
    found = []
    for key in logged_runs(cohort.folder):
        with suppress(BadInput, OSError):
            if cohort.summary(key) is None:
                path = cohort.log_path(key)
                header = read_ends(path)[0]
                is_own = client is None or _name(header.client) == _name(client)
                # Under harness 1 runs changed hands, so the client that began one proves little.
                if is_own or not header.client or header.harness == 1:
                    is_here = header.workplace == workplace()
                    found.append((is_own, is_here, path.stat().st_mtime, key))
    for *_, key in sorted(found, reverse=True):
        with suppress(BadInput):
            if cohort.summary(key) is None and (lock := cohort.claim(key)):
                yield key, lock


def workplace() -> str:
    """A host starts its server in the user's project, whose path is too private for a log."""
    try:
        return hashlib.sha256(bytes(Path.cwd())).hexdigest()[:8]
    except OSError:  # The folder has been deleted.
        return ""


def _name(client: str) -> str:
    """Without the version, which changes when a host updates itself."""
    return client.rpartition(" ")[0]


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
