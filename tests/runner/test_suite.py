"""`bench --suite` and `spire-mcp suite`."""

import json
import re
from collections import Counter
from copy import copy

import pytest
from msgspec.structs import replace

from scaffolding.mock_provider import MockProvider
from scaffolding.player import playing
from scaffolding.scripted import bench, model_at, play
from spire_mcp import engine, runner, search
from spire_mcp.cli.main import main
from spire_mcp.records.origin import Par
from spire_mcp.runner.options import load_settings
from spire_mcp.runner.origins import lead_to
from spire_mcp.runner.suites import remixes
from spire_mcp.runner.suites.files import SHIPPED, read_suite
from spire_mcp.scoring.metrics.suite import points_interval
from spire_mcp.search.suite.candidates import fights_of_expert
from spire_mcp.search.suite.choosing import QUOTAS
from spire_mcp.search.suite.pars import result_of
from spire_mcp.search.suite.staging import RNG, snapshot, stage, started

TOTALS = {"ironclad": 455.9, "silent": -346.6, "defect": 68.1, "watcher": -515.1}
OWN = {"seed": None, "ascension": None, "rng": None}


def shipped(character="ironclad"):
    return read_suite(SHIPPED / f"{character}.json")


def written(folder, positions, character="ironclad"):
    path = folder / "small.json"
    suite = replace(shipped(character), name="small", positions=tuple(positions))
    path.write_bytes(suite.encoded())
    return path


@pytest.fixture
def small(tmp_path):
    """One fight of each act."""
    return written(tmp_path, {each.fight.act: each for each in shipped().positions[::-1]}.values())


@pytest.fixture
def command(monkeypatch, capsys):
    def run(*words):
        capsys.readouterr()
        monkeypatch.setattr("sys.argv", ["spire-mcp", *map(str, words)])
        with pytest.raises(SystemExit) as exit:
            main()
        return exit.value.code or 0, "".join(capsys.readouterr())

    return run


def opening(suite, position):
    game = engine.start(suite.character, suite.ascension, position.seed, RNG)
    lead_to(position.origin, game)
    return game


@pytest.mark.parametrize("character", TOTALS)
def test_the_standard_suite_spans_the_game(character):
    suite = shipped(character)
    fights = [position.fight for position in suite.positions]
    assert (suite.character, suite.ascension) == (character, 20)
    assert len(fights) == 36 and {(fight.act, fight.rank) for fight in fights} == QUOTAS.keys()
    assert len({fight.deck for fight in fights}) >= 30
    assert len({fight.encounter for fight in fights}) >= 20


@pytest.mark.parametrize(("character", "total"), TOTALS.items())
def test_the_standard_positions_play_as_they_always_have(character, total):
    """Stored logs and pars rest on this. If it changes, so must the rules version."""
    suite, results = shipped(character), []
    for position in suite.positions:
        first = opening(suite, position)
        game = first.copy()
        while not game.over:
            legal = game.legal_actions()
            game.step(engine.Proceed() if engine.Proceed() in legal else legal[0])
        results.append(result_of(game, first))
    assert round(sum(results), 1) == total


def test_the_expert_scores_100_on_its_own_pars(tmp_path):
    suite = shipped()
    if suite.search != search.VERSION:
        pytest.skip("the pars are those of an earlier expert")
    path = written(tmp_path, suite.positions[:2])
    [cohort] = runner.bench(policy="expert", suite=path, out=tmp_path, jobs=1)["cohorts"]
    assert [result["points"] for result in cohort["results"]] == pytest.approx([100, 100])


