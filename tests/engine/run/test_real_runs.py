"""The engine against the game's own summaries of 251 runs at Ascension 20."""

from collections import Counter

import pytest

from spire_mcp import engine
from tests.engine.run.follow import Follower
from tests.engine.run.summary import Summary, with_forced_bosses
from tests.needs import real_data

# No fight can change these, so they must hold on every floor of every run.
EXACT = ("Neow", "map", "room", "encounter", "event", "relic", "boss relics", "rest", "last floor")


@pytest.fixture(scope="module")
def runs():
    summaries = map(Summary, real_data("runs/**/*.run"))
    return [Follower(*pair).follow() for pair in with_forced_bosses(summaries)]


def misses(runs, keep):
    return [(run.log.name, miss) for run in runs for miss in run.misses if keep(run, miss)]


@pytest.mark.parametrize("kind", EXACT)
def test_what_no_fight_can_change_always_matches(runs, kind):
    assert sum(run.checks[kind] for run in runs) >= len(runs)
    assert misses(runs, lambda run, miss: miss.kind == kind) == []


def test_every_first_card_reward_matches(runs):
    def is_first_reward(run, miss):
        first = min(choice["floor"] for choice in run.log["card_choices"] if choice["floor"])
        return miss.kind == "cards" and miss.floor <= first

    assert misses(runs, is_first_reward) == []


@pytest.mark.parametrize("character", ["ironclad", "silent", "defect", "watcher"])
def test_nearly_all_floors_match_in_everything(runs, character):
    own = [run for run in runs if run.log.character == character]
    floors = sum(run.log.floors + 1 for run in own)
    missed = sum(len(run.missed_floors()) for run in own)
    assert missed / floors < 0.025, Counter(miss.kind for run in own for miss in run.misses)


def test_the_score_matches_once_the_feats_in_fights_are_copied(runs):
    wins = [run for run in runs if run.log["victory"] and not run.misses]
    agreed = 0
    for run in wins:
        lines = {line.split(" (")[0].split(":")[0]: line for line in run.log["score_breakdown"]}
        points = {name: int(line.rsplit(":", 1)[1]) for name, line in lines.items()}
        tally = run.game.run.tally
        tally.flawless_elites = points.get("Champion", 0) // 25
        tally.flawless_bosses = (points.get("Perfect", 0) + points.get("Beyond Perfect", 0)) // 50
        tally.overkill, tally.combo = "Overkill" in points, "C-c-c-combo" in points
        for_speed = points.get("Speedster", 0) + points.get("Light Speed", 0)
        agreed += engine.score(run.game) == run.log["score"] - for_speed
    # The rest won gold or max HP in fights, which the files do not itemise.
    assert agreed / len(wins) > 0.9


def test_the_comparison_notices_another_seed_or_one_changed_card():
    summary = Summary(real_data("runs/200-*/IRONCLAD/*.run")[0])
    assert not Follower(summary).follow().misses
    summary["card_choices"][5]["not_picked"][0] = "Apotheosis"
    assert "cards" in [miss.kind for miss in Follower(summary).follow().misses]
    summary.seed += 1
    assert len(Follower(summary).follow().missed_floors()) > summary.floors - 3
