"""The second game as a host or a policy meets it."""

import json
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from scaffolding.scripted import bench
from spire_mcp.games.learn2play import episode
from spire_mcp.games.learn2play.catalogue import papers_games
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.records.log import read_log
from spire_mcp.runner.games import open_harness
from spire_mcp.runner.options import load_settings
from spire_mcp.runner.plan import planned_cohorts
from spire_mcp.server.mcp.app import build_server
from tests.clients.hosts.machine import Machine
from tests.needs import ROOT

pytestmark = pytest.mark.anyio


def cohort_of(checkout, out=None, **settings):
    game = {"game": "learn2play:vault", "checkout": checkout, "out": out or checkout.parent}
    return Cohort(load_settings(game, settings))


@asynccontextmanager
async def served(cohort):
    async with open_harness(cohort) as harness, Client(build_server(harness)) as client:
        yield client


async def call(client, tool, meta=None, **arguments):
    result = await client.call_tool(tool, arguments, meta=meta)
    assert result.is_error == result.content[0].text.startswith(("Refused", "The server cannot"))
    return result.content[0].text


async def read(client, name):
    return json.loads((await client.read_resource(f"game://{name}")).contents[0].text)


async def test_a_host_plays_over_stdio_and_its_memory_reaches_the_next_episode(vault, tmp_path):
    words = ["serve", *map(str, vault), "--out", str(tmp_path)]
    program = StdioServerParameters(
        command=str(Path(sys.executable).with_name("spire-mcp")), args=words
    )
    async with Client(program) as client:
        assert "Café of doors 门.\nDoor 0: green" in await call(client, "get_state")
        assert "The grey door pays." in await call(client, "act", action="open_2")
        assert "new_run is not available now" in await call(client, "new_run")
        assert "Score: 100.\nThe episode is over." in await call(client, "act", action="open_2")
        assert "Refused" in await call(client, "act", action="open_2")
        await call(client, "save_memory", key="colour", memory="Grey pays.")
        state = await call(client, "new_run")
        assert "Grey pays." in state and "Door 0: blue" in state and "Episode 2." in state
    first = read_log(min(tmp_path.glob("*/*.game.jsonl")))
    assert first.summary == first.summarize()
    assert (first.summary.outcome, first.summary.score) == ("won", 100)


async def test_the_protocol_leads_from_episode_to_episode(checkout):
    async with served(cohort_of(checkout, protocol=True, episodes=2)) as client:
        assert "Refused" in await call(client, "save_memory", key="a", memory="Too early.")
        assert "finish_consolidation" in await call(client, "act", action="quit")
        await call(client, "save_memory", key="a", memory="Do not quit.")
        meta = {"spire-mcp/call": "x"}
        handover = await call(client, "finish_consolidation", meta)
        assert "Do not quit." in handover and "Episode 2." in handover
        assert await call(client, "finish_consolidation", meta) == handover
        await call(client, "act", action="quit")
        assert "nothing left" in await call(client, "finish_consolidation")
        assert await read(client, "actions") == []


async def test_a_restart_resumes_and_a_repeated_call_does_nothing(checkout):
    meta = {"spire-mcp/call": "first"}
    async with served(cohort_of(checkout)) as client:
        reply = await call(client, "act", meta, action="open_2")
    async with served(cohort_of(checkout)) as client:
        assert await call(client, "act", meta, action="open_2") == reply
        seen = await read(client, "observation")
    assert (seen["score"], seen["over"]) == (50, False)


async def test_actions_carry_their_labels_and_a_label_is_understood(checkout):
    cohort = cohort_of(checkout)
    async with served(cohort) as client:
        listed = "open_0 (Open the green door) | open_1 (Open the blue door)"
        state = await call(client, "get_state")
        assert listed in state and "| knock | status | quit" in state
        assert "The grey door pays." in await call(client, "act", action="open the GREY door")
        assert "Score: 100." in await call(client, "act", action="open_2 (Open the grey door)")
    log = read_log(cohort.log_path(RunKey()))
    assert [step.command for entry in log.entries for step in entry.steps] == ["open_2"] * 2


async def test_the_state_is_whole_after_a_short_reply(checkout):
    async with served(cohort_of(checkout)) as client:
        await call(client, "act", action="open_2")
        assert "Door 0" not in await call(client, "act", action="knock")
        state = await call(client, "get_state")
        assert all(part in state for part in ("Café of doors", "Nobody answers.", "Room 2 of 2"))
        assert "Room 2 of 2" in await call(client, "act", action="status")


async def test_reading_the_state_is_free_where_status_is_a_move(checkout):
    async with served(cohort_of(checkout, game="learn2play:strict_vault")) as client:
        for _ in range(3):
            assert "Room 1 of 2" in await call(client, "get_state")
        await call(client, "act", action="status")
        assert "You dawdle" not in await call(client, "get_state")
        assert "You dawdle" in await call(client, "act", action="status")


@pytest.mark.parametrize("game", ["vault", "strict_vault"])
async def test_each_episode_is_dealt_anew_whatever_the_game_calls_its_counter(game, checkout):
    async with served(cohort_of(checkout, game=f"learn2play:{game}")) as client:
        for colour in ("green", "blue", "grey"):
            assert f"Door 0: {colour}" in await call(client, "new_run")
            await call(client, "act", action="quit")


