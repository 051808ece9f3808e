"""A player for tests: an MCP client of the real server, with a way to stage the game."""

import json
from contextlib import asynccontextmanager
from itertools import count
from typing import NamedTuple

import mcp
from mcp_types import Implementation

from spire_mcp.bridge.commands import Start
from spire_mcp.engine.adapter.channel import EmbeddedGame
from spire_mcp.games.spire.game import Spire
from spire_mcp.records.cohorts.cohort import Cohort, logged_runs
from spire_mcp.records.log import read_log
from spire_mcp.runner.options import load_settings
from spire_mcp.runner.origins import embedded_game
from spire_mcp.server.harness import Harness
from spire_mcp.server.mcp.app import build_server

DEFAULTS = {"reskin": "none", "ascension": 0, "rng": "vanilla", "seed": "1"}
_batches = count()


class Reply(NamedTuple):
    text: str
    is_error: bool
    progress: dict

    @property
    def status(self):
        return self.progress["status"]


class StagedGame(EmbeddedGame):
    """The embedded game, changed by `stage(game)` as soon as a run starts."""

    def __init__(self, rng, stage, dialect="plus"):
        super().__init__(rng, dialect)
        self.stage = stage
        self.sent = []

    async def send(self, command):
        self.sent.append(command)
        reply = await super().send(command)
        if isinstance(command, Start) and self.stage:
            self.stage(self)
            return self.cheat("wait 1")
        return reply

    @property
    def game(self):
        return self.mod.session.game


class Player:
    def __init__(self, client, harness, games):
        self.client = client
        self.harness = harness
        self.games = games

    async def call(self, tool, /, meta=None, **arguments):
        result = await self.client.call_tool(tool, arguments, meta=meta)
        text = "".join(part.text for part in result.content)
        return Reply(text, result.is_error, (result.meta or {}).get("spire-mcp/progress"))

    async def do(self, tool, /, **arguments):
        """Make a call that must be accepted, and give its text."""
        reply = await self.call(tool, **arguments)
        assert not reply.is_error, reply.text
        return reply.text

    async def refused(self, tool, /, **arguments):
        """Make a call that must be refused and change nothing, and give its text."""
        before = await self.json("observation")
        reply = await self.call(tool, **arguments)
        assert reply.is_error and reply.status == "refused", reply.text
        assert await self.json("observation") == before
        return reply.text

    async def batch(self, *calls):
        """One model response, as the reference client sends it."""
        batch = f"b{next(_batches)}"
        return [
            await self.call(
                tool, {"spire-mcp/batch": batch, "spire-mcp/last": n == len(calls)}, **arguments
            )
            for n, (tool, arguments) in enumerate(calls, 1)
        ]

    async def text(self, name):
        return (await self.client.read_resource(f"game://{name}")).contents[0].text

    async def json(self, name):
        return json.loads(await self.text(name))

    async def prompt(self, name, /, **arguments):
        result = await self.client.get_prompt(name, arguments)
        return [message.content.text for message in result.messages]

    async def take(self, action):
        return await self.do(action["tool"], **action["arguments"])

    async def play_until(self, stop=lambda seen: False, rng=None):
        """Take listed actions, at random if there is an `rng`, until `stop` or the end."""
        while not stop(await self.json("observation")) and (actions := await self.json("actions")):
            await self.take(rng.choice(actions) if rng else actions[0])

    def log(self, run=-1):
        cohort = self.harness.cohort
        return read_log(cohort.log_path(logged_runs(cohort.folder)[run]))


@asynccontextmanager
async def playing(
    out, stage=None, *, client="test", mode="auto", hear=None, channel=StagedGame, **options
):
    """A connected player. `options` are settings, and `client` is the name that it gives."""
    games = []

    @asynccontextmanager
    async def open_game(settings, run, ruleset, origin):
        games.append(
            embedded_game(settings.rng, origin, ruleset)
            if origin or settings.remix
            else channel(settings.rng, stage)
        )
        yield games[-1]

    settings = load_settings({**DEFAULTS, "out": out, **options})
    harness = Harness(Cohort(settings), Spire(open_game))
    info = Implementation(name=client, version="1.0")
    try:
        async with mcp.Client(
            build_server(harness), client_info=info, mode=mode, message_handler=hear
        ) as connection:
            yield Player(connection, harness, games)
    finally:
        await harness.aclose()
