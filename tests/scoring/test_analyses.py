"""Short runs whose every measure can be worked out on paper."""

import json

import pytest
from pytest import approx

from spire_mcp.records import effects as fx
from spire_mcp.records.cohorts.cohort import NAMES
from tests.scoring import made
from tests.scoring.commands import analysed, scored, spire
from tests.scoring.made import call, ending, enter, position, write_cohort, write_log

FOE = fx.Foe("Cultist", 0, 0)
STRIKE = fx.HandCard("Strike_R", 0, "ATTACK", 1, True, damage=6)
BASH = fx.HandCard("Bash", 0, "ATTACK", 2, True, damage=8)
DEFEND = fx.HandCard("Defend_R", 0, "SKILL", 1, True, block=5)


def hit(card, before, after, *more):
    return call(fx.Played(card, FOE, 0, 0, True), fx.Stat("hp", before, after, FOE), *more)


def defend(block, incoming):
    return call(fx.Played(DEFEND, None, block, incoming, True))


def fight(turns=1, outcome="won", *after):
    return call(fx.FightBegan(("Cultist",)), fx.FightEnded(turns, outcome), *after)


def figures(shares):
    return {name: share["value"] for name, share in shares.items()}


def test_the_combat_measures(tmp_path):
    write_log(
        tmp_path,
        1,
        enter(1, hp=50, max_hp=80),
        # Turn 1: blocks though nothing attacks, and deals 8 of a possible 14.
        call(
            fx.FightBegan(("Cultist",)),
            fx.TurnBegan(1, position(hand=[STRIKE, BASH, DEFEND], enemy_hp=20)),
        ),
        defend(0, 0),
        hit(BASH, 20, 12),
        call(fx.TurnEnded(1, position(block=5, energy=0))),
        # Turn 2: has 12 in hand for 12 HP, blocks 5 of 8 and leaves a block card and 1 energy.
        call(
            fx.TurnBegan(
                2, position(hand=[STRIKE, STRIKE, DEFEND, DEFEND], enemy_hp=12, incoming=8)
            )
        ),
        hit(STRIKE, 12, 6),
        defend(0, 8),
        call(status="refused", error="not_in_hand"),
        call(
            fx.TurnEnded(2, position(block=5, energy=1, hand=[STRIKE, DEFEND], incoming=8)),
            fx.Stat("hp", 50, 47),
        ),
        # Turn 3: blocks twice against 4, then kills.
        call(
            fx.TurnBegan(3, position(hp=47, hand=[STRIKE, DEFEND, DEFEND], enemy_hp=6, incoming=4))
        ),
        call(fx.PotionUsed("Block Potion")),
        defend(0, 4),
        defend(5, 4),
        hit(STRIKE, 6, 0, fx.Stat("hp", 47, 53), fx.FightEnded(3, "won")),
        enter(2, "event"),
        call(fx.PotionUsed("Fruit Juice")),
        enter(18),
        call(fx.FightBegan(("Byrd",)), fx.TurnBegan(1, position(hand=[BASH]))),
        hit(BASH, 40, 0, fx.FightEnded(1, "won")),
        ending(18),
    )
    assert figures(analysed(tmp_path)["combat"]) == approx(
        {
            "hallway_damage": 3,
            "hallway_turns": 3,
            "hallway_damage_per_turn": 1,
            "damage_per_attack_energy": 20 / 4,
            "damage_per_energy": 20 / 8,
            "damage_of_possible": 20 / (14 + 12 + 6),
            "block_into_no_attack": 1,
            "over_block": 1 / 4,
            "missed_lethal": 1 / 2,
            "not_in_hand": 1 / 3,
            "next_turn_hp_error": None,
            "hallway_potions": 1 / 2,
            "preventable_damage": 3 / 2,
            "energy_unspent": 1 / 6,
            "energy_per_turn": 8 / 3,
            "blocked": 5 / 8,
        }
    )


