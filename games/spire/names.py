"""The reskin of a cohort. It is stored with the runs, and must be the one in the settings."""

import hashlib
from functools import lru_cache
from pathlib import Path

import msgspec

from spire_mcp.records.cohorts.cohort import NAMES, RESKIN, Cohort
from spire_mcp.records.errors import BadInput
from spire_mcp.reskins.load import load_reskin
from spire_mcp.reskins.mapping import BadReskin, Mapping
from spire_mcp.reskins.reskin import Reskin

# The digests of the built-in reskins as each release had them. A cohort keeps its names when a
# later release changes them.
_RELEASED = {
    "themed": ["787d2ba7104e41f1"],
    "random": ["c5ac6ed7d29cf272"],
    "permuted": ["6e2dbeefe54f0c77"],
    "permuted-themed": ["7a3715d900233d10"],
}


def reskin_of(cohort: Cohort) -> Reskin:
    choice, contents = cohort.settings.reskin, cohort.identity.get("reskin", "")
    path = cohort.stored(RESKIN, lambda: _named(choice, contents).decode())
    try:
        reskin = stored_reskin(path, choice, contents)
    except BadInput as error:
        raise BadInput(f"{error}. Nothing was played. Delete it, and it is made anew") from None
    cohort.stored(NAMES, lambda: msgspec.json.encode(reskin.to_dict()).decode())
    return reskin


def stored_reskin(path: Path, choice: str, contents: str = "") -> Reskin:
    """The reskin in a cohort's file, if that is the one that `--reskin choice` names."""
    try:
        data = path.read_bytes()
        reskin = _decode(data)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path} is damaged: {error}") from None
    if data != (named := _named(choice, contents)):
        accepted = [_digest(_decode(named)), *_RELEASED.get(choice, ())]
        if _digest(reskin) not in accepted:
            raise BadInput(f"{path} is not the reskin that the settings name ({Path(choice).name})")
    return reskin


def checked_reskin(choice: str) -> Reskin:
    try:
        return load_reskin(choice)
    except BadReskin as error:
        raise BadInput(str(error)) from None


@lru_cache(8)
def _named(choice: str, _contents: str) -> bytes:
    """A user's file is read again only for a cohort that names other contents."""
    return msgspec.json.encode(checked_reskin(choice).mapping)


@lru_cache(8)  # Runs in one process share a reskin, and with it its caches.
def _decode(data: bytes) -> Reskin:
    return Reskin(msgspec.json.decode(data, type=Mapping))


def _digest(reskin: Reskin) -> str:
    return hashlib.sha256(msgspec.json.encode(reskin.mapping, order="sorted")).hexdigest()[:16]
