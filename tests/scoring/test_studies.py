"""The papers' further analyses, on runs whose figures can be worked out on paper."""

import numpy as np
from pytest import approx

from spire_mcp.records import effects as fx
from spire_mcp.records.entries import Call, Forecast, Place, Step
from spire_mcp.scoring.metrics.significance import sign_flip
from tests.needs import real_data
from tests.scoring import made
from tests.scoring.commands import analysed, only, scored, spire
from tests.scoring.made import call, ending, enter, write_cohort, write_log, write_trials

STARTER = [["Strike_R"], ["Bash"]]


def offered(*cards):
    offers = [["card", card, 0, None, None, "", True] for card in cards]
    return call(changed={"screen": "rewards", "offers": offers})


def test_the_deck_by_floor_and_on_entering_the_boss(tmp_path):
    grown = {
        "deck": [*STARTER, ["Anger", 1]],
        "relics": [{"id": "Burning Blood"}, {"id": "Anchor"}],
    }
    write_log(
        tmp_path,
        1,
        enter(1, hp=80, max_hp=80, deck=STARTER, relics=[{"id": "Burning Blood"}]),
        enter(15, "rest", hp=60, **grown),
        enter(16, "boss", hp=0),
        ending(16),
    )
    decks = analysed(tmp_path)["decks"]
    assert {floor: each[1] for floor, each in decks["by_floor"]["cards"].items()} == {
        "1": 2,
        "15": 3,
    }
    state = {"hp_percent": 75, "max_hp": 80, "cards": 3, "upgraded": 1, "relics": 2}
    assert decks["at_boss"] == [{"act": 1, "runs": 1, **state}]


def test_a_persons_deck_is_counted_back_from_the_last(tmp_path):
    made.write_run_file(
        tmp_path / "one.run",
        floor=4,
        path_per_floor=["M", "$", "R", "B"],
        current_hp_per_floor=[70, 70, 70, 0],
        max_hp_per_floor=[80] * 4,
        master_deck=["Bash+1", "Anger", "Cleave"],
        relics=["Burning Blood", "Anchor"],
        card_choices=[{"floor": 1, "picked": "Anger", "not_picked": ["Clash"]}],
        items_purchased=["Anchor", "Fire Potion", "Cleave"],
        item_purchase_floors=[2, 2, 2],
        items_purged=["Strike_R"],
        items_purged_floors=[2],
        campfire_choices=[{"floor": 3, "key": "SMITH", "data": "Bash"}],
    )
    held = analysed(tmp_path)["decks"]["by_floor"]
    medians = {name: [each[1] for each in floors.values()] for name, floors in held.items()}
    assert medians == {"cards": [3, 3, 3], "upgraded": [0, 0, 1], "relics": [1, 2, 2]}


def test_streamers_enter_the_first_boss_as_the_paper_found():
    [folder] = real_data("runs/panacea-ironclad-sample")
    first = analysed(folder)["decks"]["at_boss"][0]
    assert first["hp_percent"] == approx(56, abs=3)  # Table 13, over four streamers
    assert (first["relics"], first["upgraded"]) == approx((5.7, 3.4), abs=0.7)


def test_card_picks_are_scored_by_what_people_pick(tmp_path):
    picks = (
        [("Anger", "Clash")] * 600 + [("Clash", "Anger")] * 300 + [("SKIP", "Anger", "Clash")] * 100
    )
    made.write_run_file(
        tmp_path / "people" / "one.run",
        floor=1,
        path_per_floor=["M"],
        current_hp_per_floor=[70],
        max_hp_per_floor=[80],
        card_choices=[{"floor": 1, "picked": one, "not_picked": rest} for one, *rest in picks],
    )
    took = call(fx.Chose("card", "Anger"), changed={"screen": "map", "offers": []})
    floors = enter(1), offered("Anger", "Clash"), took, enter(2), offered("Clash", "Anger")
    write_log(tmp_path / "agent", 1, *floors, ending(2))
    agent, person = (each["analyses"]["card_picks"] for each in scored("--analyses", tmp_path))
    assert person is None and analysed(tmp_path / "agent")["card_picks"] is None
    assert (agent["rewards"], agent["skipped"], agent["human_rewards"]) == (2, 0.5, 1000)
    assert (agent["agreement"], agent["people_would_skip"]) == approx((0.35, 0.1), abs=0.005)


def test_time_leaves_out_the_pause_before_a_resume(tmp_path):
    times = (0, 60, 90_000, 90_120)
    calls = [Call(seconds=at, place=Place(), tool="skip", text="") for at in times]
    write_log(tmp_path, 1, *calls, ending(2, seconds=times[-1]))
    assert analysed(tmp_path)["time"] == {
        "minutes_median": 3,
        "minutes_mean": 3,
        "minutes_per_floor": 1,
    }


