"""The bounded and lean contexts, judged by what the provider received."""

import re
from statistics import fmean

import pytest
from msgspec.structs import replace

from scaffolding.context_sizes import per_floor
from scaffolding.mock_provider import MODELS, Failure, MockProvider, Reply
from scaffolding.scripted import bench, model_at, play, sturdy_player
from spire_mcp.clients.reference.bounded.plan import EPISODE_TOKENS, TOKENS
from spire_mcp.clients.reference.bounded.store import Store
from spire_mcp.records.cohorts.cohort import Cohort, last_bank
from spire_mcp.records.transcript import Message, Response
from spire_mcp.reskins.load import load_reskin
from tests.clients.bounded.played import RULE, TITLES, all_of, layers, model, played
from tests.games.learn2play.learner import learner
from tests.needs import ROOT

CELLS = ROOT / "examples" / "agentic-sts"
ONE_SEED = ["--seed", "DHHBJPEMN3QR", "--ascension", 20]
ROOM = {
    "Advice": 4 * TOKENS["skills"],
    "From earlier runs": 4 * max(EPISODE_TOKENS.values()),
    "Your thread": 4 * TOKENS["thread"],
    "What things do": 4 * TOKENS["rules"],
    "Now": 4 * TOKENS["state"],
}


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """Three runs of one seed, with every layer written."""
    folder = tmp_path_factory.mktemp("taught")
    arguments = [*ONE_SEED, "--episodes", 3, "--character", "silent", "--skills", "self-filled"]
    done, requests = played(folder, *arguments)
    starts = [r.number for r in requests if r.tools and "Floor 0. " in r.parts[0].text]
    starts = [n for n in starts if not n or not requests[n - 1].tools]
    runs = [requests[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)]
    return next(folder.iterdir()), done, runs


def size(request):
    return sum(map(len, request.system)) + len(request.parts[0].text)


def test_what_a_run_stores_is_what_later_runs_are_shown(taught):
    cohort, done, (first, second, third) = taught
    store = Store.of(last_bank(cohort))
    assert not all_of("From earlier runs", first).strip() and not all_of("Advice", first).strip()
    fight = store.episodes["000001"].fights[0]
    assert f"losing {fight.lost} of {fight.hp} HP" in all_of("From earlier runs", second)
    assert "(blunt)" in all_of("From earlier runs", second)
    assert "Guide to" not in all_of("From earlier runs", second), "a guide needs two episodes"
    assert f"Guide to fight: {fight.enemies[0]}" in all_of("From earlier runs", third)
    assert "- Fights: My own advice on Fights." in all_of("Advice", second)
    assert RULE not in all_of("Advice", first) and RULE in all_of("Advice", third)
    assert [fight.won for fight in store.episodes["000001"].fights][-2:] == [True, False]
    assert not any(done.scores["checks"].values())


def test_the_prompt_stays_flat_over_fifty_floors(tmp_path):
    with sturdy_player():
        done, requests = played(tmp_path, "--seeds", 1, "--ascension", 0, "--memory", "none")
    floors = [response.floor for response in done.records(Response)]
    assert floors[-1] >= 50
    for request in requests:
        found = layers(request)
        assert list(found) == [title for title in TITLES if title in found]
        assert all(len(text) <= ROOM[title] for title, text in found.items())
    early = fmean(size(r) for r, floor in zip(requests, floors, strict=True) if 1 <= floor <= 10)
    late = fmean(size(r) for r, floor in zip(requests, floors, strict=True) if floor > 40)
    assert late < 1.3 * early, "only the deck and the items may grow"
    assert len({tuple(request.system) for request in requests}) == 4


