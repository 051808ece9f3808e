"""Plays a recording of the real game back to the code under test."""

from collections import deque
from pathlib import Path

from spire_mcp.bridge import syntax, wire
from spire_mcp.bridge.channel import ChannelError
from spire_mcp.bridge.commands import Command, Look, Start
from spire_mcp.bridge.recording.recordings import read_exchanges, read_header
from spire_mcp.bridge.seeds import seed_number


class Playback:
    """A recording as a `Channel`: it takes the recorded commands, in order, and no others.

    `upcoming` is the next one. Commands that the game refused are passed over, and a recording
    with no `start` is given the one that its header describes.
    """

    def __init__(self, path: Path) -> None:
        header = read_header(path)
        self._path = path
        self._state = wire.State(("start", "state"), ready_for_command=True, in_game=False)
        self._steps: deque[tuple[Command, wire.State]] = deque()
        state = self._state
        for exchange in read_exchanges(path):
            states = [reply for reply in exchange.replies if isinstance(reply, wire.State)]
            if not states or not (state.in_game or states[-1].in_game):
                continue
            words = (exchange.command or header.start_line).lower().split()
            choices = state.game_state.choice_list if state.game_state else None
            try:
                command = syntax.parse(words, choices or (), seed_number(header.seed))
            except syntax.ModRefusal:
                command = Look()
            if state.in_game and isinstance(command, Start):
                command = Look()  # The game cannot have obeyed, so its state came unasked.
            state = states[-1]
            self._steps.append((command, state))

    @property
    def upcoming(self) -> Command | None:
        return self._steps[0][0] if self._steps else None

    async def send(self, command: Command) -> wire.State | wire.Error:
        if command == self.upcoming:
            self._state = self._steps.popleft()[1]
        elif command != Look():
            following = f"goes on with `{self.upcoming}`" if self._steps else "has ended"
            raise ChannelError(f"cannot send `{command}`: the recording {self._path} {following}")
        return self._state

    async def close(self) -> None:
        self._steps.clear()
