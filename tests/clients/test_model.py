"""One model call through the real provider libraries."""

import json

import msgspec
import pytest
from mcp_types import Tool

from scaffolding.mock_provider import FORMATS, MODELS, Failure, MockProvider, Reply
from spire_mcp.clients.budget import Stop
from spire_mcp.clients.reference.llm.messages import user_message
from spire_mcp.clients.reference.llm.model import CallFailed, LanguageModel, Overlong, Request
from spire_mcp.records.errors import BadInput
from spire_mcp.records.player import PlayerSettings
from spire_mcp.records.transcript import Usage

pytestmark = pytest.mark.anyio

TOOLS = [Tool(name="skip", description="Leave.", input_schema={"type": "object", "properties": {}})]
REQUEST = Request(["The rules.", "The bank."], [user_message("Go.")], TOOLS, 3000)
SKIP = Reply(calls=[("skip", {})])


async def ask(format, script=lambda request: SKIP, **settings):
    with MockProvider(script) as mock:
        player = PlayerSettings(
            **{"model": MODELS[format], "base_url": mock.base_url(format)} | settings
        )
        return await LanguageModel(player).respond(REQUEST, lambda news: None), mock.requests


def in_turn(*answers):
    return lambda request: answers[request.number]


@pytest.mark.parametrize("format", FORMATS)
async def test_usage_version_and_a_given_price(format):
    response, _ = await ask(format, price="10,100,1,20")
    written = 100 if format == "anthropic" else 0
    assert response.usage == Usage(1000, cached=600, cache_write=written, output=50, thinking=20)
    assert response.model.endswith("-20260101")
    dollars = ((400 - written) * 10 + 600 * 1 + written * 20 + 50 * 100) / 1e6
    assert response.cost == pytest.approx(dollars)


def spoil_chat_replies(monkeypatch, spoil):
    whole = FORMATS["chat"].whole
    monkeypatch.setattr(FORMATS["chat"], "whole", lambda *given: spoil(whole(*given)))


@pytest.mark.parametrize("arguments", [{"choice_index": 1}, None])
async def test_a_loosely_written_reply_is_used_and_counted(arguments, monkeypatch):
    def loosely(reply):
        function = {"name": "skip", "arguments": arguments}
        reply["choices"][0]["message"]["tool_calls"] = [{"function": function}] * 2
        return {"choices": reply["choices"], "usage": {"prompt_tokens": 70, "completion_tokens": 5}}

    spoil_chat_replies(monkeypatch, loosely)
    response, requests = await ask("chat")
    assert [(c.tool, c.arguments) for c in response.calls] == [("skip", arguments or {})] * 2
    assert len({call.id for call in response.calls} - {""}) == 2
    assert (response.usage, response.model, len(requests)) == (
        Usage(70, output=5),
        "local-model",
        1,
    )


async def test_replies_that_cannot_be_read_stop_the_command(monkeypatch):
    spoil_chat_replies(monkeypatch, lambda reply: reply | {"usage": {"prompt_tokens": "many"}})
    with pytest.raises(Stop, match="Invalid response"):
        await ask("chat", retries=0)


async def test_an_error_sent_with_status_200_is_quoted(monkeypatch):
    spoil_chat_replies(monkeypatch, lambda reply: {"error": {"message": "Insufficient credits"}})
    with pytest.raises(Stop, match="Insufficient credits"):
        await ask("chat")


async def test_a_refused_first_request_stops_the_command():
    with pytest.raises(Stop, match="enable-auto-tool-choice"):
        await ask("chat", lambda request: Failure(400, "tools need --enable-auto-tool-choice"))


def test_a_mistyped_port_is_named():
    with pytest.raises(BadInput, match="port"):
        LanguageModel(PlayerSettings(model="local:m", base_url="http://127.0.0.1:80000/v1"))


async def test_a_listed_price_and_an_unknown_one():
    listed, _ = await ask("anthropic", model="anthropic:claude-haiku-4-5")
    assert listed.cost == pytest.approx((300 * 1 + 600 * 0.1 + 100 * 1.25 + 50 * 5) / 1e6)
    unknown, _ = await ask("chat")
    assert unknown.cost is None


async def test_tokens_that_a_server_does_not_report_are_estimated():
    silent = Reply(text="a" * 100, reasoning="b" * 200, input_tokens=0, cached_tokens=0)
    silent.output_tokens = silent.thinking_tokens = 0
    response, _ = await ask("chat", lambda request: silent)
    assert response.usage == Usage(input=1000, output=100, thinking=66)


