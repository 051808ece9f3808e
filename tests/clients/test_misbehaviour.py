"""Models and providers that go wrong. Each test stops, by a 401, once it has seen enough."""

import json
import re

import msgspec
import pytest

from scaffolding.mock_provider import FORMATS, Failure, MockProvider, Reply
from scaffolding.scripted import bench, model_at, play
from spire_mcp.clients.budget import Stop
from spire_mcp.clients.reference import loop
from spire_mcp.records.transcript import BrokenCall, Guard, Outcome, Response, ToolErrors
from spire_mcp.records.transcript import Failure as FailedCall

CONTEXT = 8000
ENOUGH = Failure(401)
END_TURN = ("end_turn", {"expected_energy_remaining": 0})


def at(moment, *answers, then=lambda request: ENOUGH):
    """Play well until a request holds `moment`, then give `answers`, each a reply or a script."""

    def script(request):
        if script.start is None and moment in request.parts[-1].text:
            script.start = request.number
        if script.start is None:
            return play(request)
        answer = [*answers, then][min(request.number - script.start, len(answers))]
        return answer(request) if callable(answer) else answer

    script.start = None
    return script


def in_a_fight(*answers, **then):
    return at("Next: play_card", *answers, **then)


def run(folder, script, *arguments, format="chat"):
    """The command's result, and the requests from the script's moment on."""
    with MockProvider(script) as mock:
        done = bench(folder, *model_at(mock, format), "--seeds", 2, *arguments)
    return done, mock.requests[script.start :]


def as_prose(request):
    written = (f"{tool}({arguments!r})" for tool, arguments in play(request).calls)
    return Reply(text="My turn:\n" + "\n".join(written), reasoning="Some thought.")


def errors(done):
    return [outcome.errors for outcome in done.records(Outcome)]


@pytest.mark.parametrize("format", FORMATS)
def test_replies_without_calls(format, tmp_path):
    script = in_a_fight(
        Reply(reasoning="I wonder."),
        Reply(),
        Reply(text="end_turn(expected_energy_remaining=3)", calls=[END_TURN], cut_off=True),
        as_prose,
    )
    done, requests = run(tmp_path, script, format=format)
    retry, again, cut, recovered = (request.parts[-1] for request in requests[1:5])
    assert re.search("I wonder.*no tool call.*play_card, .*end_turn", retry.text, re.S)
    assert "no tool call" not in again.text and "Next: play_card" in again.text
    assert "nothing in it was executed" in cut.text
    assert recovered.kind == "result"
    *silent, prose = done.records(Response)[-4:]
    assert errors(done)[-4:-1] == [ToolErrors(no_call=1)] * 3
    assert (errors(done)[-1].no_call, errors(done)[-1].prose) == (0, len(prose.calls))
    assert {call.source for call in done.calls() if call.batch == prose.batch} == {"text"}
    assert not {response.batch for response in silent} & {call.batch for call in done.calls()}


def test_bad_calls_are_answered_and_counted_by_kind(tmp_path):
    note = ("save_note", {"key": "k", "note": "Notes always run."})
    script = in_a_fight(
        Reply(calls=[("attack", {}), END_TURN]),
        Reply(calls=[("get_state", {}), note]),  # The server has it, but the paper does not.
        Reply(calls=[("play_card", '{"card_name": ')]),
        Reply(calls=[END_TURN]),
    )
    done, requests = run(tmp_path, script)
    assert "Skipped" in requests[1].texts("result")[-1]
    assert errors(done)[-4:] == [
        ToolErrors(no_call=1, refused=1),
        ToolErrors(refused=1),
        ToolErrors(no_call=1, refused=1),
        ToolErrors(no_call=1, energy=1),
    ]
    assert done.calls()[-1].place.step == done.calls()[-6].place.step


NOTHING = {
    "empty": Reply(),
    "refused": Reply(calls=[("choose_by_name", {"name": ""})]),
    "notes": Reply(calls=[("save_note", {"key": "k", "note": "Again."})]),
    "errors": Failure(400),
    "filtered": Reply(ending="content_filter"),
}