def test_a_remix_has_pars_of_its_own(tmp_path, command):
    """They are set on the engine, and must be what the two policies get through the tools."""
    path = written(tmp_path, shipped().positions[:3])
    options = ["--suite", path, "--jobs", 1, "--remix", "Mine"]
    expert = bench(tmp_path / "a", "--policy", "expert", *options)
    assert [result["points"] for result in expert.scores["results"]] == pytest.approx([100] * 3)
    pars = [log.header.origin.par for log in expert.logs()]
    standard = [position.par for position in read_suite(path).positions]
    assert not set(pars) & set(standard)
    random = bench(tmp_path / "b", "--policy", "random", "--trials", 8, *options)
    assert abs(random.scores["suite"]["score"]) < 20
    usual = bench(tmp_path / "c", "--policy", "random", "--suite", path, "--jobs", 1)
    assert json.loads(command("compare", usual.folder, expert.folder, "--json")[1])["seeds"] == 3
    assert "remix: unset against mine" in command("compare", usual.folder, expert.folder)[1]

    assert command("verify", expert.folder)[0] == 0
    for log, par in zip(sorted(expert.folder.glob("*/*.game.jsonl")), standard, strict=True):
        edited = f'"par":{{"expert":{par.expert},"random":{par.random}}}'
        log.write_text(re.sub(r'"par":\{.*?\}', edited, log.read_text(), count=1))
    assert "a par in the logs" in command("verify", expert.folder)[1]


@pytest.fixture
def pars_set(monkeypatch):
    """Quick pars in place of the expert's. Holds the seed of each position that was given one."""
    seeds = []

    def par_of(start):
        seeds.append(start.seed)
        return Par(50.0 + search.VERSION, 0.0)

    monkeypatch.setattr(remixes, "par_of", par_of)
    return seeds


def as_a_new_process():
    remixes._on_remix.cache_clear()


def test_remix_pars_are_set_once_and_outlast_the_expert(small, tmp_path, pars_set, monkeypatch):
    options = ["--policy", "first", "--suite", small, "--jobs", 1, "--remix", "mine"]
    assert bench(tmp_path / "a", *options, "--episodes", 2).code == 2 and not pars_set
    first = bench(tmp_path / "a", *options)
    assert first.err.count("Setting the pars") == 1 and len(pars_set) == 4

    as_a_new_process()
    monkeypatch.setattr(search, "VERSION", search.VERSION + 1)
    again = bench(tmp_path / "a", *options)
    assert "Nothing was played" in again.err and again.scores["name"] == first.scores["name"]
    assert "Setting the pars" not in again.err and len(pars_set) == 4
    elsewhere = bench(tmp_path / "b", *options)
    assert elsewhere.scores["suite"]["name"] != first.scores["suite"]["name"]


def test_remix_pars_go_on_after_an_interruption(small, tmp_path, pars_set, monkeypatch):
    options, quick = {"suite": small, "remix": "mine", "out": tmp_path}, remixes.par_of

    def interrupted(start):
        if len(pars_set) == 3:
            raise KeyboardInterrupt
        return quick(start)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(remixes, "par_of", interrupted)
        load_settings(options)
    settings = load_settings(options)
    assert len(pars_set) == len(set(pars_set)) == len(settings.seeds) == 4

    as_a_new_process()
    [stored] = (tmp_path / remixes.FOLDER).iterdir()
    stored.write_text("{")
    assert load_settings(options) == settings and len(pars_set) == 8


def test_an_interval_stays_within_the_points_that_can_be_had():
    assert points_interval([-50, 20, 150]) == (-50, 150)


def test_an_opening_fixes_the_first_hand_and_the_seed_all_later_draws():
    suite = shipped()
    fight = replace(suite.positions[0].fight, relics=())
    starts = [started(suite, fight, seed) for seed in range(6)]

    def ids(pile):
        return len({tuple(card.uid for card in getattr(it.combat.piles, pile)) for it in starts})

    assert ids("hand") == 1 and ids("draw_pile") > 3
    assert len({tuple(each.hp for each in start.combat.monsters) for start in starts}) == 1
    starts = [started(suite, replace(fight, opening=None), seed) for seed in range(6)]
    assert ids("hand") > 3


