"""One model call through the real provider libraries."""

import json
import socket
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import httpx2
import msgspec
import pytest

from scaffolding.mock_provider import FORMATS, MODELS, Failure, MockProvider, Reply
from spire_mcp.clients.budget import Budget, Stop
from spire_mcp.clients.progress import ProgressLine
from spire_mcp.clients.reference.llm import calls, providers
from spire_mcp.clients.reference.llm import model as model_module
from spire_mcp.clients.reference.llm.failures import Outage, Overlong
from spire_mcp.clients.reference.llm.messages import exchange, user_message
from spire_mcp.clients.reference.llm.model import LanguageModel, Request
from spire_mcp.clients.run_context import RunContext
from spire_mcp.records.errors import BadInput
from spire_mcp.records.options.player import PlayerSettings
from spire_mcp.records.transcript import BrokenCall, Outcome, Result, ToolErrors, ToolSpec, Usage

pytestmark = pytest.mark.anyio

TOOLS = [ToolSpec("skip", "Leave.", {"type": "object", "properties": {}})]
REQUEST = Request(["The rules.", "The bank."], [user_message("Go.")], TOOLS, 3000, 5000)
SKIP = Reply(calls=[("skip", {})])


@pytest.fixture(autouse=True)
def no_backoff(monkeypatch):
    monkeypatch.setattr(calls, "_BACKOFF", lambda tried: 0)


async def respond(model, request=REQUEST, records=None, budget=None):
    async def keep(response):
        return response

    log = ([] if records is None else records).append
    budget = budget or Budget(1000, 10**9)
    with tempfile.TemporaryDirectory() as folder:
        ctx = RunContext("run", "", None, Path(folder) / "transcript", budget, ProgressLine())
        with closing(ctx):
            return await calls.ModelCall(model, request, ctx, log, keep).response()


def model_for(mock, format, **settings):
    given = {"model": MODELS[format], "base_url": mock.base_url(format)} | settings
    return LanguageModel(PlayerSettings(**given))


async def ask(format, script=lambda request: SKIP, records=None, request=REQUEST, **settings):
    with MockProvider(script) as mock:
        return await respond(model_for(mock, format, **settings), request, records), mock.requests


def broken(records):
    return [record for record in records if isinstance(record, BrokenCall)]


@pytest.fixture
def openrouter(monkeypatch):
    """OpenRouter's own model class, at the mock's address."""
    monkeypatch.setattr(providers, "_OWN_FORMAT", ("openrouter",))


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


@pytest.mark.parametrize("format", FORMATS)
async def test_the_shortcuts_change_no_request(format, monkeypatch):
    other = ToolSpec("look", "Look.", {"type": "object", "title": "Look", "properties": {}})
    outcome = Outcome(
        batch="", results=[Result("Done.")], errors=ToolErrors(), advanced=True, phase="", step=1
    )

    async def sent():
        with MockProvider(lambda request: SKIP) as mock:
            model, said = model_for(mock, format), REQUEST.messages
            for tools in (TOOLS, TOOLS, [*TOOLS, other], TOOLS):
                response = await respond(model, Request(REQUEST.system, said, tools, 3000, 5000))
                said = [*said, *exchange(response, outcome)]
        return [json.dumps(request.body) for request in mock.requests]

    quick = await sent()
    monkeypatch.setattr(model_module, "take_shortcuts", lambda model: None)
    monkeypatch.setattr(model_module, "without_retries", lambda model: {"max_retries": 0})
    assert await sent() == quick


def chat_reply(message, **fields):
    """A whole reply, as from a server that ignores `stream`."""
    return lambda request: Failure(200, body={"choices": [{"message": message}]} | fields)