def test_prompt_growth_and_fresh_tokens(tmp_path):
    [log] = write_cohort(tmp_path, [10])
    sizes = [made.said.Usage(input=1000 + 100 * n, cached=900) for n in range(15)]
    made.write_transcript(log, *(made.response(usage=usage) for usage in sizes))
    found = analysed(tmp_path)
    assert found["prompts"] == {"median": 1700, "largest": 2400, "by_call": {"1": 1450, "11": 2200}}
    assert found["agentic_sts"]["fresh_tokens_per_point"] == 15 * 800 / 10


def test_memories_made_rewritten_and_deleted(tmp_path):
    edits = [{"a": "x"}, {"b": "x"}, {"a": "x"}, {"a": "y"}, {"b": None}, {"c": None}]
    write_log(tmp_path, 1, *(call(memory=each) for each in edits), ending(1))
    expected = {"created": 2, "rewritten": 1, "saved_unchanged": 1, "deleted": 1}
    assert analysed(tmp_path)["chain"]["memories"] == expected


def test_forecast_error_by_distance(tmp_path):
    def hope(floor, chance):
        return enter(floor), call(forecasts=[Forecast(1, floor, act_win=chance)])

    write_log(tmp_path, 1, *hope(1, 0.8), *hope(9, 0.5), enter(10), ending(10))
    assert analysed(tmp_path)["forecasts"]["by_distance"]["act_win"] == [
        {"nearest": 0, "count": 1, "error": 0.25},
        {"nearest": 9, "count": 1, "error": approx(0.64)},
    ]
    assert "Act, 9 or more floors ahead" in spire("score", "--analyses", tmp_path).out


def test_action_similarity_and_recovery(tmp_path):
    plays = [("abcd", 5), ("abxd", 3), ("abxd", 9), ("wxyz", 2), ("wxyz", 4)]
    for episode, (moves, score) in enumerate(plays, 1):
        steps = [Step(move) for move in moves]
        played = Call(seconds=0, place=Place(), tool="act", text="", steps=steps)
        about = {"reference_score": "10"}
        write_log(
            tmp_path, episode, played, ending(0, score=score), seed="1", about=about, episodes=5
        )
    found = only("--analyses", tmp_path)["exploration"]
    assert found["action_similarity"] == {"value": (0.75 + 1 + 0.25 + 1) / 4, "of": 4}
    assert found["recovery"] == {"value": 0.5, "of": 2}


def test_fixed_and_reshuffled_games_are_also_averaged_apart_and_priced(tmp_path):
    for game, kind, score in (("a", "fixed", 20), ("b", "fixed", 40), ("c", "reshuffled", 90)):
        write_trials(tmp_path / game, [[score]], reference=100, instances=kind)
        made.write_transcript(next((tmp_path / game).iterdir()), made.response(cost=score))
    [found] = spire("score", "--json", tmp_path).json["learning"]
    means = {kind: each["mean"]["value"] for kind, each in found["by_instances"].items()}
    assert (means, found["cost_per_episode"]) == ({"fixed": 30, "reshuffled": 90}, 50)
    assert "Max against cost" in spire("score", "--analyses", tmp_path).out


def test_ascensions_and_thinking_stand_side_by_side(tmp_path):
    for level, floors in ((0, [10, 20, 30]), (20, [5, 6, 7])):
        for log in write_cohort(tmp_path / f"a{level}", floors, ascension=level):
            made.write_transcript(log, made.response())
    rows = [line.split() for line in spire("score", "--analyses", tmp_path).out.splitlines()]
    assert ["Ascension", "0", "3", "20.0", "15.0–25.0", "10–30"] in rows
    assert any(row[:3] == ["a20", "(ascension=20)", "9"] for row in rows)  # 60 tokens in 7 floors


def test_a_pilot_gives_the_seeds_that_find_a_difference_four_times_in_five(tmp_path):
    floors = [5, 7, 8, 12, 16, 16, 16, 22, 25, 33] * 3
    for log in write_cohort(tmp_path, floors):
        made.write_transcript(log, made.response(cost=2))
    [need] = spire("power", "--floors", 6, "--json", tmp_path).json["needs"]
    a, b = np.random.default_rng(0).choice(floors, (2, 300, need["seeds"]))
    assert np.mean([sign_flip(each) < 0.05 for each in b + 6 - a]) == approx(0.8, abs=0.08)
    assert need["dollars"] == 2 * 2 * need["seeds"]


def test_with_no_pilot_the_dry_run_gives_the_dollars():
    ran = spire("power", "--acts", 0.5, "--json", "--model", "anthropic:any", "--price", "1,5")
    weak, strong = ran.json["needs"]
    assert weak["seeds"] < strong["seeds"] and 0 < weak["dollars"] < strong["dollars"]
    for wrong in ((), ("--floors", 0), ("--floors", 1, "--acts", 1), ("--floors", "nan")):
        assert spire("power", *wrong).code == 2