async def test_the_player_is_told_that_quitting_may_cost_points(checkout):
    async with served(cohort_of(checkout)) as client:
        task = (await client.get_prompt("system")).messages[0].content.text
        assert "far below the one shown" in task and "score as it stands" not in task
        reply = await call(client, "act", action="open_2")
        assert "Score: 50." in reply and "quit (give up, which may cost points)" in reply
        assert "Score: 30." in await call(client, "act", action="quit")


async def test_a_game_may_offer_only_the_replay_command_line(checkout):
    (checkout / "play.py").write_text(
        "import json, sys\n"
        "if __name__ == '__main__':\n"
        "    said = ' '.join(sys.argv[1:] + json.load(sys.stdin))\n"
        "    print(json.dumps(dict(observation=said, valid_actions=['a'], score=0, done=False)))"
    )
    async with served(cohort_of(checkout)) as client:
        reply = await call(client, "act", action="a")
    assert reply.startswith("vault --seed=3 --episode=1 --lang=en --replay-json a\n")


async def test_bad_calls_and_a_game_that_crashes_lose_nothing(checkout, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "dummy")
    monkeypatch.setattr(episode, "MAX_COMMANDS", 4)
    cohort = cohort_of(checkout)
    async with served(cohort) as client:
        for arguments in ({}, {"action": " "}, {"action": ["x"]}, {"action": "x" * 5001}, {"a": 1}):
            assert "Refused" in await call(client, "act", **arguments)
        assert "no tool called" in await call(client, "play_card")
        assert "the game fell over" in await call(client, "act", action="crash")
        names = await call(client, "act", action="environment")
        assert "PYTHONHASHSEED" in names and "API_KEY" not in names
        (checkout / "play.py").rename(checkout / "gone.py")
        assert "does not run" in await call(client, "act", action="open_0")
        (checkout / "gone.py").rename(checkout / "play.py")
        assert "Score: -0.5." in await call(client, "act", action="open_0")
        await call(client, "act", action="--help")
        assert "last of the 4 commands" in await call(client, "act", action="dance")
    assert cohort.summary(RunKey()).score == -20.5


def test_a_game_of_the_paper_brings_its_seed_episodes_reference_and_weight(checkout, tmp_path):
    game = ["--game", "Learn2Play:CATNIP", "--checkout", checkout]
    done = bench(tmp_path, *game, "--policy", "first")
    assert done.code == 0, done.err
    assert {result["seed"] for result in done.scores["results"]} == {"1"}
    learning = done.scores["learning"]
    assert (len(learning["curve"]), learning["weight"]) == (10, 3)
    assert learning["curve"][0] == 100 * 100 / 320


def test_the_random_policy_plays_each_trial_anew(vault, tmp_path):
    done = bench(tmp_path, *vault, "--policy", "random", "--episodes", 1, "--trials", 4)
    assert len(set(map(tuple, done.commands()))) > 1 and "died" not in done.err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--game", "learn2play:vault"], "needs --checkout"),
        (["--game", "learn2play:vault", "--checkout", ROOT], "has no play.py"),
        (["--game", "learn2play:valt", "--checkout", None], "no game 'valt'; it has vault"),
        (["--game", "learn2play:vault", "--checkout", None, "--ladder"], "--ladder does not"),
        (["--checkout", None], "needs --game learn2play"),
    ],
)
def test_mistakes_are_named(arguments, complaint, checkout, tmp_path):
    done = bench(tmp_path, "--policy", "first", *(word or checkout for word in arguments))
    assert done.code == 2 and complaint in done.err


def test_the_example_sweeps_the_papers_games_and_methods(checkout, tmp_path):
    assert sum(facts.weight for facts in papers_games().values()) == 30
    registry = json.dumps({"seeds": dict.fromkeys(papers_games(), 1)})
    (checkout / "default_seeds.json").write_text(registry, "utf-8")
    options = {"config": ROOT / "examples" / "learn2play" / "methods.yaml", "model": "openai:x"}
    cohorts = planned_cohorts(options | {"checkout": checkout, "out": tmp_path})
    assert (len(cohorts), sum(len(c.runs()) for c in cohorts)) == (120, 6 * 3 * (15 * 5 + 5 * 10))


async def test_the_control_repeats_the_first_instance(checkout):
    async def openings(**settings):
        cohort, found = cohort_of(checkout, **settings), set()
        for key in cohort.runs()[:2]:
            async with (
                open_harness(cohort, key) as harness,
                Client(build_server(harness)) as client,
            ):
                found.add((await read(client, "observation"))["text"].partition("门")[2][:60])
        return found

    assert (len(await openings()), len(await openings(same_instance=True))) == (2, 1)


def test_install_names_the_game_that_it_sets_up(vault, tmp_path):
    done = Machine(tmp_path).run("spire-mcp", "install", "inspector", *vault)
    assert "Learn2Play's vault" in done.stdout and "Ironclad" not in done.stdout
