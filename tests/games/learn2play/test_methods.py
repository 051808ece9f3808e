"""The memory methods and Learn2Play's protocol, judged by what the provider received."""

from itertools import count, groupby

import pytest

from scaffolding.mock_provider import Failure, MockProvider, Reply
from scaffolding.scripted import bench, model_at
from spire_mcp.clients.reference.methods import transcript
from spire_mcp.records.summary import bank_after
from spire_mcp.records.transcript import Response
from tests.games.learn2play.learner import learner
from tests.needs import ROOT

EXAMPLE = str(ROOT / "examples" / "memory.py")
METHODS = ["transcript", "reflexion", "evotest", "reasoning-bank", "awm", "consolidate", EXAMPLE]


def played(folder, *arguments, script=learner):
    with MockProvider(script) as mock:
        done = bench(folder, *model_at(mock), "--jobs", 1, *arguments)
    assert done.code == 0, done.err
    return done, mock.requests


def openings(requests):
    """Each episode's first request."""
    return [r for r in requests if r.tools and not r.texts("result")]


def held(request):
    return "\n".join([*request.system, *request.texts("user")])


@pytest.mark.parametrize("method", METHODS, ids=lambda name: name.rpartition("/")[2])
def test_what_a_method_stores_reaches_the_next_episode_and_no_other_trial(method, vault, tmp_path):
    def script(request):  # All that the model says is unique, so that it can be traced.
        reply, stamp = learner(request), f"<stamp {next(stamps)}>"
        for _, arguments in reply.calls:
            arguments |= {"memory": arguments["memory"] + stamp} if "key" in arguments else {}
        reply.text = reply.text.replace(" #", stamp) if reply.text else stamp
        return reply

    stamps = count()
    arguments = ["--memory", method, "--seed", 1, "--episodes", 3, "--trials", 2]
    done, requests = played(tmp_path, *vault, *arguments, script=script)
    logs, firsts = done.logs(), openings(requests)
    assert [(log.header.key.trial, log.header.key.episode) for log in logs] == [
        (trial, episode) for trial in (1, 2) for episode in (1, 2, 3)
    ]
    said = [[], []]
    for log, after in zip(logs, [*firsts[1:], None], strict=True):
        texts = [text.strip("|") for text in bank_after(log.header, log.entries).values()]
        stamped = [text for text in texts if "<stamp" in text]
        assert any("<stamp" in (text or "") for text in log.summary.memory.values())
        said[log.header.key.trial - 1] += stamped
        if log.header.key.episode < 3:
            assert all(text in held(after) for text in stamped)
    assert held(firsts[3]) == held(firsts[0]) and "<stamp" not in held(firsts[0])
    assert not any(text in held(request) for text in said[0] for request in firsts[3:])
    assert not any(done.scores["checks"].values())


@pytest.mark.parametrize("method", ["none", "transcript", "reflexion", "evotest", "reasoning-bank"])
def test_only_memory_gives_a_learning_gain(method, vault, tmp_path):
    done, _ = played(tmp_path, *vault, "--memory", method, "--episodes", 3)
    learning = done.scores["learning"]
    assert learning["curve"] == ([-1, -1, -1] if method == "none" else [-1, 49.5, 100])
    assert learning["measures"]["gain"]["value"] == (0 if method == "none" else 101)


def test_awm_learns_only_from_success_and_reasoning_bank_tells_the_two_apart(vault, tmp_path):
    done, requests = played(tmp_path / "a", *vault, "--memory", "awm", "--episodes", 2)
    assert all(r.tools for r in requests) and not any(log.summary.memory for log in done.logs())
    _, requests = played(tmp_path / "b", *vault, "--memory", "reasoning-bank", "--episodes", 2)
    assert ["went well" in r.parts[0].text for r in requests if not r.tools] == [False, True]


def test_the_transcript_drops_its_oldest_episodes_whole(vault, tmp_path, monkeypatch):
    monkeypatch.setattr(transcript, "PART_CHARS", 100)
    arguments = ["--memory", "transcript", "--episodes", 5, "--context-window", 1024]
    _, requests = played(tmp_path, *vault, *arguments, script=lambda r: _small(learner(r)))
    last = held(openings(requests)[-1])
    assert "### Episode 1" not in last and "### Episode 3" in last
    third = [r for r in requests if "Episode 3." in r.parts[0].text][-1]
    assert all(text in last for text in third.texts("user", "result"))


def _small(reply):
    reply.input_tokens, reply.cached_tokens, reply.cache_write_tokens = 100, 0, 0
    return reply


def test_evotests_extractor_speaks_before_each_move(vault, tmp_path):
    _, requests = played(tmp_path, *vault, "--memory", "evotest", "--episodes", 2)
    moves = [request.texts("user")[-1] for request in requests if request.tools]
    assert ["doors opened" in text for text in moves[:2]] == [False, False]
    assert moves[2].endswith("doors opened: 0") and moves[3].endswith("doors opened: 1")


def test_a_broken_extractor_is_sent_back_once_and_never_stored(vault, tmp_path):
    broken = "<guidance>Go.</guidance><extractor>def extract(history):\n  return 1 / 0</extractor>"
    script = lambda request: learner(request) if request.tools else Reply(text=broken)  # noqa: E731
    done, requests = played(tmp_path, *vault, "--memory", "evotest", "--episodes", 1, script=script)
    assert "ZeroDivisionError" in requests[-1].parts[0].text and len(requests) == 4
    assert done.logs()[0].summary.memory.keys() == {"scores", "guidance"}


@pytest.mark.parametrize("method", ["evotest", "reflexion"])
def test_a_cohort_stopped_at_every_call_ends_as_an_unbroken_one(method, vault, tmp_path):
    arguments = [*vault, "--memory", method, "--episodes", 2]
    whole, expected = played(tmp_path / "whole", *arguments)
    with MockProvider(lambda r: learner(r) if r.number % 2 else Failure(401)) as mock:
        while (done := bench(tmp_path / "broken", *model_at(mock), *arguments)).code:
            assert done.code == 1 and len(mock.requests) < 20, done.err
    sent = [
        texts
        for texts, _ in groupby(
            held(request) + str(len(request.parts)) for request in mock.requests
        )
    ]
    assert sent == [held(request) + str(len(request.parts)) for request in expected]
    assert [log.summary.bank_after for log in done.logs()] == [
        log.summary.bank_after for log in whole.logs()
    ]
    assert len(done.records(Response)) == len(expected)


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("async def recall(run): return ''", "async def store"),
        ("def recall(run): return ''", "async def recall"),
        ("\nimport nothing_of_the_kind", "line 2: ModuleNotFoundError"),
        ("async def", "SyntaxError"),
    ],
)
def test_a_faulty_method_file_is_named_before_any_run(source, complaint, vault, tmp_path):
    (file := tmp_path / "mine.py").write_text(source, "utf-8-sig")
    with MockProvider(learner) as mock:
        done = bench(tmp_path / "out", *model_at(mock), *vault, "--memory", file)
    assert done.code == 2 and complaint in done.err and not done.logs()
