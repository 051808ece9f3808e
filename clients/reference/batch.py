"""One response's tool calls: finding them, sending them in order, and counting what went wrong."""

import secrets
from collections.abc import Sequence

from msgspec.structs import replace

from spire_mcp.clients.game import GameClient
from spire_mcp.clients.reference.llm.messages import QUOTED_CHARS, plain
from spire_mcp.clients.reference.prose import recover_calls
from spire_mcp.records.payloads import Action, RequestMeta
from spire_mcp.records.transcript import Call, Outcome, Response, Result, ToolErrors, ToolSpec

NO_CALL = "Your reply held no tool call. Writing about a call does not make it."
CUT_OFF = "Your reply was cut off at the length limit, so nothing in it was executed."
RUN_OVER = Result("Skipped: the run is over.", is_error=True)


async def with_written_calls(
    response: Response, game: GameClient, tools: Sequence[ToolSpec]
) -> Response:
    """A whole response that made no call, with any that it wrote as text."""
    if response.calls or response.cut_off or response.refusal:
        return response
    schemas = {tool.name: tool.parameters for tool in tools}
    expected = [tool for tool in await _expected_tools(game) if tool in schemas]
    written = recover_calls(response.text, response.reasoning, schemas, expected)
    calls = [
        Call(f"text_{secrets.token_hex(6)}", tool, plain(arguments)) for tool, arguments in written
    ]
    return replace(response, calls=calls, recovered=bool(calls))


async def execute(response: Response, game: GameClient, with_messages: bool) -> Outcome:
    """Send every call. The server skips those that go stale, and repeats those that it has seen."""
    results, statuses, errors, acted = [], [], [], False
    for number, call in enumerate(response.calls, 1):
        if game.done:
            results.append(RUN_OVER)
            continue
        meta = RequestMeta(
            batch=response.batch,
            call=f"{response.batch}.{number}",
            last=number == len(response.calls),
            source="text" if response.recovered else "",
            extras=False,
            message=with_messages,
        )
        text = await game.call(call.tool, call.arguments, meta)
        status = game.progress.status
        message = "" if status == "skipped" else game.progress.message
        results.append(Result(text, status != "ok", message))
        statuses.append(status)
        errors.append(game.progress.error)
        acted |= game.progress.acted
    return Outcome(
        batch=response.batch,
        results=results,
        errors=ToolErrors(
            no_call=int("ok" not in statuses),
            refused=statuses.count("refused") - errors.count("energy"),
            energy=errors.count("energy"),
            prose=len(response.calls) if response.recovered else 0,
        ),
        advanced=acted or game.progress.phase != response.phase,
        phase=game.progress.phase,
        step=game.progress.step,
    )


async def retry(response: Response, game: GameClient) -> str:
    """What a response without a call is told."""
    thought = response.reasoning[-QUOTED_CHARS:].strip()
    quote = f"Your reasoning was:\n{thought}\n\n" if thought else ""
    tools = ", ".join(await _expected_tools(game))
    return (
        f"{quote}{CUT_OFF if response.cut_off else NO_CALL} Call one or more of these now: {tools}."
    )


async def _expected_tools(game: GameClient) -> list[str]:
    actions = await game.read("game://actions", list[Action])
    return list(dict.fromkeys(action.tool for action in actions))