def test_the_prompt_stays_flat_over_a_store_of_a_hundred_runs(taught, tmp_path, monkeypatch):
    store, sizes = Store.of(last_bank(taught[0])), []
    for runs in (3, 100):
        while (n := len(store.episodes)) < runs:
            store.add(replace(store.episodes["000001"], archetype=f"kind {n}"))
            store.learned[f"Rule {n}"] = replace(store.learned["Guard up"], name=f"Rule {n}")
        monkeypatch.setattr(Cohort, "bank_for", lambda *_: store.entries())
        arguments = [*ONE_SEED, "--character", "silent", "--memory", "none"]
        done, requests = played(tmp_path / str(runs), *arguments)
        sizes.append(list(map(size, requests)))
        assert len(Store.of(done.logs()[0].header.bank).episodes) == runs
        assert "Beat " in all_of("From earlier runs", requests)
    assert all(big <= 1.05 * small for small, big in zip(*sizes, strict=True))


def test_lean_sends_at_most_half_of_what_the_papers_arm_does():
    with sturdy_player():  # The longer the run, the smaller the compendium's share.
        figures = per_floor(["floor", "lean"], lambda texts: list(map(len, texts)))
    assert figures["lean"] <= figures["floor"] / 2


def test_lean_explains_a_thing_once_on_a_floor(tmp_path):
    with MockProvider(lambda r: play(r) if r.number < 16 else Failure(401)) as mock:
        bench(tmp_path, *model_at(mock), *ONE_SEED, "--context", "lean", "--reskin", "none")
    assert "Bash" not in mock.requests[0].system[0]
    floors = ["\n".join(r.texts("user", "result")) for r in mock.requests if len(r.parts) > 1]
    reflected = [text for text in floors if "Turn 2." in text and "The floor is over" in text]
    assert reflected
    for text in reflected:
        assert len(re.findall(r"^Bash: .*Vulnerable", text, re.M)) == 1
        assert len(re.findall(r"^ *Vulnerable \(debuff\): ", text, re.M)) == 1


@pytest.mark.parametrize(
    ("cell", "titles", "skill"),
    [
        ("baseline-strict", {"What things do", "Now"}, ""),
        ("prompt-only", {"What things do", "Now"}, ""),
        ("mode-a", {"Advice", "What things do", "Now"}, "Do the sums"),
        ("mode-b-frozen", {"Advice", "What things do", "Now"}, "My own advice"),
        ("full-frozen", set(TITLES), "Do the sums"),
    ],
)
def test_the_five_cells(cell, titles, skill, taught, tmp_path):
    arguments = ["--config", CELLS / f"{cell}.yaml", "--seed", ONE_SEED[1]]
    if "frozen" in cell:
        refused = bench(tmp_path, "--model", MODELS["anthropic"], *arguments)
        assert refused.code == 2 and "give --bank" in refused.err
        arguments += ["--bank", taught[0]]
    _, requests = played(tmp_path, *arguments, calls=8)
    assert {title for request in requests for title in layers(request)} == titles
    assert skill in all_of("Advice", requests)
    strict = cell == "baseline-strict"
    assert ("You are in a fight." in "".join(requests[-1].system)) != strict
    assert ("save_note" in requests[0].tools) != strict


def test_one_layer_may_stay_frozen_while_the_other_learns(taught, tmp_path):
    arguments = [*ONE_SEED, "--bank", taught[0], "--layers", "Episodes=On", "--episodes", 2]
    played(tmp_path, *arguments, "--router", "combat=first")
    before, after = (Store.of(last_bank(f)) for f in (taught[0], next(tmp_path.iterdir())))
    assert (len(before.episodes), len(after.episodes)) == (3, 5)
    assert (after.learned, after.uses, after.filled) == (before.learned, before.uses, before.filled)


def test_budgets_and_switches(tmp_path):
    budgets = "skills=60,rules=50,state=200,protocol=300"
    _, requests = played(tmp_path / "a", *ONE_SEED, "--layer-tokens", budgets, calls=5)
    for request in requests:
        sizes = {title: len(text) for title, text in layers(request).items()}
        assert sizes.get("Advice", 0) <= 240 and sizes.get("What things do", 0) <= 200
        assert sizes["Now"] <= 800 and sum(map(len, request.system)) <= 1200 + 2
    assert all_of("Advice", requests).strip().endswith(".")
    off = "protocol=off,state=off,rules=off,episodes=off,skills=off,thread=off"
    _, [request] = played(tmp_path / "b", *ONE_SEED, "--layers", off, calls=0)
    assert not any(request.system) and request.parts[0].text.startswith("Next: ")


