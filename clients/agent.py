"""`--agent`: any program that speaks MCP, started for each run with the server's URL."""

import os
import secrets
from collections.abc import Mapping
from typing import Any

import msgspec

from spire_mcp.clients.game import RunFailed
from spire_mcp.clients.pricing import cost_of
from spire_mcp.clients.programs import running, split_command
from spire_mcp.clients.run_context import RunContext, ungrouped
from spire_mcp.clients.supervision import Supervisor
from spire_mcp.records.payloads import UsageReport
from spire_mcp.records.settings import Settings
from spire_mcp.records.transcript import Response, Usage

URL_VARIABLE = "SPIRE_MCP_URL"
MAX_RESTARTS = 3


class AgentPlayer:
    def __init__(self, settings: Settings) -> None:
        assert settings.agent
        self.settings = settings
        self.words = split_command(settings.agent)

    async def play(self, ctx: RunContext) -> None:
        supervisor = _AgentSupervisor(self.settings, ctx)
        for restarts in range(1 + MAX_RESTARTS):
            # Each start has a new server, which does not mistake its ids for an earlier start's.
            async with ctx.connection.url(supervisor.on_call) as url:
                ending = await supervisor.run(
                    [word.replace("{url}", url) for word in self.words], url
                )
                if supervisor.done:
                    return
                ctx.budget.check()
                ctx.tell(f"the agent {ending} before the run was over")
                if restarts == MAX_RESTARTS:
                    raise RunFailed(f"the agent {ending}, and was restarted {restarts} times")


class _AgentSupervisor(Supervisor):
    """Also takes in the usage that the agent reports with its calls."""

    def __init__(self, settings: Settings, ctx: RunContext) -> None:
        super().__init__(ctx)
        self.settings = settings
        self._batch: str | None = None  # of this start's latest report
        self._calls: set[str] = set()  # the ids of this start's calls that had a report

    async def run(self, words: list[str], url: str) -> str:
        """Run the agent once, and say how it ended."""
        self._batch, self._calls = None, set()
        environment = os.environ | {URL_VARIABLE: url}
        output = self.ctx.output
        with ungrouped():
            async with (
                self.ctx.budget.room_for_program(),
                running(words, output, environment) as process,
            ):
                with self.waiting():
                    return f"exited with code {await process.wait()} (its output is in {output})"
        return "made no further call"

    def on_call(self, meta: Mapping[str, Any], progress: Mapping[str, Any]) -> None:
        super().on_call(meta, progress)
        if "spire-mcp/usage" in meta:
            self._account(meta)

    def _account(self, meta: Mapping[str, Any]) -> None:
        """Ids count within one start of the agent, since it may number them from 1 each time."""
        call = str(meta.get("spire-mcp/call") or secrets.token_hex())
        batch = str(meta.get("spire-mcp/batch") or call)
        if batch == self._batch or call in self._calls:
            return
        try:
            report = msgspec.convert(meta["spire-mcp/usage"], UsageReport)
        except msgspec.ValidationError as error:  # Going on would spend money uncounted.
            self.ctx.budget.stopped = f"the agent's spire-mcp/usage is not valid: {error}"
            self.keep_to_budget()
            return
        is_first, self._batch = self._batch is None, batch
        self._calls.add(call)
        usage = msgspec.convert(report, Usage, from_attributes=True)
        response = Response(
            batch=batch,
            floor=self.progress.floor,
            model=report.model,
            usage=usage,
            cost=self._price(usage, report.model) if report.cost is None else report.cost,
            priced_here=report.cost is None,
        )
        if not (is_first and self._is_sent_again(response)):
            self.pay(response)

    def _is_sent_again(self, response: Response) -> bool:
        """Whether an agent that keeps its ids over a restart is repeating its last batch."""
        earlier = [
            (r.batch, r.usage) for r in self.ctx.earlier_records() if isinstance(r, Response)
        ]
        return (
            earlier[-1:] == [(response.batch, response.usage)] and earlier[0][0] != response.batch
        )

    def _price(self, usage: Usage, model: str) -> float | None:
        provider, _, name = model.rpartition(":")
        return cost_of(usage, self.settings.price, provider or None, name)
