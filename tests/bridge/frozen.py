"""Serves single states of the real game through the files."""

import json
import lzma
from dataclasses import replace
from unittest import mock

from spire_mcp.bridge import wire
from spire_mcp.bridge.live.timeouts import Timeouts
from tests.bridge.served import served
from tests.bridge.standin import QUICK, StandIn, running
from tests.needs import real_data


class Frozen(StandIn):
    """Shows one real state, and refuses every move."""

    def handle(self, line):
        self.truncate()
        self.run(line)

    def run(self, line):
        echo = wire.encode(wire.Error(f"Invalid command: {line}.", True))
        self.publish(self.data if line.startswith(("state", "wait")) else echo)


def real_states(pattern):
    for path in real_data(pattern):
        if path.suffix == ".json":
            yield path.read_bytes()
            continue
        with lzma.open(path) as file:
            messages = (json.loads(line).get("recv") for line in file)
            yield from (json.dumps(m).encode() for m in messages if m and m.get("game_state"))


def kind_of(data):
    state = wire.decode(data)
    game = state.game_state
    screen = game.screen_type, game.screen_name, game.screen_state.event_id, game.current_action
    return state.ready_for_command, tuple(state.available_commands), screen


async def way_forward(folder, data):
    """What a player gets from a server that attaches to a game in this state."""
    game = Frozen(folder / "channel")
    game.data = data
    timeouts = replace(QUICK, hang=QUICK.hang if kind_of(data)[0] else 0.05, settle=0.01)
    with running(game), mock.patch.object(Timeouts, "from_environment", return_value=timeouts):
        async with served(folder, f"files:{folder / 'channel'}", seed=None) as player:
            reply = await player.call("get_state")
            if reply.status == "failed":
                return "told what to do" if "Look at its window" in reply.text else reply.text
            seen = await player.json("observation")
            if seen["screen"] == "unsupported":
                return (
                    "told what to do" if "Call get_state again once" in reply.text else reply.text
                )
            return "can go on" if seen["over"] or await player.json("actions") else reply.text
