"""Whole chains through the real provider libraries, judged by what the provider received."""

import json
from itertools import groupby, pairwise

import pytest

from scaffolding.mock_provider import FORMATS, MockProvider
from scaffolding.scripted import bench, model_at, play
from spire_mcp.records.transcript import Response

PAPER_TOOLS = """play_card play_combo end_turn use_potion discard_potion choose_by_index
choose_by_name choose_path skip plan_route predict save_note delete_note finish_reflection
save_memory delete_memory finish_consolidation"""


@pytest.mark.parametrize("format", FORMATS)
def test_a_three_seed_chain(format, tmp_path, monkeypatch):
    monkeypatch.setenv("SPIRE_MCP_API_KEY", "dummy-key-1234")
    # The mock itself rejects a call without its result, and reasoning whose signature is wrong.
    with MockProvider(play) as mock:
        done = bench(tmp_path, *model_at(mock, format), "--seeds", 3)
    assert done.code == 0, done.err
    assert (done.scores["runs"], done.scores["harness_failures"]) == (3, 0)
    responses = done.records(Response)
    assert len(responses) == len(mock.requests)
    assert {r.model for r in responses} == {mock.requests[0].version}

    prefixes = [prefix for prefix, _ in groupby(map(prefix_of, mock.requests))]
    assert len(prefixes) == 3, "the prefix changes between runs and never within one"
    assert all(sorted(r.tools) == sorted(PAPER_TOOLS.split()) for r in mock.requests)

    summaries = [log.summary for log in done.logs()]
    assert "<memory" not in prefixes[0]
    for (before, after), prefix in zip(pairwise(summaries), prefixes[1:], strict=True):
        assert before.bank_after == after.bank_before != before.bank_before
        assert all(lesson in prefix for lesson in before.memory.values())

    for (earlier, said), (request, response) in pairwise(
        zip(mock.requests, responses, strict=True)
    ):
        if len(request.parts) > 1:  # The conversation only grows, by the last reply as it was.
            assert request.parts[: len(earlier.parts)] == earlier.parts
            assert request.texts("reasoning")[-1] == earlier.answer.reasoning
        if "reflect" in (said.phase, response.phase):  # It ends its floor's conversation.
            assert (len(request.parts) == 1) == (said.phase == "reflect")
    assert sum(len(r.parts) == 1 for r in mock.requests) > sum(s.floor for s in summaries)

    written = [path.read_text("utf-8") for path in tmp_path.glob("*/*.json*")]
    assert not any("dummy-key-1234" in text for text in [*written, done.err, done.out])
    assert not any(log.header.seed in json.dumps(mock.requests[-1].body) for log in done.logs())


def prefix_of(request):
    body = request.body
    system = body.get("system") or body.get("systemInstruction") or request.system
    return json.dumps([body["tools"], system])