def test_a_suite_is_scored_compared_verified_and_shown(small, tmp_path, command):
    first = bench(tmp_path / "a", "--policy", "first", "--suite", small, "--jobs", 1)
    greedy = bench(tmp_path / "b", "--policy", "greedy", "--suite", small, "--jobs", 1)
    score, points = first.scores["suite"], [each["points"] for each in first.scores["results"]]
    for log, got in zip(first.logs(), points, strict=True):
        par = log.header.origin.par
        share = (log.summary.score - par.random) / (par.expert - par.random)
        assert got == pytest.approx(100 * max(-0.5, min(share, 1.5)))
    assert score["positions"] == 4 and score["score"] == pytest.approx(sum(points) / 4)
    assert score["interval"][0] < score["score"] < score["interval"][1]
    assert [part["score"] for part in score["by_act"].values()] == pytest.approx(points[::-1])
    assert first.scores["floor_mean"] is None and not first.scores["official"]

    small.unlink()
    assert command("verify", first.folder)[0] == 0
    compared = json.loads(command("compare", first.folder, greedy.folder, "--json")[1])
    gap = greedy.scores["suite"]["score"] - score["score"]
    assert compared["seeds"] == 4
    assert compared["measures"]["suite"]["difference"] == pytest.approx(gap)
    code, table = command("score", first.folder, greedy.folder, "--analyses")
    assert code == 0 and "Suite score" in table and "Acts cleared" not in table
    assert command("report", first.folder, greedy.folder, "--out", tmp_path / "page.html")[0] == 0
    page = (tmp_path / "page.html").read_text()
    assert f"{points[0]:z,.0f} points" in page and "suite small" in page


def test_an_edited_par_is_found(small, tmp_path, command):
    played = bench(tmp_path / "a", "--policy", "first", "--suite", small)
    log = min(played.folder.glob("*/*.game.jsonl"))
    log.write_text(re.sub(r'"random":[-\d.]+', '"random":-500.0', log.read_text(), count=1))
    code, said = command("verify", played.folder)
    assert code == 1 and "a par in the logs" in said


def test_only_results_on_one_suite_are_compared(tmp_path, command):
    position = shipped().positions[0]
    for name, par in (("a", position.par), ("b", Par(99, 0))):
        path = written(tmp_path, [replace(position, par=par)])
        bench(tmp_path / name, "--policy", "first", "--suite", path)
    code, said = command("compare", tmp_path / "a", tmp_path / "b")
    assert code == 2 and "same suite" in said


def test_a_model_is_told_its_aim_and_nothing_hidden_and_resumes(small, tmp_path):
    with MockProvider(play) as mock:
        options = [*model_at(mock), "--suite", small, "--jobs", 1, "--price", "1,1"]
        assert "4 fights: from" in bench(tmp_path / "a", *options, "--dry-run").out
        stopped = bench(tmp_path / "a", *options, "--max-tokens", 100, "--budget", 0.02)
        assert stopped.code == 1 and "Incomplete" in stopped.err
        done = bench(tmp_path / "a", *options, "--max-tokens", 100)
        sent = [text for it in mock.requests for text in (*it.system, *it.texts("user", "result"))]
    assert done.code == 0 and done.scores["suite"]["positions"] == 4
    assert not {call.tool for call in done.calls()} & {"plan_route", "predict"}
    told = "\n".join(set(sent))
    assert "as much HP" in told and "three keys on the way" not in told
    assert not any(position.seed in told for position in read_suite(small).positions)


@pytest.mark.anyio
async def test_a_position_looks_the_same_whatever_its_par_and_a_host_learns_the_aim(tmp_path):
    position, seen = shipped().positions[0], []
    for par in (position.par, Par(999, -999)):
        path = written(tmp_path, [replace(position, par=par)])
        async with playing(tmp_path / "out", suite=path, **OWN) as player:
            pages = [await player.text(name) for name in ("map", "history", "observation")]
            seen.append([await player.do("get_state"), *pages])
    assert seen[0] == seen[1] and "as much HP" in seen[0][0]


