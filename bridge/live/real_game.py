"""The real game as a `Channel`: the file channel, with care for saves and recovery from crashes."""

import logging
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import anyio.to_thread

from spire_mcp.bridge.channel import ChannelError, GameLost, Moved, Recovered
from spire_mcp.bridge.commands import CLASS_NAMES, Character, Command, Continue, Start
from spire_mcp.bridge.live.file_channel import FileChannel
from spire_mcp.bridge.live.folder import TRAIL_PREFIX, claim
from spire_mcp.bridge.live.hosting import Host
from spire_mcp.bridge.live.mailbox import Mailbox
from spire_mcp.bridge.live.move_journal import MoveJournal
from spire_mcp.bridge.live.saves import Saves, back_up, read_saves
from spire_mcp.bridge.live.settling import is_fork
from spire_mcp.bridge.live.timeouts import Timeouts
from spire_mcp.bridge.recording.traffic import Traffic
from spire_mcp.bridge.wire import Error, GameState, State
from spire_mcp.records.atomic import write_whole

MAX_RELAUNCHES = 3  # on one floor
_CHARACTERS = {name: character for character, name in CLASS_NAMES.items()}

logger = logging.getLogger(__name__)


class RealGame:
    """The channel is claimed at once, and the game is reached or launched at the first command."""

    def __init__(
        self,
        host: Host,
        patience: Timeouts,
        run: str,
        backups: Path,
        traffic: Traffic | None = None,
    ) -> None:
        """`run` names the run in file names. `backups` takes any save that a new run replaces."""
        self._host, self._backups, self._traffic = host, backups, traffic
        self._game: GameState | None = None  # as last seen, while the run is not over
        self._is_fork: bool | None = None
        self._needs_a_person = False
        self._saves: Saves = {}
        self._losses = Counter[int]()
        with ExitStack() as held:
            held.callback(claim(host.folder).release)
            mailbox = Mailbox(host.folder)
            held.callback(mailbox.close)
            mailbox.withdraw()  # A server that died may have left a command.
            self._is_up = host.join()
            self._files = FileChannel(mailbox, patience, host.is_alive)
            self._trail = MoveJournal(host.folder / f"{TRAIL_PREFIX}{run}.jsonl")
            self._held = held.pop_all()

    @property
    def about(self) -> dict[str, str]:
        dialect = {} if self._is_fork is None else {"dialect": "plus" if self._is_fork else "stock"}
        return self._host.about | dialect

    async def send(self, command: Command) -> State | Error:
        return await anyio.to_thread.run_sync(self._send, command)

    async def close(self) -> None:
        with anyio.CancelScope(shield=True):
            await anyio.to_thread.run_sync(self._close)

    def _close(self) -> None:
        with self._held:
            if self._traffic:
                self._traffic.close()
            self._host.leave(in_run=self._game is not None or self._needs_a_person)

    def _send(self, command: Command) -> State | Error:
        game = self._game
        if game and self._host.can_launch:
            self._saves = read_saves(self._host.save_folders(), _CHARACTERS[game.character])
        while True:
            try:
                was_up = self._is_up
                if not was_up:
                    self._launch()
                if game is None:
                    return self._exchange(command)
                if was_up and (reply := self._within_run(command, game)):
                    return reply
                raise Recovered(self._resume(game, command))
            except GameLost as loss:
                self._count(loss, game.floor if game else 0)

    def _within_run(self, command: Command, last: GameState) -> State | Error | None:
        """None if the game turns out to be at its menu, as it is once started again."""
        try:
            reply = self._exchange(command)
        except Moved as moved:
            if not _is_in(last, moved.state):
                return None
            self._trail.forget()
            self._note(moved.state)
            raise
        return reply if isinstance(reply, Error) or _is_in(last, reply) else None

    def _count(self, loss: GameLost, floor: int) -> None:
        if self._needs_a_person or not self._host.can_launch:
            raise loss
        self._is_up = False
        self._losses[floor] += 1
        if self._losses[floor] > MAX_RELAUNCHES:
            self._game = None
            raise GameLost(f"the game keeps failing: {loss}. {self._host.advice}")
        logger.warning("Launching the game again: %s", loss)

    def _launch(self) -> None:
        self._host.launch()
        try:
            self._note(self._files.await_menu())
        except GameLost as loss:
            if not self._host.is_alive():
                raise
            self._game = None  # Most likely it shows a question, and would do so again.
            raise ChannelError(f"{loss}. {self._host.advice}") from None
        self._is_up = True

    def _resume(self, lost: GameState, interrupted: Command) -> State:
        character = _CHARACTERS[lost.character]
        for path, data in self._saves.items():
            if not path.exists():  # The run ended, and the game died before it could say so.
                write_whole(path, data)
        if lost.floor == 0:  # There is no save yet.
            command: Command = Start(character, lost.ascension_level, lost.seed)
        else:
            command = Continue(character)
        reply = self._pass_on(command)
        if isinstance(reply, Error):
            raise ChannelError(f"the game would not take up the run again: {reply.error}")
        if reply.game_state is None or reply.game_state.seed != lost.seed:
            raise ChannelError("the game's autosave is that of another run")
        if self._traffic and _save_point(reply.game_state) > _save_point(lost):
            self._traffic.add_unanswered(interrupted)
        self._keep(command, reply)
        return reply

    def _exchange(self, command: Command) -> State | Error:
        if isinstance(reply := self._pass_on(command), State):
            self._keep(command, reply)
        return reply

    def _pass_on(self, command: Command) -> State | Error:
        if isinstance(command, Start):
            back_up(read_saves(self._host.save_folders(), command.character), self._backups)
        elif isinstance(command, Continue):
            if self._is_fork is False:
                return self._retrace()
            self._check_for_save(command.character)
        return self._files.send(command)

    def _check_for_save(self, character: Character) -> None:
        """Asked to load a save that is not there, the game exits."""
        folders = self._host.save_folders()
        if folders and not read_saves(folders, character):
            raise ChannelError(f"there is no autosave in {folders[0]} to take the run up from")

    def _retrace(self) -> State:
        """In place of `continue`, which the stock mod lacks: the same moves from the same seed."""
        if not self._trail.steps:
            self._needs_a_person = True
            raise GameLost("the stock mod cannot load a save: press Continue in the game")
        steps = self._trail.to_last_floor()
        for step in steps:
            state = self._pass_on(step.command)
            if isinstance(state, Error) or not step.led_to(state):
                self._game = None
                raise ChannelError(
                    "the run went another way when its moves were made again. "
                    f"Its autosave is in {self._backups}"
                )
        assert isinstance(state, State)
        return state

    def _keep(self, command: Command, state: State) -> None:
        if game := state.game_state:
            if isinstance(command, Continue) and self._is_fork is False:
                self._trail.back_to(len(self._trail.to_last_floor()))
            else:
                self._trail.follow(command, state, game.floor)
            if self._traffic:
                self._traffic.add(command, self._files.raw, game, is_whole=bool(self._trail.steps))
            if game.screen_type == "GAME_OVER":
                self._trail.forget()
        self._note(state)

    def _note(self, state: State) -> None:
        if game := state.game_state:
            self._game = None if game.screen_type == "GAME_OVER" else game
        if game is None or game.deck:
            self._is_fork = is_fork(state)


def _is_in(run: GameState, state: State) -> bool:
    if state.game_state and state.game_state.seed != run.seed:
        raise ChannelError("the game is playing another run now")
    return state.in_game


def _save_point(game: GameState) -> tuple[int, bool]:
    """The game saves on entering a room, and on winning its fight."""
    return game.floor, game.screen_type == "COMBAT_REWARD"
