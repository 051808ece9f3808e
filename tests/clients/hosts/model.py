"""A scripted model in a host. It tries one batch that must be cut short, then passes each turn."""

import json
import re

from scaffolding.mock_provider import Reply
from scaffolding.scripted import calls_for

# Its first option gives Pommel Strike, which is then in the first hand.
GAME = ("--seed", "22", "--ascension", "20", "--reskin", "none", "--rng", "vanilla")
STALE_PLAN = [
    ("play_card", {"card_name": "Pommel Strike"}),
    ("play_card", {"card_name": "Defend"}),
    ("end_turn", {"expected_energy_remaining": 1}),
]
_END = re.compile("new_run starts another|nothing left to play")


class Model:
    """Unless it `acknowledges`, only the host's own signal can end a batch that was cut short."""

    def __init__(self, acknowledges=False, stops_after=None):
        self.acknowledges = acknowledges
        self.stops_after = stops_after  # responses in one conversation
        self.has_drawn = False

    def __call__(self, request):
        if request.format == "chat" and not request.tools:
            return Reply(text="A title")
        results = request.texts("result")
        responses = {part.id.split("_")[1] for part in request.parts if part.kind == "call"}
        if len(responses) == self.stops_after or (results and _END.search(results[-1])):
            return Reply(text="That is all.")
        return _as_the_host_wants(request, self._calls(results))

    def _calls(self, results):
        if not results:
            return [("get_state", {})]
        calls = calls_for(results)
        if calls[-1][0] == "end_turn":
            energy = int(re.findall(r"^You: .*energy (\d+)", "\n".join(results), re.M)[-1])
            passing = [("end_turn", {"expected_energy_remaining": energy})]
            calls, self.has_drawn = passing if self.has_drawn else STALE_PLAN, True
        if self.acknowledges and (code := re.findall(r'ack="(\w+)"', results[-1])):
            return [(calls[0][0], calls[0][1] | {"ack": code[0]}), *calls[1:]]
        return calls


def _as_the_host_wants(request, calls):
    if request.format == "anthropic":
        return Reply([(f"mcp__game__{tool}", arguments) for tool, arguments in calls])
    if request.format == "chat":
        return Reply([(f"game_{tool}", arguments) for tool, arguments in calls])
    if request.model == "gpt-5.5":  # Codex's one model that calls tools without a script
        return Reply(items=[
            {
                "type": "function_call", "call_id": request.call_id(number), "name": tool,
                "namespace": "mcp__game", "arguments": json.dumps(arguments),
            }
            for number, (tool, arguments) in enumerate(calls)
        ])  # fmt: skip
    script = "\n".join(
        f"text((await tools.mcp__game__{tool}({json.dumps(arguments)})).content[0].text + '\\n');"
        for tool, arguments in calls
    )
    item = {"type": "custom_tool_call", "call_id": request.call_id(0), "name": "exec"}
    return Reply(items=[item | {"input": script}])


def assert_it_stopped_after_the_draw(calls):
    """And that the next response went through, as did every other call."""
    start = next(i for i, call in enumerate(calls) if call.tool == "play_card")
    assert [(call.tool, call.status) for call in calls[start : start + 4]] == [
        ("play_card", "ok"),
        ("play_card", "skipped"),
        ("end_turn", "skipped"),
        ("end_turn", "ok"),
    ]
    assert sum(call.status != "ok" for call in calls) == 2
