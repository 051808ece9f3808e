"""Triggers, ranks, and the gates that a discovered skill passes."""

from functools import partial

import pytest

from scaffolding.mock_provider import MODELS
from scaffolding.scripted import bench
from spire_mcp.clients.reference.bounded import discovery
from spire_mcp.clients.reference.bounded.moves import LoggedDecision
from spire_mcp.clients.reference.bounded.situation import Situation
from spire_mcp.clients.reference.bounded.skills import Skill, Trigger, rank, triggered
from spire_mcp.clients.reference.bounded.store import Episode, Fight, Store
from spire_mcp.records.cohorts.cohort import last_bank
from spire_mcp.records.payloads import Buff, Card, Combat, Enemy, Item
from tests.clients.bounded.played import all_of, model, played
from tests.clients.payloads import sketch

HAND = [
    sketch(Card, plain_name="Jab", playable=True, damage=6),
    sketch(Card, plain_name="Duck", playable=False, defence=5),
]
RAT = sketch(Enemy, name="Rat", buffs=[Buff("Mad", 1)])
SEEN = sketch(
    Situation, phase="play", screen="combat", room="fight", floor=3, act=1, hp=20, max_hp=80,
    gold=0,
    deck=HAND, items=[Item("Cup", -1), Item("Key", -1)], choices=[],
    combat=sketch(Combat, turn=1, hand=HAND, enemies=[RAT]),
)  # fmt: skip


@pytest.mark.parametrize(
    ("when", "relevance"),
    [
        ({}, 0.1),
        ({"screens": ["fight"], "character": "silent", "enemies": ["rat"]}, 3.5),
        ({"acts": (1, 2), "hp": (0, 0.3), "hand": ["damage"], "enemy_buffs": ["Mad"]}, 4),
        ({"cards": ["Jab"]}, 1.5),
        ({"cards": ["Jab", "Duck", "Kick"], "items": ["Cup", "Key"]}, 2.6),
        ({"screens": ["fight"], "deck_size": (1, 2)}, 1),
        ({"screens": ["fight"], "deck_size": (3, 9)}, 0),
        ({"screens": ["fight"], "hand": ["defence"]}, 0),
        ({"screens": ["boss"], "enemies": ["Rat"]}, 0),
    ],
)
def test_relevance_is_the_papers(when, relevance):
    assert Trigger(**when).relevance(SEEN, "silent") == pytest.approx(relevance)


def test_rank_and_the_room_kept_for_learned_skills():
    skill = Skill("a", "Text.", priority=50, confidence=0.5)
    assert [rank(skill, 2, uses) for uses in (0, 1, 10, 99)] == [55, 52, 70, 70]
    seeds = [Skill(f"seed {n}", "Text.", priority=90 + n) for n in range(9)]
    learned = [Skill(f"new {n}", "Text.", priority=n) for n in range(4)]
    names = [skill.name for skill in triggered(seeds, learned, {}, SEEN, "silent")]
    assert names == ["seed 8", "seed 7", "seed 6", "new 3", "new 2", "seed 5", "seed 4"]


def fight(lost, enemy="Rat", act=1):
    return Fight(3, act, "fight", [enemy], True, 3, 100, lost, [])


def episode(*fights):
    return Episode("silent", 9, False, [], list(fights), [], [])


def test_a_loss_is_judged_against_three_or_more_earlier_fights():
    def excess(*earlier):
        return discovery.excess_loss(fight(30), "silent", [episode(*earlier)])

    assert excess(fight(0), fight(0)) is None
    assert excess(fight(5, act=2), fight(10, act=2), fight(90, act=2)) == pytest.approx(0.2)
    assert excess(fight(0, "A"), fight(0, "B"), fight(15, "C")) == pytest.approx(0.25)


def test_a_learned_skill_retires_after_three_runs_in_which_it_did_not_help():
    store = Store(learned={"a": Skill("a", "Text.", confidence=0.5)})
    store.add(episode(*[fight(10)] * 3))
    confidences = []
    for lost in (50, 5, 50, 50, 50):
        discovery.review(
            store, episode(fight(lost)), [LoggedDecision(SEEN.decision(["a"]), "", [])]
        )
        confidences += [skill.confidence for skill in store.learned.values()]
    assert confidences == [0.45, 0.5, 0.45, 0.4]


def test_the_last_gate_rejects_merges_updates_and_caps():
    def skill(name, words, enemies=("Rat",)):
        text = " ".join(f"w{n}" for n in words)
        return Skill(name, text, Trigger(["fight"], "silent", list(enemies)))

    store = Store()
    admit = partial(discovery.admit, store, seeds=[], fixed=[skill("", range(50, 60)).text])
    admit(skill("first", range(10)))
    admit(skill("in the rules", range(52, 62)))
    admit(skill("a copy", range(1, 11)))
    admit(skill("near", range(2, 12), ["Rat", "Bat"]))
    assert [(s.name, s.when.enemies) for s in store.learned.values()] == [("first", ["Bat", "Rat"])]
    admit(skill("first", range(30, 40)))
    assert store.learned["first"].text.startswith("w30")
    for n in range(1, 20):
        admit(skill(f"other {n}", range(100 * n, 100 * n + 9)))
    assert len(store.learned) == 15


@pytest.mark.parametrize(("verdict", "kept"), [("hit", 1), ("miss", 0), ("harmful", 0)])
def test_a_rule_is_kept_only_if_resampling_bears_it_out(verdict, kept, tmp_path, monkeypatch):
    monkeypatch.setattr(discovery, "excess_loss", lambda fight, *_: float(not fight.won))
    arguments = ["--seeds", 1, "--router", "rewards=first,path=first"]
    _, requests = played(tmp_path, *arguments, script=partial(model, verdict=verdict))
    assert sum("Follow this advice" in request.parts[0].text for request in requests) == 3
    learned = Store.of(last_bank(next(tmp_path.iterdir()))).learned.values()
    assert [skill.confidence for skill in learned] == [0.45] * kept


def test_a_users_own_skills(tmp_path):
    file = tmp_path / "mine.yaml"
    text = "- Name: Mine\r\n  text: Be bold.\r\n  when: {screens: 'Route, Event', acts: [1, 1]}\r\n"
    file.write_bytes(text.encode("utf-8-sig"))
    _, requests = played(tmp_path / "out", "--seeds", 1, "--skills", file, calls=1)
    assert "- Mine: Be bold." in all_of("Advice", requests)
    file.write_text("- {name: Mine, text: Be bold., when: {enemy: Rat}}", "utf-8")
    done = bench(tmp_path, "--model", MODELS["chat"], "--context", "bounded", "--skills", file)
    assert done.code == 2 and "unknown field `enemy`" in done.err