@pytest.mark.parametrize("kind", NOTHING)
def test_a_guard_restarts_three_times_then_stops_the_chain(kind, tmp_path):
    done, requests = run(tmp_path, in_a_fight(then=NOTHING[kind]), "--retries", 0)
    assert len(requests) == 40
    assert [len(request.parts) == 1 for request in requests[10::10]] == [True] * 3
    assert [guard.gave_up for guard in done.records(Guard)] == [False, False, False, True]
    assert done.code == 1 and "harness failure" in done.err
    assert ("content_filter" in done.records(Guard)[-1].reason) == (kind == "filtered")
    scores = done.scores
    assert [result["outcome"] for result in scores["unfinished"]] == ["failed"]
    assert (scores["runs"], scores["harness_failures"], scores["partial"]) == (0, 1, True)
    [log] = done.logs()
    assert log.summary.outcome == "failed"


def test_a_failed_run_goes_on_where_it_stood_and_is_never_begun_again(tmp_path):
    with MockProvider(in_a_fight(play, then=Reply())) as mock:
        arguments = [*model_at(mock), "--seeds", 1]
        [before] = bench(tmp_path, *arguments).commands()
        mock.script = play
        done = bench(tmp_path, *arguments)
    [after] = done.commands()
    assert after[: len(before)] == before and any("play" in command for command in before)
    assert (done.code, done.scores["runs"]) == (0, 1)


def test_a_circle_of_accepted_actions_is_stopped_too(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "MAX_RESPONSES_PER_FLOOR", 2)
    done, _ = run(tmp_path, in_a_fight(play, play, play))
    assert "took 2 responses" in done.records(Guard)[0].reason


def test_reflection_is_capped_at_20_responses(tmp_path):
    done, requests = run(tmp_path, at("finish_reflection", *[NOTHING["notes"]] * 20))
    assert (done.calls()[-1].tool, done.calls()[-1].source) == ("finish_reflection", "cap")
    assert len(requests) == 21 and len(requests[-1].parts) == 1
    assert not done.records(Guard)


def test_consolidation_is_capped_and_keeps_what_was_saved(tmp_path, monkeypatch):
    monkeypatch.setitem(loop.CAPS, "consolidate", (12, "finish_consolidation"))
    saving = Reply(calls=[("save_memory", {"key": "k", "memory": "Kept."})])
    done, requests = run(tmp_path, at("finish_consolidation", *[saving] * 12))
    assert done.logs()[0].summary.outcome == "died"
    assert len(requests) == 13 and "Kept." in requests[-1].system[0]


def test_passing_errors_are_retried_and_cost_no_turn(tmp_path):
    done, requests = run(tmp_path, in_a_fight(Failure(429), Failure(500), Failure(503), play))
    assert requests[0].body == requests[3].body
    assert not done.records(FailedCall) and not errors(done)[-1].no_call


def test_an_outage_of_70_requests_changes_nothing(tmp_path):
    done, requests = run(tmp_path, in_a_fight(play, *[Failure(503)] * 70, play))
    assert all(request.body == requests[1].body for request in requests[1:72])
    assert len(requests[72].parts) > len(requests[71].parts) > 1 and not done.records(Guard)


def test_an_outage_that_lasts_stops_the_command_and_fires_no_guard(tmp_path):
    done, requests = run(tmp_path, in_a_fight(play, then=Failure(500)), "--retries", 0)
    assert len(requests) == 1 + loop.OUTAGE_CALLS + 1 and "When it is back" in done.err
    assert not done.records(Guard) and done.scores["harness_failures"] == 0


def test_a_conversation_that_always_breaks_the_server_is_left_behind(tmp_path):
    def choking(request):
        if request.parts[0].text == loop.PROBE:
            return Reply(text="OK")
        return Failure(500) if len(request.parts) > 1 else ENOUGH

    done, _ = run(tmp_path, in_a_fight(play, then=choking), "--retries", 0)
    assert ["keeps failing on this request" in g.reason for g in done.records(Guard)] == [True]


def test_a_bad_key_stops_every_run_and_is_no_failure_of_the_harness(tmp_path):
    done, _ = run(tmp_path, in_a_fight(), "--memory", "none", "--jobs", 1)
    assert done.code == 1 and "401" in done.err and "run the same command" in done.err
    assert [log.summary for log in done.logs()] == [None]
    assert (done.scores["runs"], done.scores["harness_failures"]) == (0, 0)


def assert_trimmed(whole, trimmed):
    removed = len(whole.texts("reasoning")) - len(trimmed.texts("reasoning"))
    first = trimmed.parts[0].text
    assert first.startswith(whole.parts[0].text) and f"[{removed} earlier turns" in first
    assert removed > 0 and trimmed.parts[-1] == whole.parts[-1]


