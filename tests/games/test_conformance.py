"""What every game in the list must do, seen through an MCP client.

A new game adds one line to `options`, and passes these tests unchanged.
"""

import random
from contextlib import asynccontextmanager

import mcp
import msgspec
import pytest
from mcp_types import Implementation

from scaffolding.player import Player
from spire_mcp.records import payloads
from spire_mcp.records.cohorts.cohort import Cohort, logged_runs
from spire_mcp.records.log import read_log
from spire_mcp.runner.games import GAMES, game_for, open_harness
from spire_mcp.runner.options import load_settings
from spire_mcp.server.mcp.app import build_server
from tests.games.learn2play.conftest import checkout  # noqa: F401
from tests.games.spire2.short_game import short_sequel  # noqa: F401
from tests.server.payload_schema import strict_validator

pytestmark = pytest.mark.anyio


@pytest.fixture(params=[listing.load() for listing in GAMES], ids=lambda game: type(game).__name__)
def options(request, tmp_path):
    """Options under which the game runs here, and a run that takes the first call ends soon."""
    by_game = {
        "Spire": lambda: {"seed": "1", "reskin": "none"},
        "Learn2Play": lambda: {
            "game": "learn2play:vault",
            "checkout": request.getfixturevalue("checkout"),
        },
        "Spire2": lambda: {"game": f"spire2:{request.getfixturevalue('short_sequel').url}"},
    }
    options = by_game[type(request.param).__name__]() | {"out": tmp_path / "runs"}
    assert game_for(load_settings(options)) is request.param
    return options


@asynccontextmanager
async def served(options, client="test", **more):
    info = Implementation(name=client, version="1")
    async with (
        open_harness(Cohort(load_settings(options, more))) as harness,
        mcp.Client(build_server(harness), client_info=info) as connection,
    ):
        yield Player(connection, harness, [])


async def first_call(player, **meta):
    action = (await player.json("actions"))[0]
    meta = {f"spire-mcp/{key}": value for key, value in meta.items()}
    return await player.call(action["tool"], meta, **action["arguments"])


async def play_to_the_end(player):
    """At random, which loses soon."""
    await player.play_until(lambda seen: seen["over"], random.Random(1))


async def test_its_payloads_fit_the_published_schema(options):
    async with served(options) as player:
        sent = {"spire-mcp/progress": (await first_call(player)).progress}
        for name in ("observation", "actions", "choices", "progress", "bank"):
            sent[f"game://{name}"] = await player.json(name)
    strict_validator().validate(sent)


async def test_all_that_is_listed_can_be_read_and_fits_its_type(options):
    types = {
        "observation": payloads.GameObservation,
        "actions": list[payloads.Action],
        "choices": list[payloads.Choice],
        "progress": payloads.Progress,
        "bank": payloads.Bank,
    }
    async with served(options) as player:
        assert "get_state" in player.client.instructions
        tools = {tool.name for tool in (await player.client.list_tools()).tools}
        assert {"get_state", "new_run", "save_memory", "delete_memory"} <= tools
        listed = {resource.name for resource in (await player.client.list_resources()).resources}
        assert listed >= {"state", "memory", *types}
        for name in listed:
            assert await player.text(name)
        for name, type in types.items():
            assert msgspec.json.decode(await player.text(name), type=type)
        prompts = {prompt.name for prompt in (await player.client.list_prompts()).prompts}
        assert prompts >= {"play", "system", "opening"}
        for name in prompts:
            assert all(await player.prompt(name))
        assert {action["tool"] for action in await player.json("actions")} <= tools
        assert len(player.log().entries) == 1  # Reading is not logged.


async def test_a_tool_that_can_erase_a_text_says_so(options):
    erasing = {
        "save_note",
        "delete_note",
        "save_memory",
        "delete_memory",
        "plan_route",
        "play_turn",
    }
    async with served(options) as player:
        for tool in (await player.client.list_tools()).tools:
            hints = tool.annotations
            assert hints.read_only_hint == (tool.name in ("get_state", "lookup"))
            assert hints.read_only_hint or hints.destructive_hint == (
                tool.name in {*erasing, "give_up"}
            )
            assert hints.open_world_hint is False


