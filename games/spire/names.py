"""The reskin of a cohort, which keeps the names that it started with."""

from functools import lru_cache

import msgspec

from spire_mcp.records.cohort import NAMES, RESKIN, Cohort
from spire_mcp.records.errors import BadInput
from spire_mcp.reskins.load import load_reskin
from spire_mcp.reskins.mapping import BadReskin, Mapping
from spire_mcp.reskins.reskin import Reskin


def reskin_of(cohort: Cohort) -> Reskin:
    def mapping() -> str:
        return msgspec.json.encode(checked_reskin(cohort.settings.reskin).mapping).decode()

    path = cohort.stored(RESKIN, mapping)
    try:
        reskin = _decode(path.read_bytes())
    except msgspec.DecodeError as error:
        raise BadInput(f"{path} is damaged: {error}") from None
    cohort.stored(NAMES, lambda: msgspec.json.encode(reskin.to_dict()).decode())
    return reskin


def checked_reskin(choice: str) -> Reskin:
    try:
        return load_reskin(choice)
    except BadReskin as error:
        raise BadInput(str(error)) from None


@lru_cache(8)  # Runs in one process share a reskin, and with it its caches.
def _decode(data: bytes) -> Reskin:
    return Reskin(msgspec.json.decode(data, type=Mapping))
