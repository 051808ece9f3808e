"""The baselines of the paper's Appendix C.5, and `greedy`."""

from collections import Counter
from types import SimpleNamespace

import pytest

from scaffolding.scripted import bench
from spire_mcp.clients.policies import pick_first, pick_random
from spire_mcp.records.effects import Chose
from spire_mcp.records.payloads import Choice, Progress


def screen(name, *kinds):
    tools = {"drink": "use_potion"}
    return [Choice(tools.get(k, "tool"), {}, k, screen=name, index=i) for i, k in enumerate(kinds)]


def at_step(step):
    return SimpleNamespace(progress=Progress(step=step))


async def picked(pick, choices):
    return Counter([(await pick(at_step(step), choices, "SEED")).index for step in range(600)])


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("choices", "first", "random"),
    [
        (screen("combat", "card", "card", "card", "discard_potion", "end_turn"), 0, [0, 1, 2]),
        (screen("combat", "card", "drink", "drink", "discard_potion", "end_turn"), 1, [1, 2]),
        (screen("combat", "discard_potion", "end_turn"), 1, [1]),
        (screen("shop", "removal", "card", "item", "item", "skip"), 2, [0, 1, 2, 3]),
        (screen("shop", "card", "potion", "skip"), 2, [0, 1]),
        (screen("rewards", "card", "card", "skip"), 0, [0, 1]),
    ],
)
async def test_what_each_baseline_picks(choices, first, random):
    assert await picked(pick_first, choices) == {first: 600}
    counts = await picked(pick_random, choices)
    assert sorted(counts) == random
    assert all(abs(count - 600 / len(random)) < 45 for count in counts.values())


def test_first_buys_relics_and_nothing_else(tmp_path):
    done = bench(tmp_path, "--policy", "first", "--ascension", 0)
    effects = [e for call in done.calls() for step in call.steps for e in step.effects]
    assert {e.kind for e in effects if isinstance(e, Chose) and e.price} == {"relic"}


@pytest.mark.parametrize("policy", ["first", "random", "greedy"])
def test_a_policy_repeats_itself_under_any_reskin(policy, tmp_path):
    themed = bench(tmp_path / "a", "--policy", policy, "--seeds", 2)
    other = bench(tmp_path / "b", "--policy", policy, "--seeds", 2, "--reskin", "permuted")
    assert themed.code == 0 and themed.commands() == other.commands()
    assert {call.status for call in themed.calls()} == {"ok"}


@pytest.mark.parametrize("character", ["ironclad", "silent", "defect", "watcher"])
def test_greedy_gets_past_the_first_act(character, tmp_path):
    arguments = ["--ascension", 0, "--character", character, "--seeds", 4]
    done = bench(tmp_path, "--policy", "greedy", *arguments)
    assert done.code == 0 and done.scores["act_win_rates"][0] > 0