@pytest.mark.parametrize(
    ("format", "model", "effort", "sent"),
    [
        ("anthropic", "anthropic:claude-opus-5", "max", '"effort": "max"'),
        ("anthropic", "anthropic:claude-sonnet-4-6", "xhigh", '"effort": "max"'),
        ("anthropic", "anthropic:claude-haiku-4-5", "high", '"budget_tokens": 16384'),
        ("responses", "openai-responses:gpt-6-astra", "max", '"effort": "max"'),
        ("responses", "openai-responses:gpt-5.5-pro", "low", '"effort": "medium"'),
        ("google", "google:gemini-3.8-flash", "max", '"HIGH"'),
        ("google", "google:gemini-3-pro-preview", "medium", '"HIGH"'),
        ("chat", "openai:any", "low", '"reasoning_effort": "low"'),
    ],
)
async def test_effort_resolves_upward(format, model, effort, sent):
    _, [request] = await ask(format, model=model, effort=effort)
    assert sent in json.dumps(request.body)


@pytest.mark.parametrize(("takes", "gets"), [(["low", "high"], "high"), ([], "")])
async def test_a_server_is_asked_which_effort_it_takes(takes, gets):
    def script(request):
        accepted = request.body.get("reasoning_effort") in [*takes, None]
        return SKIP if accepted else Failure(400, "invalid value for reasoning_effort")

    response, _ = await ask("chat", script)
    assert response.effort == gets


async def test_a_refusal_that_no_effort_cures_does_not_lower_the_effort():
    with MockProvider(lambda request: Failure(400, "a thinking block is invalid")) as mock:
        model = LanguageModel(
            PlayerSettings(model=MODELS["anthropic"], base_url=mock.base_url("anthropic"))
        )
        with pytest.raises(Stop):
            await model.respond(REQUEST, print)
        mock.script = lambda request: SKIP
        assert (await model.respond(REQUEST, print)).effort == "max"


async def test_response_length():
    assert (await ask("chat"))[1][0].body["max_tokens"] == 65_536
    assert (await ask("chat", context_window=8000))[1][0].body["max_tokens"] == 2000
    too_many = Failure(400, "max_tokens is too large: 65536. This model supports at most 16384.")
    assert (await ask("chat", in_turn(too_many, SKIP)))[1][1].body["max_tokens"] == 16_384
    small = Failure(400, "The maximum context length is 32768 tokens; you requested 9464 + 65536.")
    assert (await ask("chat", in_turn(small, SKIP)))[1][1].body["max_tokens"] == 8192


async def test_both_parts_of_the_system_prompt_are_cached_within_the_four_marks_allowed():
    _, [request] = await ask("anthropic")
    assert [block["text"] for block in request.body["system"] if block["cache_control"]] == [
        "The rules.",
        "The bank.",
    ]
    assert json.dumps(request.body).count("cache_control") == 4


@pytest.mark.parametrize("format", FORMATS)
async def test_each_kind_of_failure(format):
    response, requests = await ask(format, in_turn(Failure(429), Failure(500), SKIP))
    assert len(requests) == 3 and response.calls[0].tool == "skip"
    with pytest.raises(CallFailed):
        await ask(format, in_turn(*[Failure(500)] * 6, SKIP))
    with pytest.raises(Overlong):
        await ask(format, in_turn(Failure(400, kind="overlong")))
    with pytest.raises(Stop, match="run the same command"):
        await ask(format, in_turn(Failure(401)))
    with pytest.raises(Stop):
        await ask(format, in_turn(Failure(400 if format == "anthropic" else 429, kind="quota")))


@pytest.mark.parametrize("format", FORMATS)
async def test_odd_replies_are_responses_that_can_be_logged(format):
    empty, _ = await ask(format, lambda request: Reply())
    assert (empty.calls, empty.usage.input) == ([], 1000)
    cut, _ = await ask(format, lambda request: Reply(calls=[("skip", {})], cut_off=True))
    assert cut.cut_off and not cut.calls
    half = "half a pair: \ud83d"
    odd, _ = await ask(format, lambda request: Reply(text=half, calls=[("skip", {"a": 1})]))
    assert b"half a pair" in msgspec.json.encode(odd)


@pytest.mark.parametrize("format", FORMATS)
async def test_a_providers_own_key_is_not_sent_to_a_base_url(format, monkeypatch):
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY", "GOOGLE_API_KEY"):
        monkeypatch.setenv(name, "dummy-own-key")
    monkeypatch.setenv("SPIRE_MCP_API_KEY", "dummy-for-the-server")
    _, [request] = await ask(format)
    assert "dummy-own-key" not in str(request.headers)
    assert "dummy-for-the-server" in str(request.headers)
    with pytest.raises(Stop) as stop:
        await ask(format, in_turn(Failure(401, "dummy-for-the-server is not a key")))
    assert "[key] is not a key" in str(stop.value)


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ("claude", "PROVIDER:NAME"),
        ("nobody:x", "--base-url"),
        ("anthropic:x", "ANTHROPIC_API_KEY"),
        ("openai:x", "OPENAI_API_KEY"),
        ("google:x", "GOOGLE_API_KEY"),
        ("openrouter:a/x", "OPENROUTER_API_KEY"),
    ],
)
def test_a_model_that_cannot_be_opened_says_why(model, message):
    with pytest.raises(BadInput, match=message):
        LanguageModel(PlayerSettings(model=model))
