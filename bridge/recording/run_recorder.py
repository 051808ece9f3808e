"""Saves a real run's commands and settled replies as a recording, for `verify`."""

import logging
from pathlib import Path

import msgspec

from spire_mcp.bridge.commands import Command, Continue, Look, Start
from spire_mcp.bridge.recording.recordings import Header, Recorder
from spire_mcp.bridge.seeds import seed_text
from spire_mcp.bridge.wire import Crash, GameState

logger = logging.getLogger(__name__)


class RunRecorder:
    def __init__(self, folder: Path, run: str, rng: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)  # A bad path shows before the run starts.
        self._folder, self._run, self._rng = folder, run, rng
        self._recorder: Recorder | None = None
        self._has_moves = False
        self._has_warned = False

    def add(self, command: Command, reply: bytes, game: GameState, *, is_whole: bool) -> None:
        """Record one exchange. Unless the run `is_whole`, with every move ours, recording ends."""
        if not is_whole:
            if not self._has_warned and game.screen_type != "GAME_OVER":
                logger.warning("The run is not recorded from here on, as some moves were not seen")
                self._has_warned = True
            self.close()
            return
        recorder = self._recorder = self._recorder or self._open(game)
        if isinstance(command, Start | Continue) and self._has_moves:
            recorder.sent(Look())
            recorder.received(Crash(game_crashed=True))
        self._has_moves = True
        recorder.sent(command)
        recorder.received(reply)

    def add_unanswered(self, command: Command) -> None:
        if self._recorder:
            self._recorder.sent(command)

    def close(self) -> None:
        if self._recorder:
            self._recorder.close()
            self._recorder = None

    def _open(self, game: GameState) -> Recorder:
        seed = seed_text(game.seed)
        name = f"{game.character.lower()}-a{game.ascension_level}-{seed}-{self._run}.jsonl"
        values = {"character": game.character, "ascension": game.ascension_level, "seed": seed}
        header = msgspec.convert(values | {"rng": self._rng}, Header)
        self._has_moves = (self._folder / name).exists()
        return Recorder(self._folder / name, header, append=True)
