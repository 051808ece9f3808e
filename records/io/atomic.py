"""Replacing a file in one step. The relay imports this as the game starts, so it stays light."""

import os
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_ATTEMPTS = 100
_PAUSE = 0.02


def write_whole(path: Path, data: bytes, mode: int | None = None) -> None:
    """A reader sees the old contents or the new, never a part. `mode` sets the permissions."""
    draft = path.with_name(f"{path.name}.{os.getpid()}-{threading.get_native_id()}.tmp")
    try:
        if mode is not None:
            draft.touch(0o600)  # Nobody else may read it while it is being written.
        draft.write_bytes(data)
        if mode is not None:
            draft.chmod(mode)
        retry_while_open(lambda: draft.replace(path))
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def retry_while_open(step: Callable[[], T]) -> T:
    """Windows refuses to replace or delete a file while another program has it open."""
    for _ in range(_ATTEMPTS):
        try:
            return step()
        except PermissionError:
            time.sleep(_PAUSE)
    return step()
