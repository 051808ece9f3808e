"""`--start LOG:FLOOR`: a run that begins where a logged one stood."""

import shutil
from random import Random

import anyio
import pytest

from scaffolding.mock_provider import MockProvider
from scaffolding.player import playing
from scaffolding.scripted import bench, model_at, play
from spire_mcp import runner
from spire_mcp.records.entries import frames
from spire_mcp.records.log import read_log
from spire_mcp.runner.verification.logs import verify_log
from tests.release.stored import unpack

OWN = {"seed": None, "ascension": None, "rng": None, "reskin": None}
NOTE = "Bash first, then Strike"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A log, with what its player could read on first standing on floor 3."""

    async def played():
        async with playing(tmp_path_factory.mktemp("source"), seed="7") as player:
            await player.do("save_note", key="plan", note=NOTE)
            await player.play_until(lambda seen: seen["floor"] == 3, Random(1))
            read = {name: await player.text(name) for name in ("deck", "map", "history", "notes")}
            read["observation"] = await player.json("observation")
            await player.do("save_note", key="later", note="written on floor 3")
            await player.play_until(rng=Random(1))
            [path] = player.harness.cohort.folder.glob("*.game.jsonl")
            return path, read

    return anyio.run(played)


def steps(log):
    return [step.command for entry in log.entries for step in entry.steps]


@pytest.mark.anyio
async def test_the_player_finds_all_as_it_was_and_again_after_a_restart(source, tmp_path):
    path, then = source
    for _ in range(2):
        async with playing(tmp_path, start=f"{path}:3", **OWN) as player:
            for name in ("deck", "map", "history", "notes"):
                assert await player.text(name) == then[name]
            assert await player.json("observation") == then["observation"]
    assert len(list(tmp_path.glob("*/*.game.jsonl"))) == 1


@pytest.mark.anyio
async def test_notes_follow_a_change_of_reskin(source, tmp_path):
    async with playing(tmp_path, start=f"{source[0]}:3", **OWN | {"reskin": "themed"}) as player:
        notes = await player.text("notes")
        assert "first, then" in notes and "Bash" not in notes and "Strike" not in notes
        [themed] = tmp_path.glob("*/*.game.jsonl")
    async with playing(tmp_path, start=f"{themed}:3", **OWN | {"reskin": "none"}) as player:
        assert NOTE in await player.text("notes")


def test_a_policy_goes_on_as_it_did_from_any_floor_and_verifies_alone(tmp_path):
    first = bench(tmp_path / "a", "--policy", "first", "--seeds", "1", "--character", "silent")
    [path], [whole] = first.folder.glob("*/*.game.jsonl"), first.logs()
    for floor in (1, 3):  # The second start is from the log of the first.
        again = bench(tmp_path / str(floor), "--policy", "first", "--start", f"{path}:{floor}")
        shutil.rmtree(path.parent)
        [path], [log] = again.folder.glob("*/*.game.jsonl"), again.logs()
        assert next(frames(log.entries))[1].floor == floor
        assert steps(log)[1:] == steps(whole)[1 - len(steps(log)) :] != steps(whole)[1:]
        assert (log.summary.floor, log.summary.score) == (whole.summary.floor, whole.summary.score)
        assert verify_log(path) is None
        assert again.scores["name"] != first.scores["name"] and not again.scores["official"]


def test_a_model_reflects_only_on_its_own_floors_and_is_not_official(source, tmp_path):
    with MockProvider(play) as mock:
        done = bench(tmp_path, *model_at(mock), "--start", f"{source[0]}:3")
        first = mock.requests[0].texts("user")[0]
    assert done.code == 0 and NOTE in first and "Floor 2" in first
    assert min(forecast.floor for call in done.calls() for forecast in call.forecasts) == 3
    assert "later floor" in done.scores["not_official_because"][0]


def test_a_log_of_the_first_release_gives_a_start(tmp_path):
    path = min(unpack("policy", tmp_path).glob("*/*.game.jsonl"))
    floor = read_log(path).summary.floor
    options = {"policy": "first", "start": f"{path}:{floor}", "out": tmp_path / "new"}
    [cohort] = runner.bench(**options, episodes=2)["cohorts"]
    assert cohort["runs"] == 2 and cohort["floor_mean"] >= floor


@pytest.mark.parametrize(
    ("start", "more", "message"),
    [
        ("{log}", {}, "write LOG:FLOOR"),
        ("{log}:-1", {}, "write LOG:FLOOR"),
        ("{log}:99", {}, "has the floors 0 to"),
        ("{log}x:3", {}, "cannot read"),
        ("{log.parent}:3", {}, "is a folder"),
        ("{log}:3", {"character": "Silent"}, "has --character ironclad, not silent"),
        ("{log}:3", {"seeds": 3}, "brings its own seeds"),
        ("{log}:3", {"game": "steam"}, "needs --game embedded"),
    ],
)
def test_a_bad_start_is_named(source, tmp_path, start, more, message):
    with pytest.raises(runner.BadInput, match=message):
        runner.bench(policy="first", start=start.format(log=source[0]), out=tmp_path, **more)
    assert not list(tmp_path.iterdir())


def test_a_log_that_does_not_replay_gives_no_start(source, tmp_path):
    edited = tmp_path / source[0].name
    edited.write_text(source[0].read_text().replace('"seed":"7"', '"seed":"8"'))
    with pytest.raises(runner.BadInput, match="does not follow this log"):
        runner.bench(policy="first", start=f"{edited}:3", out=tmp_path)