def test_an_overlong_request_loses_its_oldest_turns(tmp_path):
    overlong = Failure(400, kind="overlong")
    done, requests = run(tmp_path, in_a_fight(play, play, overlong, play))
    assert_trimmed(requests[2], requests[3])
    assert requests[4].parts[0] == requests[3].parts[0], "what is dropped stays dropped"
    assert done.records(Response)[-1].dropped_turns and not done.records(FailedCall)


def test_a_known_window_is_kept_to_without_an_error(tmp_path):
    """Some servers cut a long request short, and say nothing."""

    def large(request):
        reply = play(request)
        reply.input_tokens = 15_500
        return reply

    _, requests = run(tmp_path, in_a_fight(play, large), "--context-window", 20_000)
    assert "earlier turns" not in requests[1].parts[0].text
    assert "earlier turns" in requests[2].parts[0].text


def ollama(context, whole_turns):
    """It counts four characters as a token, and cuts what passes its context without a word."""

    def script(request):
        sizes = [len(part.text) // 4 for part in request.parts if part.kind != "reasoning"]
        fixed = len(json.dumps([request.system, request.body["tools"]])) // 4
        request.size = fixed + sum(sizes)
        while whole_turns and sizes[1:] and fixed + sum(sizes) > context:
            del sizes[0]
        reply = play(request)
        reply.input_tokens, reply.cached_tokens = min(fixed + sum(sizes), context), 0
        reply.fields, reply.thinking_tokens = {"system_fingerprint": "fp_ollama"}, 0
        return reply

    return script


def test_a_first_request_that_ollama_cuts_stops_the_command(tmp_path):
    done, requests = run(tmp_path, at("", then=ollama(4096, whole_turns=False)))
    assert len(requests) == 1 and "OLLAMA_CONTEXT_LENGTH" in done.err and not done.calls()


@pytest.mark.parametrize("whole_turns", [False, True])
def test_a_reply_to_a_conversation_that_ollama_cut_is_not_played(whole_turns, tmp_path):
    done, requests = run(tmp_path, at("", *[ollama(CONTEXT, whole_turns)] * 25))
    cut = [request for request in requests[:25] if request.size > CONTEXT]
    noticed = [call for call in done.records(BrokenCall) if "read only" in call.reason]
    # Only a cut too small to tell from a change in how the text is counted can pass.
    sure = [request for request in cut if request.size > CONTEXT + 300]
    assert len(cut) >= len(noticed) >= max(len(sure), 1)
    assert any("earlier turns" in request.parts[0].text for request in requests)


def test_an_endless_reply_is_cut_short_and_a_stored_one_of_70_mb_is_read(tmp_path):
    with MockProvider(in_a_fight(Reply(text="word " * 1_000_000), play)) as mock:
        done = bench(tmp_path, *model_at(mock), "--price", "1,1")
        [path] = tmp_path.glob("*/*.transcript.jsonl")
        long = done.records(Response)[-2]
        assert long.cut_off and path.stat().st_size < 1_000_000
        whole = msgspec.structs.replace(long, question="as 0.1.0 stored it", text="a" * 70_000_000)
        with path.open("ab") as file:
            file.write(msgspec.json.encode(whole) + b"\n")
        after = bench(tmp_path, *model_at(mock), "--price", "1,1")
    assert after.scores["unfinished"][0]["cost"] > done.scores["unfinished"][0]["cost"]


def test_a_window_too_small_for_the_first_message_stops_the_command(tmp_path):
    done, requests = run(tmp_path, at("", then=Failure(400, kind="overlong")))
    assert len(requests) == 1 and "too long for the model" in done.err


def test_an_exception_in_the_client_fails_its_own_run_only(tmp_path, monkeypatch):
    async def faulty(response, game, *more, execute=loop.batch.execute):
        return await execute(response, game, *more) if game.run.endswith("2-a1") else 1 / 0

    monkeypatch.setattr(loop.batch, "execute", faulty)
    done, _ = run(tmp_path, at("", then=play), "--memory", "none")
    assert [log.summary.outcome for log in done.logs()] == ["failed", "died"]
    assert done.code == 1 and "ZeroDivisionError" in done.err


def test_a_response_is_on_disk_before_its_calls_are_sent(tmp_path, monkeypatch):
    async def crash(*given):
        raise Stop("a crash")

    monkeypatch.setattr(loop.batch, "execute", crash)
    done, [request] = run(tmp_path, at("", play))
    [response] = done.records(Response)
    assert msgspec.structs.astuple(response.calls[0])[1:] == request.answer.calls[0]
    assert done.code == 1 and not done.calls()