def test_the_thread_keeps_each_note_for_its_scope_and_a_refusal_is_told(tmp_path):
    def script(request):
        reply, state = model(request), layers(request)["Now"]
        if turn := re.search(r"Floor (\d+)\..*Turn (\d+)\.", state, re.S):
            place = "-".join(turn.groups())
            if f"turn@{place}" not in request.parts[0].text:
                keys = ("turn", "fight")
                notes = [("save_note", {"key": key, "note": f"{key}@{place}"}) for key in keys]
                return Reply(calls=[*notes, ("play_card", {"card_name": "Nonesuch"})])
        return reply

    _, requests = played(tmp_path, *ONE_SEED, script=script, calls=30)
    fights = [layers(r) for r in requests if "Enemies:" in r.parts[0].text]
    for found in fights:
        floor, turn = re.search(r"Floor (\d+)\..*Turn (\d+)\.", found["Now"], re.S).groups()
        notes = re.findall(r"(\w+)@(\d+)-(\d+)", found.get("Your thread", ""))
        assert all(f == floor and (scope == "fight" or t == turn) for scope, f, t in notes)
        assert len(notes) <= 5 and "leftmost" not in found.get("Your thread", "")
    assert "Refused" in fights[1]["Now"] and "Nonesuch" in fights[1]["Now"]
    assert any("fight@1-1" in f.get("Your thread", "") and "Turn 2. " in f["Now"] for f in fights)


def test_routine_screens_go_to_the_fast_model(tmp_path):
    done, requests = played(tmp_path, *ONE_SEED, "--fast-model", "openai:quick", calls=25)
    asked = [message.decision for message in done.records(Message)]
    by_kind = {(d.kind, r.model == "quick") for d, r in zip(asked, requests, strict=True)}
    assert {("map", True), ("route", False), ("fight", False), ("rewards", False)} <= by_kind
    assert ("map", False) not in by_kind
    assert [r.fast for r in done.records(Response)] == [r.model == "quick" for r in requests[:-1]]


def test_a_stopped_run_goes_on_with_the_same_prompts_and_store(taught, tmp_path):
    _, whole, [expected, *_] = taught
    arguments = [*ONE_SEED, "--character", "silent", "--skills", "self-filled"]
    sent = []
    for calls in (9, len(expected) - 10, 10_000):
        done, requests = played(tmp_path, *arguments, calls=calls)
        sent += requests[:calls]
    assert [r.parts[0].text for r in sent] == [r.parts[0].text for r in expected]
    assert done.logs()[0].summary.bank_after == whole.logs()[0].summary.bank_after


@pytest.mark.parametrize(
    ("method", "context"), [("transcript", "floor"), ("evotest", "bounded"), ("awm", "lean")]
)
def test_learn2plays_methods_serve_the_first_game_too(method, context, tmp_path):
    arguments = [*ONE_SEED, "--episodes", 2, "--memory", method, "--context", context]
    with MockProvider(lambda r: play(r) if r.tools else learner(r)) as mock:
        done = bench(tmp_path, *model_at(mock), *arguments, "--router", "combat=first")
    assert done.code == 0, done.err
    last = [request for request in mock.requests if request.tools][-1]
    memory = done.logs()[0].summary.memory
    stored = memory.get("guidance") or max(memory.values(), key=len)
    assert stored.strip("|") in "".join(last.system) and "save_memory" not in last.tools
    reminded = any("doors opened" in r.parts[-1].text for r in mock.requests if r.tools)
    assert reminded == (method == "evotest")


def test_our_prompts_hold_no_name_that_a_reskin_hides():
    reskin = load_reskin("random")
    for path in (ROOT / "clients" / "reference").glob("*/*.yaml"):
        text = re.sub(r"(?m)^(#.*| *\w+:)", "", path.read_text("utf-8"))  # comments and keys
        assert reskin.scan(text, guide=True) == text