@pytest.mark.parametrize("index", [{}, {"index": 0}])
@pytest.mark.parametrize("arguments", [{"choice_index": 1}, None])
async def test_a_loosely_written_reply_is_used_and_counted(arguments, index):
    made = [{"function": {"name": "skip", "arguments": arguments}} | index] * 2
    made = [call | {"id": f"id{n}"} for n, call in enumerate(made)] if index else made
    usage = {"prompt_tokens": 70, "completion_tokens": 5}
    response, requests = await ask("chat", chat_reply({"tool_calls": made}, usage=usage))
    assert [(c.tool, c.arguments) for c in response.calls] == [("skip", arguments or {})] * 2
    assert len({call.id for call in response.calls} - {""}) == 2
    assert response.usage == Usage(70, output=5)
    assert (response.model, len(requests)) == ("local-model", 1)


async def test_replies_that_cannot_be_read_are_paid_for_and_stop_the_command():
    records = []
    with pytest.raises(Stop, match="cannot be read"):
        await ask("chat", chat_reply({"tool_calls": 5}), records, retries=1, price="10,100")
    assert [call.cost > 6.5 for call in broken(records)] == [True] * 2


async def test_an_error_sent_with_status_200_is_quoted_and_free():
    records, error = [], {"error": {"message": "Insufficient credits"}}
    with pytest.raises(Stop, match="Insufficient credits"):
        await ask("chat", lambda request: Failure(200, body=error), records, price="10,100")
    assert [call.cost for call in broken(records)] == [0]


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


@pytest.mark.parametrize(
    ("format", "model", "effort", "logged", "is_top"),
    [
        ("responses", "openai-responses:gpt-5.5", "max", "xhigh", True),
        ("responses", "openai-responses:gpt-99", "max", "max", True),  # newer than the library
        ("responses", "openai-responses:gpt-4.1", "max", "", True),
        ("responses", "openai-responses:gpt-6-astra", "xhigh", "xhigh", False),
        ("anthropic", "anthropic:claude-sonnet-4-6", "xhigh", "max", True),
        ("anthropic", "anthropic:claude-haiku-4-5", "max", "32768 tokens", True),
        ("google", "google:gemini-3.8-flash", "max", "high", True),
        ("chat", "vllm:gpt-oss-120b", "max", "high", True),
        ("chat", "vllm:any", "unset", "", False),
    ],
)
async def test_the_effort_that_went_out_is_logged(format, model, effort, logged, is_top):
    response, [request] = await ask(format, model=model, effort=effort)
    assert (response.effort, response.top_effort) == (logged, is_top)
    body = json.dumps(request.body).lower()
    assert logged.removesuffix(" tokens") in body if logged else "effort" not in body


async def test_openrouter_is_sent_xhigh_and_not_high(openrouter):
    response, [request] = await ask("chat", model="openrouter:z-ai/glm-5.3", effort="xhigh")
    assert request.body["reasoning"]["effort"] == response.effort == "xhigh"


def taking(*efforts, refusal="invalid value for reasoning_effort"):
    def script(request):
        accepted = request.body.get("reasoning_effort") in [*efforts, None]
        return SKIP if accepted else Failure(400, refusal)

    return script


async def test_a_refused_effort_is_raised_and_never_lowered():
    response, _ = await ask("chat", taking("low", "xhigh"), effort="medium")
    assert response.effort == "xhigh"
    with MockProvider(taking("low")) as mock, pytest.raises(Stop, match="never run below"):
        await respond(model_for(mock, "chat", effort="xhigh"))
    assert [request.body["reasoning_effort"] for request in mock.requests] == ["xhigh", "max"]


@pytest.mark.parametrize(
    ("top", "refusal"),
    [
        ("xhigh", "Unexpected reasoning effort max. Supported types are xhigh, medium, and low."),
        ("high", "invalid reasoning value: 'max' or 'xhigh' (must be high, medium or low)"),
    ],
)
async def test_max_is_the_highest_level_that_a_local_server_takes(top, refusal):
    with MockProvider(taking("low", "high", top, refusal=refusal)) as mock:
        model = model_for(mock, "chat")
        first, asked = await respond(model), len(mock.requests)
        second = await respond(model)
    assert [(r.effort, r.top_effort) for r in (first, second)] == [(top, True)] * 2
    assert len(mock.requests) == asked + 1