def test_a_set_fight_keeps_what_the_player_held():
    """Out of its run and set up again, a fight opens with the same cards, relics and figures."""
    game = engine.start("defect", 0, 1)
    for id in ("Genetic Algorithm", "RitualDagger"):
        game.obtain_card(card := game.new_card(id, 1))
        card.misc += 7
        card.damage, card.block = (card.misc, card.block) if card.damage else (0, card.misc)
    game.deck[-1].bottled = "Bottled Flame"
    game.obtain_relic("Pen Nib")
    game.relics[-1].counter = 9
    again = engine.start("defect", 0, 2)
    stage(snapshot(game, "elite", "Gremlin Nob"), again)

    def held(game):
        cards = [(c.id, c.upgrades, c.damage, c.block, c.misc, c.bottled) for c in game.deck]
        return cards, [(relic.id, relic.counter) for relic in game.relics], game.player.hp

    assert held(again) == held(game)
    assert "RitualDagger" in [card.id for card in again.combat.piles.hand]


def test_shuffles_are_fair_and_ignore_the_order_of_discards():
    suite, tops = shipped(), Counter()
    game = opening(suite, suite.positions[0])
    for _ in range(2000):
        cards, twin = game.deck[:5], copy(game.rng.shuffle)
        others = cards[::-1]
        game.rng.shuffle.shuffle(cards)
        twin.shuffle(others)
        assert cards == others
        tops[cards[0].uid] += 1
    assert len(tops) == 5 and all(330 < count < 470 for count in tops.values())


def test_a_source_run_reaches_the_last_boss_though_it_loses(monkeypatch):
    monkeypatch.setattr(search, "best_action", lambda game, budget: lazy_action(game))
    fights = list(fights_of_expert(engine.start("ironclad", 20, 3)))
    assert {(fight.act, fight.rank) for fight in fights} >= {(1, "boss"), (3, "boss"), (4, "boss")}


def lazy_action(game):
    legal = game.legal_actions()
    return next((it for it in legal if it in (engine.End(), engine.Proceed())), legal[0])


def test_a_suite_is_made_from_logs_and_follows_from_its_seed(tmp_path, command, monkeypatch):
    monkeypatch.setattr("spire_mcp.search.suite.choosing.FIGHT_ROUNDS", ((8, 3), (4, 6)))
    monkeypatch.setattr("spire_mcp.search.suite.choosing.OPENING_ROUNDS", ((3, 3),))
    logs = bench(tmp_path / "logs", "--policy", "first", "--seeds", 2, "--ascension", 15).folder
    made = []
    for name in ("one", "two"):
        path = tmp_path / f"{name}.json"
        code, said = command("suite", logs, "--out", path, "--seed", "x", "--positions", 1)
        assert code == 0, said
        made.append(read_suite(path))
    assert made[0].positions == made[1].positions and made[0].ascension == 15
    assert bench(tmp_path / "out", "--policy", "first", "--suite", path).scores["runs"] == 1
    renewed = tmp_path / "renewed.json"
    assert command("suite", "--renew", path, "--out", renewed, "--seed", "x")[0] == 0
    [old], [new] = made[0].positions, read_suite(renewed).positions
    assert new.fight == old.fight and new.seed != old.seed
    assert "exists already" in command("suite", "--out", path)[1]
    assert (
        "no such game log" in command("suite", logs, "--out", tmp_path / "x", "--ascension", 1)[1]
    )


@pytest.mark.parametrize(
    ("edit", "more", "message"),
    [
        ((r"^\{", "["), {}, "is not a suite"),
        ((r'"rules":1', '"rules":7'), {}, "rules version 7"),
        ((r'"deck":\[\["\w+', '"deck":[["Nothing'), {}, "position 1: there is no card"),
        ((r'"hp":\d+', '"hp":0'), {}, r"positions\[0\].fight.hp"),
        ((r'"expert":[-\d.]+', '"expert":-900'), {}, "above that of random play"),
        (("", ""), {"ascension": 3}, "has --ascension 20, not 3"),
        (("", ""), {"seeds": 3}, "brings its own seeds"),
        (("", ""), {"episodes": 2}, "stands alone"),
        (("", ""), {"suite": "fight"}, "write fights or a file"),
    ],
)
def test_a_bad_suite_is_named(small, tmp_path, edit, more, message):
    small.write_text(re.sub(*edit, small.read_text(), count=1))
    with pytest.raises(runner.BadInput, match=message):
        runner.bench(**{"policy": "first", "suite": small, "out": tmp_path / "out"} | more)
    assert not (tmp_path / "out").exists()
