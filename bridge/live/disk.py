"""File steps that both ends of the channel share. The relay imports this, so it stays light."""

import time
from collections.abc import Callable
from pathlib import Path

INPUT_FILE = "input.txt"
OUTPUT_FILE = "output.json"
GAME_NOTE = "game-folder.txt"  # says where the game that uses this channel keeps its saves
GREETING = b"READY"

_ATTEMPTS = 100
_PAUSE = 0.02


def persistently(step: Callable[[], object]) -> None:
    """Windows refuses to replace or delete a file while another program has it open."""
    for _ in range(_ATTEMPTS):
        try:
            step()
        except PermissionError:
            time.sleep(_PAUSE)
        else:
            return
    step()


def write_whole(path: Path, data: bytes) -> None:
    """A reader sees the old contents or the new, and never a part."""
    temporary = path.with_name(f"{path.name}.new")
    temporary.write_bytes(data)
    persistently(lambda: temporary.replace(path))


def remove(path: Path) -> None:
    persistently(lambda: path.unlink(missing_ok=True))


def take(path: Path, limit: int) -> bytes | None:
    """Move a file aside, then read it: its writer never finds it open, and none is read twice."""
    taken = path.with_name(f"{path.name}.taken")
    try:
        path.replace(taken)
    except (FileNotFoundError, PermissionError):
        return None
    with taken.open("rb") as file:
        data = file.read(limit)
    remove(taken)
    return data
