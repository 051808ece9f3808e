"""The child process of the stock CommunicationMod. It gives that mod the fork's two files.

Run as `python -m spire_mcp.bridge.relay FOLDER`. The game stands still until it has greeted, so it
imports next to nothing.
"""

import json
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from spire_mcp.bridge.live import disk
from spire_mcp.records.io.atomic import write_whole

_POLL_SECONDS = 0.01
_MAX_COMMAND = 4096
_FAREWELL = {"game_crashed": True, "where": "relay", "error": "its process has ended"}


def relay(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    disk.remove(folder / disk.INPUT_FILE)
    write_whole(folder / disk.GAME_NOTE, str(Path.cwd()).encode())
    _publish(folder, disk.GREETING)
    _tell_mod(b"ready")
    threading.Thread(target=_pass_commands, args=[folder], daemon=True).start()
    for line in sys.stdin.buffer:
        _publish(folder, line.strip())
    _publish(folder, json.dumps(_FAREWELL).encode())


def _pass_commands(folder: Path) -> None:
    while True:
        with suppress(OSError):  # The client notices what is lost, and says what to check.
            if words := (disk.take(folder / disk.INPUT_FILE, _MAX_COMMAND) or b"").split():
                _tell_mod(b" ".join(words))
        time.sleep(_POLL_SECONDS)


def _publish(folder: Path, message: bytes) -> None:
    try:
        write_whole(folder / disk.OUTPUT_FILE, message)
    except OSError as error:
        print(f"A message is lost: {error}", file=sys.stderr)


def _tell_mod(line: bytes) -> None:
    # Unbuffered, since the interpreter cannot exit while a thread holds its buffer's lock.
    with open(sys.stdout.fileno(), "wb", buffering=0, closefd=False) as stream:
        stream.write(line + b"\n")


if __name__ == "__main__":
    relay(Path(sys.argv[1]))
