"""`--agent`: any program that speaks MCP, started for each run with the server's URL."""

import os
import secrets
from collections.abc import Mapping
from typing import Annotated, Any

import anyio
import msgspec

from spire_mcp.clients.budget import Stop
from spire_mcp.clients.game import Progress, RunFailed
from spire_mcp.clients.pricing import cost_of
from spire_mcp.clients.programs import running, split_command
from spire_mcp.clients.seat import Seat, ungrouped
from spire_mcp.records.settings import Settings
from spire_mcp.records.transcript import Response, Usage

URL_VARIABLE = "SPIRE_MCP_URL"
MAX_RESTARTS = 3
SECONDS_TO_LEAVE = 10  # for an agent that is still running after its run has ended
SECONDS_OF_SILENCE = 3600

Count = Annotated[int, msgspec.Meta(ge=0, le=10**12)]


class Report(msgspec.Struct, forbid_unknown_fields=True):
    """`spire-mcp/usage`: one model call, as the agent tells of it."""

    model: str = ""
    input: Count = 0
    cached: Count = 0
    cache_write: Count = 0
    output: Count = 0
    thinking: Count = 0
    cost: Annotated[float, msgspec.Meta(ge=0, le=1e6)] | None = None


class AgentPlayer:
    def __init__(self, settings: Settings) -> None:
        assert settings.agent
        self.settings = settings
        self.words = split_command(settings.agent)

    async def play(self, seat: Seat) -> None:
        watch = _Watch(self.settings, seat)
        async with seat.door.url(watch.on_call) as url:
            words = [word.replace("{url}", url) for word in self.words]
            for _ in range(1 + MAX_RESTARTS):
                seat.budget.check()
                ending = await watch.run(words, url)
                if watch.progress.phase == "done":
                    return
                seat.budget.check()
                seat.tell(f"the agent {ending} before the run was over")
            raise RunFailed(f"the agent {ending}, and was restarted {MAX_RESTARTS} times")


class _Watch:
    """Follows one run's calls: for progress, for usage, and to end the agent when it must stop."""

    def __init__(self, settings: Settings, seat: Seat) -> None:
        self.settings = settings
        self.seat = seat
        self.progress = Progress()
        self._waiting = anyio.CancelScope()
        self._reported = {r.batch for r in seat.earlier_records() if isinstance(r, Response)}

    async def run(self, words: list[str], url: str) -> str:
        """Run the agent once, and say how it ended."""
        self._waiting = anyio.CancelScope(deadline=anyio.current_time() + SECONDS_OF_SILENCE)
        environment = os.environ | {URL_VARIABLE: url}
        output = self.seat.output
        with ungrouped():
            async with running(words, output, environment) as process:
                with self._waiting:
                    return f"exited with code {await process.wait()} (its output is in {output})"
        return "made no further call"

    def on_call(self, meta: Mapping[str, Any], progress: Mapping[str, Any]) -> None:
        self.progress = msgspec.convert(progress, Progress)
        if "spire-mcp/usage" in meta:
            self._account(meta)
        self.seat.show(self.progress)
        over = self.progress.phase == "done"
        seconds = SECONDS_TO_LEAVE if over else SECONDS_OF_SILENCE
        self._waiting.deadline = anyio.current_time() + seconds
        try:
            self.seat.budget.check()
        except Stop:
            if not over:
                self._waiting.cancel()

    def _account(self, meta: Mapping[str, Any]) -> None:
        batch = str(
            meta.get("spire-mcp/batch") or meta.get("spire-mcp/call") or secrets.token_hex()
        )
        if batch in self._reported:
            return
        try:
            report = msgspec.convert(meta["spire-mcp/usage"], Report)
        except msgspec.ValidationError as error:  # Going on would spend money uncounted.
            self.seat.budget.stopped = f"the agent's spire-mcp/usage is not valid: {error}"
            return
        self._reported.add(batch)
        usage = msgspec.convert(report, Usage, from_attributes=True)
        response = Response(
            batch=batch,
            floor=self.progress.floor,
            model=report.model,
            usage=usage,
            cost=self._price(usage, report.model) if report.cost is None else report.cost,
        )
        self.seat.log(response)
        self.seat.pay(response)

    def _price(self, usage: Usage, model: str) -> float | None:
        provider, _, name = model.rpartition(":")
        return cost_of(usage, self.settings.price, provider or None, name)
