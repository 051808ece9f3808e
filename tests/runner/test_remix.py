"""`--remix`: a cohort that plays changed rules, stores them, and replays by them."""

import json
import shutil
from random import Random

import pytest

from scaffolding.player import playing
from scaffolding.scripted import bench
from spire_mcp.compendium.remix import remixed
from spire_mcp.records.cohorts.cohort import RULESET, Cohort
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import read_log
from spire_mcp.runner.options import load_settings
from spire_mcp.runner.review.logs import replayed
from spire_mcp.runner.verification.cohorts import verify_cohort
from spire_mcp.runner.verification.logs import verify_log
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.metrics.scores import score
from spire_mcp.scoring.present import wording
from spire_mcp.scoring.present.pages.overview import figure_setting
from spire_mcp.scoring.present.pages.replay.glossary import glossary_of

GAME = ("--seed", "22", "--remix", "mine")
DEFEND = f"+{remixed('mine').cards['Defend_R'].block} Block."


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    [path] = bench(tmp_path_factory.mktemp("out"), "--policy", "first", *GAME).folder.glob(
        "*/*.game.jsonl"
    )
    return path


def test_the_remix_and_its_version_name_the_cohort(tmp_path, monkeypatch):
    def name(**options):
        return Cohort(load_settings({"out": tmp_path, **options})).name

    assert name() == name(remix="None") != name(remix="mine") == name(remix=" MINE")
    standard, first = name(), name(remix=7)
    monkeypatch.setattr("spire_mcp.records.settings.REMIX_VERSION", 2)
    assert name() == standard and name(remix=7) != first
    with pytest.raises(BadInput, match="needs --game embedded"):
        name(remix="mine", game="steam")


@pytest.mark.anyio
async def test_a_player_is_told_reads_true_texts_and_resumes(tmp_path):
    async with playing(tmp_path, remix="mine") as player:
        assert "may differ" in await player.do("get_state")
        assert "may differ" in (await player.json("context"))["task"]
        assert DEFEND in await player.text("deck")
        await player.play_until(lambda seen: seen["floor"] == 2, Random(1))
        before, stored = await player.json("observation"), player.harness.cohort.folder / RULESET
    async with playing(tmp_path, remix="mine") as player:
        assert await player.json("observation") == before
    async with playing(tmp_path) as player:
        assert "may differ" not in await player.do("get_state")
        assert DEFEND not in await player.text("deck")
    stored.write_bytes(remixed("2").to_json())
    async with playing(tmp_path, remix="mine") as player:
        assert "is not the remix that the settings name" in (await player.call("get_state")).text


def test_logs_replay_by_the_stored_ruleset_after_the_generator_has_changed(
    played, tmp_path, monkeypatch
):
    alone = shutil.copy(played, tmp_path / played.name)
    assert verify_log(alone) is None
    monkeypatch.setattr("spire_mcp.scoring.load.rulesets.REMIX_VERSION", 2)
    monkeypatch.setattr("spire_mcp.scoring.load.rulesets.remixed", lambda seed: remixed("2"))
    assert verify_log(played) is None
    game, actions, stopped = replayed(read_log(played), played)
    assert game.ruleset == remixed("mine") and actions and not stopped
    [cohort] = Library.load([played.parent], None, None).cohorts()
    assert json.loads(glossary_of(cohort.setup))["texts"]["card"]["Defend_R"][0][0] == DEFEND
    with pytest.raises(BadInput, match="needs its cohort's ruleset"):
        verify_log(alone)


def test_a_start_keeps_the_remix_of_its_log(played, tmp_path):
    again = bench(tmp_path, "--policy", "first", "--start", f"{played}:2")
    [log] = again.logs()
    assert log.header.settings["remix"] == "mine"
    assert log.summary.score == read_log(played).summary.score
    with pytest.raises(BadInput, match="has --remix mine, not none"):
        load_settings({"start": f"{played}:2", "remix": "none"})


def test_a_score_stands_apart_from_standard_ones_and_beside_the_experts(played, tmp_path):
    expert = bench(tmp_path, "--policy", "expert", "--search", "0.02", *GAME)
    bench(tmp_path, "--policy", "first", "--seed", "22")
    cohorts = Library.load([played.parent, tmp_path], None, None).cohorts()
    scores = [score(cohort, verify_cohort) for cohort in cohorts]
    by_game = {(it.settings["policy"], it.settings["remix"]): it for it in scores}
    ours, standard = by_game["first", "mine"], by_game["first", ""]
    assert ours.expert.floor_mean == expert.scores["floor_mean"] and ours.expert.same_seeds
    assert standard.expert is by_game["expert", "mine"].expert is None
    assert "The expert's mean floor on this remix is" in " ".join(wording.remarks(ours))
    assert ours.not_official_because == ["a remix, not the standard rules"]
    assert figure_setting(ours) == figure_setting(by_game["expert", "mine"])
    assert figure_setting(ours) != figure_setting(standard)
