"""File steps that both ends of the channel share. The relay imports this, so it stays light."""

from pathlib import Path

from spire_mcp.records.io.atomic import retry_while_open

INPUT_FILE = "input.txt"
OUTPUT_FILE = "output.json"
GAME_NOTE = "game-folder.txt"  # says where the game that uses this channel keeps its saves
GREETING = b"READY"


def remove(path: Path) -> None:
    retry_while_open(lambda: path.unlink(missing_ok=True))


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