@pytest.fixture
def two_runs(tmp_path):
    card = fx.CardsMoved("none", "deck", (fx.CardRef("Anger"),))
    write_log(
        tmp_path,
        1,
        *(enter(1, hp=80, max_hp=100), fight(2, "won", card)),
        *(enter(2, "elite"), fight(4, "won", fx.Stat("hp", 80, 30))),
        *(enter(3, "rest"), call(fx.Chose("rest", "rest"), fx.Stat("hp", 30, 60))),
        *(enter(4, "rest"), call(fx.Chose("rest", "smith"))),
        *(enter(5, "shop"), call(card)),
        *(enter(16, "boss"), fight(9, "won", card)),
        *(enter(18), fight(1, "won")),
        *(enter(19), fight(2, "lost", fx.Stat("hp", 60, 0))),
        ending(19, errors={"illegal": 1, "energy": 1}),
    )
    died = enter(2, "elite"), fight(1, "lost", fx.Stat("hp", 40, 0))
    write_log(tmp_path, 2, enter(1, hp=40, max_hp=100), fight(1, "won", card), *died, ending(2))
    return analysed(tmp_path)


def test_the_route(two_runs):
    route = two_runs["route"]
    first, second, _ = map(figures, route["acts"])
    assert first == {"elites": 1, "shops": 1, "rested": 0.5, "card_skips": 1 / 4}
    assert second == {"elites": None, "shops": None, "rested": None, "card_skips": 1}
    assert list(figures(route["rested_by_hp"]).values()) == [1, None, 0, None]
    assert (route["hp_by_floor"]["1"], route["hp_by_floor"]["2"]) == ([50, 60, 70], [30, 30, 30])
    assert [list(each.values()) for each in route["endings"]] == [[2, 1, 0.5, 0.5], [19, 1, 0.5, 1]]


def test_success_at_each_scale(two_runs):
    expected = {"turn": 18 / 20, "combat": 5 / 7, "hallway": 1, "boss": 1, "act": 1 / 3, "run": 0}
    assert figures(two_runs["scales"]["success"]) == approx(expected)


def test_a_chain_beside_its_control(tmp_path):
    for number, floor in enumerate([4, 6, 50, 20, 40], 1):
        summary = ending(floor, bank_chars=100 * number)
        write_log(tmp_path / "memory", number, summary, memory="consolidate")
    write_cohort(tmp_path / "none", [20, 6, 9, 8, 10])
    chain, control = (cohort["analyses"]["chain"] for cohort in scored(tmp_path, "--analyses"))
    del chain["memories"]
    assert chain == {
        "bank_chars": [100, 200, 300, 400, 500],
        "halves": {"acts": [0, 1.5], "floor": [5, 30]},
        "control": {"acts": [0.5, 0], "floor": [13, 9]},
    }
    assert (control["bank_chars"], control["control"]) == ([], None)


def recognition(folder, *runs):
    cards = {"1": ["Body Slam", "Shield Rush"], "2": ["Anger", "Spite"], "3": ["Cleave", "Cleave"]}
    (folder / NAMES).write_text(json.dumps({"card": cards}))
    for log, texts in zip(
        write_cohort(folder, [9] * len(runs), reskin="themed"), runs, strict=True
    ):
        made.write_transcript(log, *(made.response(n, reasoning=t) for n, t in enumerate(texts)))
    return analysed(folder)["recognition"]


def test_recognising_the_game(tmp_path):
    found = recognition(
        tmp_path,
        ["Anger is no help. I play Cleave, with anger, like a body slam. Then Angers flare."],
        ["Hm.", "Body Slam, surely.", "Spite must be Anger, and so Body Slam."],
        ["As in slay the spire."],
    )
    assert found == {
        "runs": 3,
        "recognised": 2,
        "named_game": 1,
        "names_median": 0,
        "first": [2, 1],
    }
    assert recognition(tmp_path, *[["Spite is Anger; take Body Slam."]] * 3)["names_median"] == 2


def test_a_hosts_notes_are_its_own_text(tmp_path):
    (tmp_path / NAMES).write_text('{"card": {"1": ["Anger", "Spite"]}}')
    note = call(tool="save_note", arguments={"note": "This is StS."})
    write_log(tmp_path, 1, enter(3), note, ending(3), reskin="themed")
    assert analysed(tmp_path)["recognition"]["first"] == [1, 3]


def test_a_played_cohort_has_every_analysis(official):
    analyses = analysed(official)
    unmeasured = [name for name, value in figures(analyses["combat"]).items() if value is None]
    assert unmeasured == ["hallway_potions"]  # The scripted model drinks none.
    assert analyses["forecasts"]["chances"]["run_win"]["brier"] == approx(0.01**2)
    assert analyses["recognition"]["recognised"] == 10
    assert analyses["scales"]["success"]["combat"]["of"] > 10
    table = spire("score", official, "--analyses").out
    assert all(title in table for title in ("Missed lethal", "Brier", "Memory bank", "Halves"))