async def test_a_refusal_changes_nothing_and_stops_its_batch(options):
    async with served(options) as player:
        [action, *_] = await player.json("actions")
        assert "Valid tools here: " in await player.refused("no_such_tool")
        assert "no argument" in await player.refused(action["tool"], no_such_argument=1)
        await player.refused("new_run", no_such_argument=1)
        before = await player.json("observation")
        replies = await player.batch(("no_such_tool", {}), (action["tool"], action["arguments"]))
        assert [reply.status for reply in replies] == ["refused", "skipped"]
        assert await player.json("observation") == before
        reply = await player.call("no_such_tool", {"spire-mcp/message": True})
        assert reply.progress["message"] == 'There is no tool called "no_such_tool".'


async def test_a_repeated_id_does_nothing_even_after_a_restart(options):
    ids = ["x" * 600 + "1", "x" * 600 + "2"]
    async with served(options) as player:
        [action, *_] = await player.json("actions")
        first = await first_call(player, call=ids[0])
        assert first.progress["acted"] and first.progress["step"] == 1
        seen = await player.json("observation")
    async with served(options) as player:
        again = await player.call(action["tool"], {"spire-mcp/call": ids[0]}, **action["arguments"])
        assert again == first and await player.json("observation") == seen
        assert (await first_call(player, call=ids[1])).progress["step"] == 2


async def test_free_play_hands_its_memory_to_the_next_run(options):
    async with served(options) as player:
        await play_to_the_end(player)
        assert await player.json("actions") == []
        await player.do("save_memory", key="lesson", memory="Go left.")
        log = player.log()
        assert log.summary == log.summarize() and log.summary.outcome in ("won", "died")
        assert "Go left." in await player.do("new_run")
        assert "Go left." in (await player.prompt("system"))[1]
        assert (await player.json("progress"))["step"] == 0


async def test_the_protocol_consolidates_and_then_begins_the_next_run(options):
    async with served(options, protocol=True, episodes=2) as player:
        await player.refused("save_memory", key="lesson", memory="Too early.")
        await play_to_the_end(player)
        assert (await player.json("progress"))["phase"] == "consolidate"
        stale = (await player.json("actions"))[0]
        saved, finished, late = await player.batch(
            ("save_memory", {"key": "lesson", "memory": "Go left."}),
            (stale["tool"], {}),
            (stale["tool"], {}),
        )
        assert (saved.status, finished.status, late.status) == ("ok", "ok", "skipped")
        assert finished.progress["episode"] == 2 and "Go left." in finished.text
        assert (await player.json("bank"))["start"] == {"lesson": "Go left."}


async def test_each_host_comes_back_to_its_own_game(options):
    runs = {}
    for host in ("claude-code", "codex", "claude-code", "codex", "opencode"):
        async with served(options, host) as player:
            run = (await player.call("get_state")).progress["run"]
            assert runs.setdefault(host, run) == run
    assert len(set(runs.values())) == 3


@pytest.mark.parametrize("harm", ["deleted", "copied", "older", "emptied", "another"])
async def test_a_log_that_is_replaced_or_deleted_during_play_loses_no_call(options, harm):
    async with served(options) as player:
        await player.do("get_state")
        cohort = player.harness.cohort
        path = cohort.log_path(logged_runs(cohort.folder)[0])
        older = path.read_bytes()
        await first_call(player)
        content = {"copied": path.read_bytes(), "older": older, "another": b"mine\n"}.get(harm)
        if harm == "emptied":
            path.write_bytes(b"")
        else:
            path.unlink()
        if content:
            path.write_bytes(content)
        assert not (await first_call(player)).is_error
        seen = await player.json("observation")
    assert read_log(path).entries[-1].place.step == 2 and len(read_log(path).entries) == 4
    kept = [other.read_bytes() for other in cohort.folder.glob("*.replaced")]
    assert kept == [content] * (harm == "another")
    if seen["phase"] == "play":
        async with served(options) as player:
            assert await player.json("observation") == seen


async def test_the_log_holds_only_settings_that_the_game_uses(options):
    async with served(options) as player:
        await player.do("get_state")
        settings, header = player.harness.settings, player.log().header
    assert not header.settings.keys() & set(settings.traits.unused)
    assert settings.traits.has_floors == ("character" in header.settings)
    assert settings.traits.has_floors != ("reference_score" in header.about)
