"""`--dry-run`: the first request, and what a cohort may cost. No model is called."""

import json
from typing import NamedTuple

from spire_mcp.clients.budget import Spend
from spire_mcp.clients.reference.llm.messages import CHARS_PER_TOKEN
from spire_mcp.clients.reference.loop import AgentLoop
from spire_mcp.clients.reference.player import CLIENT_NAME, ModelPlayer
from spire_mcp.clients.run_context import RunContext
from spire_mcp.records.settings import Settings
from spire_mcp.records.transcript import Usage

CALLS_PER_FLOOR = 8.9  # the paper's mean
# A weak, terse model and a strong, wordy one, after the paper's: floors, output tokens a floor,
# tokens in the bank (over a chain), and the share of calls that find their cache expired.
ENDS = ((10, 4_000, 1_000, 0), (37, 22_000, 30_000, 0.2))
CALLS_PER_FIGHT = (7, 12)  # of a suite, for the same two models
BOUNDED_MESSAGE = 1_000  # tokens, beyond those of the first


class Preview(NamedTuple):
    request: str
    estimate: str
    one_run: list[Spend]  # at each of `ENDS`


async def preview(settings: Settings, ctx: RunContext, runs: int) -> Preview:
    player = ModelPlayer(settings, key="unused")
    async with ctx.game(CLIENT_NAME) as game:
        run = player.run(ctx, game)
        await run.prepare()
        message = await run.context.message(run)
        assert message is not None
        run.conversation.add(message)
    first = run.request()
    tools = [
        {"name": tool.name, "description": tool.description, "input_schema": tool.parameters}
        for tool in first.tools
    ]
    sections = {f"System prompt, part {n}": text for n, text in enumerate(first.system, 1)}
    sections["Tools"] = "\n".join(json.dumps(tool, ensure_ascii=False) for tool in tools)
    sections["First message"] = message.text
    request = "\n\n".join(f"===== {title} =====\n{text}" for title, text in sections.items())
    most = run.model.most_spend(first, run.model.limits.options)
    estimate = f"{_estimate(run, runs)} The budget must have room for {most} before each call."
    return Preview(request, estimate, _ends(run, 1))


def _estimate(run: AgentLoop, runs: int) -> str:
    model = run.model
    first = run.request().chars // CHARS_PER_TOKEN
    if not run.settings.traits.has_floors:
        least = Spend.of(Usage(first), model.price(Usage(first)))
        return (
            f"{model.limits}, first request about {first:,} tokens ({least}). {runs} episodes, "
            "each with a request for every command."
        )
    ends, opening = _ends(run, runs), f"{model.limits}, first request about {first:,} tokens."
    if _is_one_fight(run.settings):
        return (
            f"{opening} {runs} fights: from {ends[0]} (thinking little) to {ends[1]} "
            "(thinking much)."
        )
    weak, strong = (_last_floor(run.settings, end[0]) for end in ENDS)
    return (
        f"{opening} {runs} runs: from {ends[0]} (dying on floor {weak}, thinking little) "
        f"to {ends[1]} (floor {strong}, thinking much)."
    )


def _is_one_fight(settings: Settings) -> bool:
    return any(origin.fight for origin in settings.origins)


def _first_floor(settings: Settings) -> int:
    return settings.origins[0].floor if settings.origins else 0


def _last_floor(settings: Settings, usual: int) -> int:
    """A run that begins beyond a model's usual end still plays a floor or two."""
    return max(usual, _first_floor(settings) + 2)


def _ends(run: AgentLoop, runs: int) -> list[Spend]:
    model, chained = run.model, run.settings.writes_memory
    first = run.request().chars // CHARS_PER_TOKEN
    ends = []
    for (last, output, bank, expired), fight_calls in zip(ENDS, CALLS_PER_FIGHT, strict=True):
        # A call sends the prefix and, on average, half of its floor's conversation.
        per_call = int(output / CALLS_PER_FLOOR)
        old, new = first + bank * chained + output // 2 + 2_000, per_call + 500
        if run.settings.context == "bounded":  # Only the prefix comes again.
            old, new = first, BOUNDED_MESSAGE
        sent, cached = old + new, int(old * (1 - expired))
        usage = Usage(input=sent, cached=cached, cache_write=sent - cached, output=per_call)
        floors = _last_floor(run.settings, last) - _first_floor(run.settings)
        each = fight_calls if _is_one_fight(run.settings) else floors * CALLS_PER_FLOOR
        calls = round(runs * each)
        call = Spend.of(usage, model.price(usage))
        ends.append(Spend(calls, call.dollars * calls, call.unpriced_tokens * calls))
    return ends