@pytest.mark.parametrize(
    ("script", "sent"),
    [
        (taking("low", "medium"), ["max", "xhigh", "high"]),
        (taking("high", refusal="max_tokens must be greater than thinking.budget_tokens"), ["max"]),
    ],
)
async def test_max_is_never_below_high_nor_lowered_for_another_reason(script, sent):
    with MockProvider(script) as mock, pytest.raises(Stop, match="never run below"):
        await respond(model_for(mock, "chat"))
    assert [request.body["reasoning_effort"] for request in mock.requests] == sent


async def test_a_model_with_no_effort_setting_runs_at_its_default():
    response, _ = await ask("chat", taking(refusal='"llama3" does not support thinking'))
    assert (response.effort, response.top_effort) == ("", True)


async def test_a_refusal_that_no_effort_cures_does_not_change_the_effort():
    with MockProvider(lambda request: Failure(400, "a thinking block is invalid")) as mock:
        model = model_for(mock, "anthropic", effort="low")
        with pytest.raises(Stop):
            await respond(model)
        mock.script = lambda request: SKIP
        assert (await respond(model)).effort == "low"


async def test_reasoning_summaries_are_asked_for_where_the_account_may_have_them():
    thinking = Reply(calls=[("skip", {})], reasoning="Nothing here is worth having.")
    response, _ = await ask("responses", lambda request: thinking)
    assert response.reasoning == thinking.reasoning

    def unverified(request):
        if request.body["reasoning"].get("summary"):
            return Failure(400, "You must be verified to generate reasoning summaries")
        if request.streamed:
            return Failure(400, "Your organization must be verified to stream this model")
        return thinking

    with MockProvider(unverified) as mock:
        model = model_for(mock, "responses")
        responses = [await respond(model), await respond(model)]
    assert [(r.effort, len(r.calls)) for r in responses] == [("max", 1)] * 2
    assert len(mock.requests) == 4


@pytest.mark.parametrize("format", FORMATS)
async def test_calls_are_streamed_and_kept_alive(format, monkeypatch):
    kept_alive = []

    async def send(client, request, send=httpx2.AsyncClient.send, **options):
        response = await send(client, request, **options)
        connection = response.extensions["network_stream"].get_extra_info("socket")
        kept_alive.append(connection.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE))
        return response

    monkeypatch.setattr(httpx2.AsyncClient, "send", send)
    _, [request] = await ask(format)
    assert request.streamed and kept_alive and all(kept_alive)


@pytest.mark.parametrize("format", ["responses", "google"])
async def test_a_silent_connection_is_given_up_paid_for_and_tried_again(format, monkeypatch):
    monkeypatch.setattr(model_module, "SECONDS_OF_SILENCE", 0.3)
    retried, records = threading.Event(), []

    def script(request):
        monkeypatch.setattr(model_module, "SECONDS_OF_SILENCE", 60)  # The retry may be slow.
        retried.set() if request.number else retried.wait(60)
        return SKIP

    response, _ = await ask(format, script, records, price="1,10")
    assert response.calls and broken(records)[0].cost > 0.65


@pytest.mark.parametrize("how", ["cut", "closed", "garbled"])
@pytest.mark.parametrize("format", FORMATS)
async def test_a_stream_that_breaks_counts_at_its_worst_case(format, how):
    records, half = [], Reply(text="I will", calls=[("skip", {})], breaks=how)
    response, requests = await ask(format, in_turn(half, SKIP), records, price="10,100")
    [lost] = broken(records)
    assert (len(requests), response.text, lost.estimated) == (2, "", True)
    assert lost.cost == pytest.approx((5000 * 10 + 65_536 * 100) / 1e6)


async def test_errors_that_no_provider_bills_are_free():
    records = []
    await ask("chat", in_turn(Failure(429), Failure(504), SKIP), records, price="10,100")
    assert [call.cost for call in broken(records)] == [0, 0]


@pytest.mark.parametrize("model", ["openai:local-model", "openrouter:z-ai/glm-5.3"])
async def test_finish_reason_error_is_the_providers_failure(model, openrouter):
    records, failed = [], Reply(text="I wi", ending="error")
    response, _ = await ask("chat", in_turn(failed, SKIP), records, model=model, price="10,100")
    assert response.calls and [call.cost > 0 for call in broken(records)] == [True]


