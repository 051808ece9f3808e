"""The real game as a `Channel`: the file channel, with care for saves and recovery from crashes."""

import logging
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import anyio.to_thread

from spire_mcp.bridge.channel import ChannelError, GameLost, Moved, Recovered
from spire_mcp.bridge.commands import CLASS_NAMES, Character, Command, Continue, Start
from spire_mcp.bridge.live.channel_folder import JOURNAL_PREFIX, ChannelFiles, claim
from spire_mcp.bridge.live.file_channel import FileChannel
from spire_mcp.bridge.live.game_process import GameProcess
from spire_mcp.bridge.live.move_journal import MoveJournal
from spire_mcp.bridge.live.saves import Saves, back_up, read_saves
from spire_mcp.bridge.live.settling import is_fork
from spire_mcp.bridge.live.timeouts import Timeouts
from spire_mcp.bridge.recording.run_recorder import RunRecorder
from spire_mcp.bridge.wire import Error, GameState, State
from spire_mcp.records.io.atomic import write_whole

MAX_RELAUNCHES = 3  # on one floor
_CHARACTERS = {name: character for character, name in CLASS_NAMES.items()}

logger = logging.getLogger(__name__)


class RealGame:
    """The channel is claimed at once, and the game is reached or launched at the first command."""

    def __init__(
        self,
        process: GameProcess,
        timeouts: Timeouts,
        run: str,
        backups: Path,
        recorder: RunRecorder | None = None,
    ) -> None:
        """`run` names the run in file names. `backups` takes any save that a new run replaces."""
        self._process, self._backups, self._recorder = process, backups, recorder
        self._game: GameState | None = None  # as last seen, while the run is not over
        self._is_fork: bool | None = None
        self._needs_a_person = False
        self._saves: Saves = {}
        self._losses = Counter[int]()
        with ExitStack() as held:
            held.callback(claim(process.folder).release)
            files = ChannelFiles(process.folder)
            held.callback(files.close)
            files.withdraw()  # A server that died may have left a command.
            self._is_up = process.join()
            self._channel = FileChannel(files, timeouts, process.is_alive)
            self._journal = MoveJournal(process.folder / f"{JOURNAL_PREFIX}{run}.jsonl")
            self._held = held.pop_all()

    @property
    def about(self) -> dict[str, str]:
        dialect = {} if self._is_fork is None else {"dialect": "plus" if self._is_fork else "stock"}
        return self._process.about | dialect

    async def send(self, command: Command) -> State | Error:
        return await anyio.to_thread.run_sync(self._send, command)

    async def close(self) -> None:
        with anyio.CancelScope(shield=True):
            await anyio.to_thread.run_sync(self._close)

    def _close(self) -> None:
        with self._held:
            if self._recorder:
                self._recorder.close()
            self._process.leave(in_run=self._game is not None or self._needs_a_person)

    def _send(self, command: Command) -> State | Error:
        game = self._game
        if game and self._process.can_launch:
            # The game deletes its save when a run ends. If it then dies, this copy is put back.
            self._saves |= read_saves(self._process.save_folders(), _CHARACTERS[game.character])
        while True:
            try:
                was_up = self._is_up
                if not was_up:
                    self._launch()
                if game is None:
                    return self._exchange(command)
                if was_up and (reply := self._send_in_run(command, game)):
                    return reply
                raise Recovered(self._resume(game, command))
            except GameLost as loss:
                self._count_loss(loss, game.floor if game else 0)

    def _send_in_run(self, command: Command, last: GameState) -> State | Error | None:
        """The reply, or None if the game is at its menu because somebody restarted it."""
        try:
            reply = self._exchange(command)
        except Moved as moved:
            if not _is_same_run(last, moved.state):
                return None
            self._journal.forget()
            self._remember(moved.state)
            raise
        return reply if isinstance(reply, Error) or _is_same_run(last, reply) else None

    def _count_loss(self, loss: GameLost, floor: int) -> None:
        """Raise unless launching the game again is worth a try."""
        if self._needs_a_person or not self._process.can_launch:
            raise loss
        self._is_up = False
        self._losses[floor] += 1
        if self._losses[floor] > MAX_RELAUNCHES:
            self._game = None
            raise GameLost(f"the game keeps failing: {loss}. {self._process.advice}")
        logger.warning("Launching the game again: %s", loss)

    def _launch(self) -> None:
        self._process.launch()
        try:
            self._remember(self._channel.await_menu())
        except GameLost as loss:
            if not self._process.is_alive():
                raise
            self._game = None  # Most likely it shows a question, and would do so again.
            raise ChannelError(f"{loss}. {self._process.advice}") from None
        self._is_up = True

    def _resume(self, lost: GameState, interrupted: Command) -> State:
        character = _CHARACTERS[lost.character]
        for path, data in self._saves.items():
            if not (path.exists() and path.stat().st_size):  # It died at the end, or as it saved.
                write_whole(path, data)
        if lost.floor == 0:  # There is no save yet.
            command: Command = Start(character, lost.ascension_level, lost.seed)
        else:
            command = Continue(character)
        reply = self._send_to_mod(command)
        if isinstance(reply, Error):
            raise ChannelError(f"the game would not take up the run again: {reply.error}")
        if reply.game_state is None or reply.game_state.seed != lost.seed:
            raise ChannelError("the game's autosave is that of another run")
        if self._recorder and _save_point(reply.game_state) > _save_point(lost):
            self._recorder.add_unanswered(interrupted)
        self._record(command, reply)
        return reply

    def _exchange(self, command: Command) -> State | Error:
        if isinstance(reply := self._send_to_mod(command), State):
            self._record(command, reply)
        return reply

    def _send_to_mod(self, command: Command) -> State | Error:
        if isinstance(command, Start):
            back_up(read_saves(self._process.save_folders(), command.character), self._backups)
        elif isinstance(command, Continue):
            if self._is_fork is False:
                return self._replay_journal()
            self._check_for_save(command.character)
        return self._channel.send(command)

    def _check_for_save(self, character: Character) -> None:
        """Asked to load a save that is not there, the game exits."""
        folders = self._process.save_folders()
        if folders and not read_saves(folders, character):
            raise ChannelError(f"there is no autosave in {folders[0]} to take the run up from")

    def _replay_journal(self) -> State:
        """Make the run's moves again from its seed, since the stock mod has no `continue`."""
        if not self._journal.steps:
            self._needs_a_person = True
            raise GameLost("the stock mod cannot load a save: press Continue in the game")
        steps = self._journal.to_last_floor()
        for step in steps:
            state = self._send_to_mod(step.command)
            if isinstance(state, Error) or not step.led_to(state):
                self._game = None
                raise ChannelError(
                    "the run went another way when its moves were made again. "
                    f"Its autosave is in {self._backups}"
                )
        assert isinstance(state, State)
        return state

    def _record(self, command: Command, state: State) -> None:
        if game := state.game_state:
            if isinstance(command, Continue) and self._is_fork is False:
                self._journal.back_to(len(self._journal.to_last_floor()))
            else:
                self._journal.follow(command, state, game.floor)
            if self._recorder:
                self._recorder.add(
                    command, self._channel.raw, game, is_whole=bool(self._journal.steps)
                )
            if game.screen_type == "GAME_OVER":
                self._journal.forget()
        self._remember(state)

    def _remember(self, state: State) -> None:
        if game := state.game_state:
            self._game = None if game.screen_type == "GAME_OVER" else game
        if game is None or game.deck:
            self._is_fork = is_fork(state)


def _is_same_run(run: GameState, state: State) -> bool:
    if state.game_state and state.game_state.seed != run.seed:
        raise ChannelError("the game is playing another run now")
    return state.in_game


def _save_point(game: GameState) -> tuple[int, bool]:
    """The game saves on entering a room, and on winning its fight."""
    return game.floor, game.screen_type == "COMBAT_REWARD"
