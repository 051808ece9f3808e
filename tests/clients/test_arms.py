"""Each arm changes what the model is sent, and each has an example that runs."""

import pytest

from scaffolding.mock_provider import Failure, MockProvider, Reply
from scaffolding.scripted import bench, model_at, play
from spire_mcp.clients.reference.memory import Memory
from spire_mcp.clients.reference.player import METHODS
from spire_mcp.records.transcript import Response
from spire_mcp.runner.plan import planned_cohorts
from tests.needs import ROOT

EXAMPLES = sorted((ROOT / "examples").glob("*.yaml"))


def played(folder, *arguments, calls=10_000):
    with MockProvider(lambda r: play(r) if r.number < calls else Failure(401)) as mock:
        done = bench(folder, *model_at(mock), "--seeds", 2, *arguments)
    assert done.code == (len(mock.requests) > calls), done.err
    return done, mock.requests


def banks_seen(requests):
    return list(dict.fromkeys(r.system[0].partition("## Your memory")[2] for r in requests))


def test_keep_notes_hands_on_the_notes_without_a_model_call_and_a_bank_can_be_read_only(tmp_path):
    done, requests = played(tmp_path / "a", "--memory", "keep-notes")
    empty, bank = banks_seen(requests)
    assert not empty and "I saw" in bank
    assert "consolidate" not in {response.phase for response in done.records(Response)}

    [cohort] = (tmp_path / "a").iterdir()
    done, requests = played(tmp_path / "b", "--bank", cohort)
    [given] = banks_seen(requests)
    assert "run 2" in given and not any(log.summary.memory for log in done.logs())


def test_compact_notes_and_a_continuous_conversation(tmp_path):
    _, requests = played(tmp_path, "--notes", "compact", "--context", "continuous")
    assert "compact" in requests[0].tools and "save_note" not in requests[0].tools
    assert banks_seen(requests)[1].count("Lesson") == 1
    assert sum(len(request.parts) == 1 for request in requests) == 2


def test_one_action_by_index(tmp_path):
    done, requests = played(tmp_path, "--actions", "single", "--choices", "index", calls=12)
    assert "choose_by_name" not in requests[0].tools
    acting = [call.batch for call in done.calls() if call.steps]
    assert len(acting) == len(set(acting))


def test_the_router_gives_combat_away_and_the_model_still_reflects(tmp_path):
    done, requests = played(tmp_path, "--router", "combat=greedy", calls=15)
    assert {call.source for call in done.calls() if call.tool == "play_card"} == {"policy"}
    assert not any(r.answer.calls[0][0] == "play_card" for r in requests[:-1])
    assert {call.source for call in done.calls() if call.tool == "predict"} == {""}


def test_a_memory_method_may_ask_the_model_and_pays_once(tmp_path, monkeypatch):
    class Lessons(Memory):
        async def recall(self, run):
            return " ".join((await run.bank()).values())

        async def store(self, run):
            lesson = await run.ask("lesson", "What did you learn?")
            await run.save(run.game.run[-8:], lesson + await run.ask("more", "And?"))

    def script(request):
        if request.tools:
            return play(request)
        asked.append(request.parts[0].text)
        return Failure(401) if len(asked) == 2 else Reply(text=f"<answer {len(asked)}>")

    asked = []
    monkeypatch.setitem(METHODS, "lessons", Lessons)
    with MockProvider(script) as mock:
        arguments = [*model_at(mock), "--seeds", 2, "--memory", "lessons"]
        assert [bench(tmp_path, *arguments).code for _ in range(2)] == [1, 0]
    assert asked[:3] == ["What did you learn?", "And?", "And?"]
    assert mock.requests[-3].system[0].endswith("<answer 1><answer 3>")


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_has_a_baseline_and_arms_that_start(example, tmp_path):
    names_its_players = "policy:" in example.read_text("utf-8")
    model = None if names_its_players else "anthropic:claude-haiku-4-5"
    cohorts = planned_cohorts({"config": str(example), "model": model, "out": str(tmp_path)})
    assert len({arm.label for cohort in cohorts for arm in cohort.arms}) > 1
    if model:
        done = bench(tmp_path, "--config", example, "--model", model, "--dry-run")
        assert done.code == 0 and all(f"{cohort.name}: effort" in done.out for cohort in cohorts)
