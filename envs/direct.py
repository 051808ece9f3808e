"""The reference client and the harness in one process, with no MCP and no event loop between.

Neither ever waits on the embedded game, so their coroutines can be run by hand. The loop pauses
where it would call its model, and goes on with the response that it is sent.
"""

import sys
import types
from collections.abc import Coroutine, Generator, Mapping
from pathlib import Path
from typing import Any, TypeVar, cast

from mcp import Client
from mcp_types import Tool
from msgspec.structs import asdict

from spire_mcp.clients.budget import Budget
from spire_mcp.clients.game import NO_META, GameClient, RunFailed
from spire_mcp.clients.policies import Router
from spire_mcp.clients.progress import ProgressLine
from spire_mcp.clients.reference.context import Context
from spire_mcp.clients.reference.llm.model import LanguageModel
from spire_mcp.clients.reference.loop import AgentLoop
from spire_mcp.clients.reference.memory import Bank
from spire_mcp.clients.run_context import Connection, RunContext
from spire_mcp.envs.responses import response_from
from spire_mcp.records.payloads import CallProgress, RequestMeta, Texts
from spire_mcp.records.transcript import Record, Response, Seal
from spire_mcp.server.harness import Harness, progress
from spire_mcp.server.mcp.app import declare
from spire_mcp.server.mcp.resources import SCHEME, SHOW_THE_SCREEN, messages, resources_of
from spire_mcp.server.request import Caller, Request
from spire_mcp.server.run import ServedRun

T = TypeVar("T")


def finish(work: Coroutine[Any, Any, T]) -> T:
    # If the caller has an event loop, that would close the run's generators when it ends.
    hooks = sys.get_asyncgen_hooks()
    sys.set_asyncgen_hooks(None, None)
    try:
        work.send(None)
    except StopIteration as done:
        return cast(T, done.value)
    finally:
        sys.set_asyncgen_hooks(*hooks)
    raise RuntimeError("the embedded game waited for something")


class DirectGame(GameClient):
    def __init__(self, harness: Harness, texts: Texts) -> None:
        self.harness, self._caller = harness, Caller(title="spire-mcp/env 1", texts=texts)
        self.served: ServedRun[Any] = finish(harness.current(self._caller))
        super().__init__(cast(Client, None), CallProgress(**asdict(progress(self.served))))

    async def call(
        self, tool: str, arguments: Mapping[str, Any], meta: RequestMeta = NO_META
    ) -> str:
        request = Request(
            tool,
            dict(arguments),
            batch=meta.batch,
            id=meta.call,
            last=meta.last,
            source=meta.source,
            extras=meta.extras,
            caller=self._caller,
        )
        reply = await self.harness.answer(request)
        self.progress = reply.progress
        return reply.text

    async def read(self, uri: str, type: type[T]) -> T:
        resource = resources_of(self.harness.game)[uri.removeprefix(SCHEME)]
        return cast(T, self.served.read(resource.render, resource.shows_screen))

    async def prompt(
        self, name: str, arguments: dict[str, str] | None = None, texts: Texts | None = None
    ) -> list[str]:
        return self.served.read(
            lambda run: messages(self.harness.game, run, name, arguments or {}),
            name in SHOW_THE_SCREEN,
        )

    async def tools(self) -> list[Tool]:
        return [declare(tool) for tool in self.harness.tools.values() if not tool.extra]


class SteppedLoop(AgentLoop):
    def __init__(self, game: DirectGame, context: Context, transcript: Path) -> None:
        cohort = game.harness.cohort
        kind = _Logged if cohort.keeps_logs else _Unlogged
        ctx = kind(game.run, "", cast(Connection, None), transcript, Budget(0, 0), ProgressLine())
        no_model = cast(LanguageModel, None)
        super().__init__(cohort.settings, ctx, game, (no_model, no_model), context, Bank())
        if not cohort.keeps_logs:
            self._seal = _Counting()
        self._harness = game.harness
        self._playing: Coroutine[None, Response | None, None] = self.play(Router({}, ctx))

    def as_response(self, calls: Any, text: str | None) -> Response:
        return response_from(calls, text, self.game.progress.floor, len(self.records))

    def go_on(self, response: Response | None) -> tuple[bool, bool]:
        """Play until a response is due. Returns whether the run is over, and whether stopped."""
        try:
            self._playing.send(response)
        except StopIteration:
            return True, False
        except RunFailed:  # A guard gave up on a model that makes no headway.
            return False, True
        return False, False

    def close(self) -> None:
        self._playing.close()
        self.ctx.close()
        finish(self._harness.close_run())

    async def _next_response(self) -> Response:
        return await self._keep(await _given_response(), self.context.contents(self))


@types.coroutine
def _given_response() -> Generator[None, Response, Response]:
    return (yield)


class _Counting(Seal):
    """With no log to vouch for, a batch needs only a name of its own."""

    _records = 0

    def add(self, record: Record) -> None:
        self._records += 1

    def batch_for(self, response: Response) -> str:
        return str(self._records)


class _Logged(RunContext):
    async def sync(self, game_log: bool = False) -> None:
        """Nothing was paid for, so nothing needs to survive a power cut."""


class _Unlogged(_Logged):
    def log(self, record: Record) -> None:
        pass