@pytest.mark.parametrize(
    ("format", "ending"),
    [("anthropic", "refusal"), ("google", "PROHIBITED_CONTENT"), ("chat", "content_filter")],
)
async def test_a_refusal_is_named_and_its_calls_are_dropped(format, ending):
    response, _ = await ask(format, lambda request: Reply(calls=[("skip", {})], ending=ending))
    assert ending in response.refusal and not response.calls


async def test_openrouters_402_is_waited_out_only_if_it_says_so(openrouter):
    held, model = Failure(402, "Insufficient credits for calls in flight"), "openrouter:a/b"
    response, _ = await ask("chat", in_turn(held, SKIP), model=model)
    assert response.calls
    with pytest.raises(Stop):
        await ask("chat", in_turn(Failure(402, retry_after=None), SKIP), model=model)


async def test_a_price_that_openrouter_gives_only_afterwards_bounds_the_next_call(openrouter):
    usage = {"prompt_tokens": 1000, "completion_tokens": 50, "total_tokens": 1050, "cost": 0.015}
    with MockProvider(lambda request: Reply(text="OK", fields={"usage": usage})) as mock:
        model, budget = model_for(mock, "chat", model="openrouter:new/model"), Budget(5, 10**9)
        assert model.most_spend(REQUEST, model.limits.options).alone
        assert (await respond(model, budget=budget)).cost == 0.015  # at $10 and $100 a million
        with pytest.raises(Stop, match=r"needs at least \$7"):
            await respond(model, budget=budget)


async def test_llama_cpps_overflow():
    message = "request (9000 tokens) exceeds the available context size (8192 tokens)"
    error = {"code": 400, "message": message, "type": "exceed_context_size_error", "n_ctx": 8192}
    with pytest.raises(Overlong):
        await ask("chat", lambda request: Failure(400, body={"error": error}))


@pytest.mark.parametrize(
    ("format", "fields"),
    [
        ("chat", {"temperature": 0.6, "top_p": 0.9, "seed": 7, "max_tokens": 512, "top_k": 20}),
        (
            "google",
            {"temperature": 0.6, "topP": 0.9, "seed": 7, "maxOutputTokens": 512, "topK": 20},
        ),
    ],
)
async def test_sampling_controls_reach_the_request(format, fields):
    extra = {"generationConfig": {"topK": "20"}} if format == "google" else '{"top_k": 20}'
    _, [request] = await ask(
        format, temperature=0.6, top_p=0.9, sampling_seed=7, max_tokens=512, extra_body=extra
    )
    assert fields.items() <= request.body.get("generationConfig", request.body).items()


async def test_response_length():
    assert (await ask("chat"))[1][0].body["max_tokens"] == 65_536
    assert (await ask("chat", context_window=8000))[1][0].body["max_tokens"] == 2000
    too_many = Failure(400, "max_tokens is too large: 65536. This model supports at most 16384.")
    assert (await ask("chat", in_turn(too_many, SKIP)))[1][1].body["max_tokens"] == 16_384
    small = Failure(400, "The maximum context length is 32768 tokens; you requested 9464 + 65536.")
    assert (await ask("chat", in_turn(small, SKIP)))[1][1].body["max_tokens"] == 8192


async def test_the_instructions_the_memory_and_the_conversation_are_cached():
    three = Request(["The rules.", "The bank.", "Advice."], REQUEST.messages, TOOLS, 3000, 5000)
    _, [request] = await ask("anthropic", request=three)
    assert ["cache_control" in block for block in request.body["system"]] == [True, True, False]
    assert request.body["cache_control"]


@pytest.mark.parametrize("format", FORMATS)
async def test_each_kind_of_failure(format):
    response, requests = await ask(format, in_turn(Failure(429), Failure(500), SKIP))
    assert len(requests) == 3 and response.calls[0].tool == "skip"
    with pytest.raises(Outage):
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
