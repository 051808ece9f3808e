"""One episode of a game in the user's checkout, through the benchmark's own replay interface.

Each look is a new process that is given all of the episode's commands. So there is no state to
lose, and a game that prints, hangs or crashes cannot take the server with it.
"""

import json
import os
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import anyio
import msgspec

from spire_mcp.games.learn2play.catalogue import ENTRY_POINT

SECONDS = 300  # One game generates its puzzle the first time that a seed is played.
QUIT = "quit"
_NEEDED_BY_PYTHON = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH")  # The games get no API key.


class GameFailed(Exception):
    """The game's process gave no screen."""


class Screen(msgspec.Struct, frozen=True):
    observation: str
    valid_actions: list[str]
    score: int | float
    done: bool


@dataclass(frozen=True)
class Game:
    checkout: Path
    id: str
    seed: str
    episode: int

    async def after(self, commands: Sequence[str]) -> Screen:
        seed = int(self.seed, 10 if self.seed.lstrip("-").isdigit() else 36)
        words = [sys.executable, "-B", "-S", "-X", "utf8", ENTRY_POINT, self.id, f"--seed={seed}"]
        words += [f"--episode={self.episode}", "--lang=en", "--replay-json"]
        environment = {name: os.environ[name] for name in _NEEDED_BY_PYTHON if name in os.environ}
        try:
            # A file, not a pipe, which would break if the game exited before reading it.
            with anyio.fail_after(SECONDS), tempfile.TemporaryFile() as request:
                request.write(json.dumps(commands).encode())
                request.seek(0)
                done = await anyio.run_process(
                    words,
                    stdin=request,
                    cwd=self.checkout,
                    env=environment | {"PYTHONHASHSEED": "0"},  # Sets keep their order on replay.
                    check=False,
                )
        except TimeoutError:
            raise GameFailed(f"it gave no answer in {SECONDS} seconds") from None
        try:
            return msgspec.json.decode(_last_line(done.stdout), type=Screen)
        except (msgspec.DecodeError, UnicodeDecodeError):
            said = _last_line(done.stderr or done.stdout).decode(errors="replace")
            raise GameFailed(f"{said:.300}" or f"it exited with code {done.returncode}") from None


def _last_line(output: bytes) -> bytes:
    return output.strip().rpartition(b"\n")[2]
