"""The same command finds what it left before: in a renamed folder, or by release 0.1.0."""

from unittest.mock import patch

import anyio
import pytest

from scaffolding.mock_provider import Failure, MockProvider
from scaffolding.player import playing
from scaffolding.scripted import bench, model_at, play
from spire_mcp.records.transcript import Repriced, Response
from tests.clients.conftest import no_real_provider  # noqa: F401
from tests.release.stored import unpack


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json*")}


def test_a_renamed_folder_is_not_paid_for_again(tmp_path):
    with MockProvider(play) as mock:
        options = [*model_at(mock), "--seeds", 1, "--router", "combat=first"]
        mock.script = lambda request: play(request) if request.number < 3 else Failure(401)
        assert bench(tmp_path, *options).code == 1
        mock.script = play
        next(tmp_path.iterdir()).rename(tmp_path / "My best run")
        done = bench(tmp_path, *options)
    assert done.code == 0 and [path.name for path in tmp_path.iterdir()] == ["My best run"]
    assert len(mock.requests) == len(done.records(Response)) + 1
    assert "goes on from its earlier runs" in done.err and "--base-url" in done.err


def test_a_corrected_price_holds_for_the_budget_and_the_scores(tmp_path):
    with MockProvider(play) as mock:
        options = [*model_at(mock), "--seeds", 1, "--router", "combat=first"]
        mock.script = lambda request: play(request) if request.number < 3 else Failure(401)
        mistyped = bench(tmp_path / "a", *options, "--price", "1000,5", "--budget", 1000)
        assert sum(response.cost for response in mistyped.records(Response)) > 2
        mock.script = play
        corrected = bench(tmp_path / "a", *options, "--price", "1,5", "--budget", 2)
        right = bench(tmp_path / "b", *options, "--price", "1,5")
        doubled = bench(tmp_path / "b", *options, "--price", "2,10")
        again = bench(tmp_path / "b", *options, "--price", "2,10")
    assert corrected.code == 0, corrected.err
    cost = right.scores["per_run"]["cost"]
    assert corrected.scores["per_run"]["cost"] == pytest.approx(cost)
    assert doubled.scores["per_run"]["cost"] == pytest.approx(2 * cost)
    assert again.out == doubled.out and len(again.records(Repriced)) == 1


def test_an_unfinished_cohort_of_an_older_harness_says_why_it_cannot_go_on(tmp_path):
    before = contents(out := unpack("unfinished", tmp_path))
    with MockProvider(play) as mock:
        options = [*model_at(mock), "--seeds", 2, "--character", "silent"]
        refused = bench(out, *options)
        assert refused.code == 2 and "harness is 2, not 1" in refused.err
        assert contents(out) == before and not mock.requests
        assert "new cohort" in bench(out, *options, "--name", "anew", "--token-cap", 0).err


def test_a_finished_cohort_of_an_older_harness_is_returned(tmp_path):
    before = contents(out := unpack("model", tmp_path))
    with MockProvider(play) as mock:
        done = bench(out, *model_at(mock))
    assert (done.code, done.scores["runs"], mock.requests) == (0, 10, [])
    assert "Nothing was played" in done.err and "earlier version" in done.err
    assert contents(out) == before


@pytest.mark.anyio
async def test_free_play_goes_on_with_the_game_of_an_older_harness(tmp_path):
    options = {"character": "defect", "ascension": 0, "reskin": "none", "rng": "vanilla"}
    async with playing(unpack("hosts", tmp_path), seed=None, **options) as player:
        assert (await player.json("progress"))["floor"] == 17


@pytest.mark.anyio
async def test_free_play_keeps_its_memories_through_an_upgrade(tmp_path):
    with patch("spire_mcp.records.settings.HARNESS_VERSION", 1):
        async with playing(tmp_path) as player:
            await player.do("save_memory", key="elites", memory="Fight them early.")
            await player.play_until()
    async with playing(tmp_path) as player:
        assert (await player.json("bank"))["start"] == {"elites": "Fight them early."}


@pytest.mark.anyio
@pytest.mark.parametrize("first_to_end", [0, 1])
async def test_of_two_hosts_edits_to_one_memory_the_newer_wins(first_to_end, tmp_path):
    async with playing(tmp_path) as one, playing(tmp_path) as two:
        await one.do("get_state")
        await two.do("save_memory", key="elites", memory="older")
        await anyio.sleep(0.01)  # Logs count time in milliseconds.
        await one.do("save_memory", key="elites", memory="newer")
        await (one, two)[first_to_end].play_until()
        await (two, one)[first_to_end].play_until()
    async with playing(tmp_path) as three:
        assert (await three.json("bank"))["start"] == {"elites": "newer"}
