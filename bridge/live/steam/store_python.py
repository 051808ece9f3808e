"""Shows the game what a Python from the Microsoft Store writes.

Windows diverts such a Python's new files under `AppData` to a private folder, `LocalCache`. Python
still sees them at the usual path, but other programs do not. Only `Path.resolve` gives it away.
"""

import subprocess
import tempfile
from pathlib import Path

_PRIVATE = "LocalCache"
_ROBOCOPY_FAILED = 8  # Lower exit codes tell what was copied.


def is_diverted(path: Path) -> bool:
    return _PRIVATE in path.resolve().parts and _PRIVATE not in path.parts


def real_folder(folder: Path) -> Path:
    """Make a folder, and return the path at which other programs find our files in it."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=folder) as file:
        probe = Path(file.name)
        return probe.resolve().parent if is_diverted(probe) else folder


def move_into_view(path: Path) -> None:
    """Put a file where it was meant to go. Windows does not divert its own `robocopy`."""
    if is_diverted(path):
        options = ["/MOV", "/IS", "/IT", "/R:2", "/W:1"]  # Move it even if it seems unchanged.
        command = ["robocopy", str(path.resolve().parent), str(path.parent), path.name, *options]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode >= _ROBOCOPY_FAILED or is_diverted(path):
            raise OSError(f"Windows hides {path} from the game: move {path.resolve()} there")
