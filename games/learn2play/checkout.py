"""One episode of a game in the user's checkout, played by `driver.py`.

Each screen comes from a new process that replays the episode's commands. So there is no state to
lose, and a game that prints, hangs or crashes cannot take the server with it.
"""

import json
import os
import re
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import anyio
import msgspec

from spire_mcp.records.errors import BadInput

SECONDS = 300  # One game generates its puzzle the first time that a seed is played.
QUIT = "quit"
STATUS = "status"
_DRIVER = str(Path(__file__).with_name("driver.py"))
_NEEDED_BY_PYTHON = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH")  # The games get no API key.


class GameFailed(BadInput):
    """The game's process gave no screen."""

    def __init__(self, id: str, why: str) -> None:
        super().__init__(id, why)  # So that it can be pickled.
        self.id, self.why = id, why

    def __str__(self) -> str:
        return f"learn2play:{self.id} does not run: {self.why}"


class Screen(msgspec.Struct, frozen=True):
    observation: str  # the reply to the last command, which may be a single line
    valid_actions: list[str]
    score: int | float
    done: bool
    opening: str = ""  # the episode's first text, where most games explain themselves
    status: str = ""  # the game as it stands
    labels: dict[str, str] = {}

    @property
    def moves(self) -> list[str]:
        return [action for action in self.valid_actions if action not in (STATUS, QUIT)]

    def listed(self, move: str) -> str:
        """The move with its label, where that says more: `go_vestibule (Go to Stern Deck)`."""
        label = self.labels.get(move, move)
        return move if _letters(label) == _letters(move) else f"{move} ({label})"

    def command_for(self, text: str) -> str:
        """The move that a player named by its label. Any other text goes to the game as it is."""
        names = {move: (self.labels.get(move, move), self.listed(move)) for move in self.moves}
        named = [move for move in names if text.lower() in map(str.lower, names[move])]
        return named[0] if len(named) == 1 and text not in self.valid_actions else text


@dataclass(frozen=True)
class DriverProcess:
    checkout: Path
    id: str
    seed: str
    episode: int

    async def after(self, commands: Sequence[str]) -> Screen:
        seed = int(self.seed, 10 if self.seed.lstrip("-").isdigit() else 36)
        words = [sys.executable, "-B", "-S", "-X", "utf8", _DRIVER, self.id, f"--seed={seed}"]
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
            raise GameFailed(self.id, f"it gave no answer in {SECONDS} seconds") from None
        try:
            return msgspec.json.decode(_last_line(done.stdout), type=Screen)
        except (msgspec.DecodeError, UnicodeDecodeError):
            said = _last_line(done.stderr or done.stdout).decode(errors="replace")
            raise GameFailed(
                self.id, f"{said:.300}" or f"it exited with code {done.returncode}"
            ) from None


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _last_line(output: bytes) -> bytes:
    return output.strip().rpartition(b"\n")[2]
