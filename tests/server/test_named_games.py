"""`/mcp/NAME`: a game for each URL."""

import json
from contextlib import asynccontextmanager
from functools import partial

import anyio
import httpx2 as httpx
import pytest
from mcp import Client

from spire_mcp.runner.games import open_harness
from spire_mcp.runner.plan import served_cohort
from spire_mcp.runner.serve import named_harness
from spire_mcp.server import limits
from spire_mcp.server.mcp.app import build_server
from spire_mcp.server.mcp.http import serving
from spire_mcp.server.mcp.named_games import NamedGames
from tests.scoring.commands import spire

pytestmark = pytest.mark.anyio


@asynccontextmanager
async def served(out):
    cohort = served_cohort({"out": out})
    named = NamedGames(partial(named_harness, cohort))
    async with (
        open_harness(cohort, shared=True) as harness,
        serving(build_server(harness, named=named), 0, named=True) as url,
        anyio.create_task_group() as tasks,
    ):
        tasks.start_soon(named.put_idle_ones_away)
        yield url, named
        tasks.cancel_scope.cancel()
    await named.aclose()


async def read(client, name):
    text = (await client.read_resource(f"game://{name}")).contents[0].text
    return text if name == "notes" else json.loads(text)


async def test_games_stay_apart_also_when_more_are_played_than_stay_open(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_GAMES", 3)

    async def play(url, name, mode):
        async with Client(f"{url}/{name}".rstrip("/"), mode=mode) as client:
            await client.call_tool("save_note", {"key": "owner", "note": f"<{name}>"})
            for _ in range(4):
                [first, *_] = await read(client, "actions")
                assert not (await client.call_tool(first["tool"], first["arguments"])).is_error
            assert (await read(client, "progress"))["step"] == 4
            assert f"<{name}>" in await read(client, "notes")

    async with served(tmp_path) as (url, _), anyio.create_task_group() as tasks:
        for number, name in enumerate(["", "a", "A", "b", "c-1", "d_2", "e"]):
            tasks.start_soon(play, url, name, "legacy" if number % 2 else "auto")
    assert len(list(tmp_path.rglob("*.game.jsonl"))) == 7
    assert (await anyio.to_thread.run_sync(spire, "verify", tmp_path)).code == 0


async def test_an_idle_game_is_put_away_and_goes_on_where_it_stood(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.05)
    async with served(tmp_path) as (url, named), Client(f"{url}/one") as client:
        await client.call_tool("choose_by_index", {"choice_index": 1})
        before = await read(client, "observation")
        with anyio.fail_after(30):
            while named._open:
                await anyio.sleep(0.01)
        assert await read(client, "observation") == before


async def test_a_name_is_never_a_path(tmp_path):
    async with served(tmp_path) as (url, _), httpx.AsyncClient(trust_env=False) as web:
        for name in ("..%2Fup", "a/b", "a.b", "x" * 65):
            assert (await web.post(f"{url}/{name}", json={})).status_code == 404
    assert not (tmp_path / "games").exists()
