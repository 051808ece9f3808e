"""A server that is stopped and started again goes on with the same run, and with no other."""

import random

import pytest

from scaffolding.spire2.game import OVERLAY, Game
from scaffolding.spire2.server import StandIn
from spire_mcp.records import effects as fx
from tests.games.spire2.served import served

pytestmark = pytest.mark.anyio

ROOMS = [["ancient", "monster", "event", "shop", "rest", "deadly"]]


class Release(Game):
    """The mod's release 0.4.0 reads no saves."""

    def pages(self):
        return {}


def effects_of(log, kind):
    steps = (step for entry in log.entries for step in entry.steps)
    return [effect for step in steps for effect in step.effects if isinstance(effect, kind)]


@pytest.mark.parametrize("game", [Game, Release])
async def test_a_restart_on_any_screen_changes_nothing(game, tmp_path):
    rng, seen, restarted_on = random.Random(3), None, set()
    with StandIn(game(ROOMS)) as mod:
        while not (seen and seen["over"]):
            async with served(mod, tmp_path) as player:
                posts, again = len(mod.posts), await player.json("observation")
                if seen:
                    assert len(mod.posts) == posts
                    for field in ("screen", "hp", "gold", "deck", "selected", "path", "potions"):
                        assert again[field] == seen[field], field
                while True:
                    actions = await player.json("actions")
                    await player.take(rng.choice(actions[:-1] or actions))
                    seen = await player.json("observation")
                    where = seen["screen"], bool(seen["combat"]), bool(seen["selected"])
                    if where not in restarted_on:
                        restarted_on.add(where)
                        break
                log = player.log()
    assert {"combat", "map", "rewards", "grid", "shop"} <= {screen for screen, *_ in restarted_on}
    assert mod.game.runs_started == 1 and log.summary.marks == ("unsupervised",)
    assert len(effects_of(log, fx.FightBegan)) == len(effects_of(log, fx.FightEnded)) == 2


async def test_the_cards_picked_in_a_grid_outlast_a_restart(tmp_path):
    with StandIn(Game([["ancient", "event", "deadly"]])) as mod:
        async with served(mod, tmp_path) as player:
            await player.do("choose_by_name", name="Plump Purse")
            await player.do("choose_path", choice_index=0)
            await player.do("choose_by_name", name="Stir the Vat")
            await player.do("choose_by_name", name="Drench")
        async with served(mod, tmp_path) as player:
            assert "Picked so far: Drench." in await player.do("get_state")
            text = await player.do("choose_by_name", name="Winnow")
    assert "Removed from deck: " in text and "Drench" in text and "Winnow" in text


async def test_a_save_that_proves_to_be_a_persons_is_not_played(tmp_path):
    with StandIn(Release(ROOMS)) as mod:
        async with served(mod, tmp_path) as player:
            await player.do("choose_by_name", name="Plump Purse")
        mod.game = Release(ROOMS, start="saved", ascension=4)
        mod.posts.clear()
        async with served(mod, tmp_path) as player:
            assert "cannot be taken up again" in (await player.call("get_state")).text
            assert "left alone" in (await player.call("choose_by_index", choice_index=0)).text
        assert mod.posts == [{"action": "menu_select", "option": "continue"}]


async def test_a_second_server_leaves_the_game_alone(tmp_path):
    with StandIn(Game(ROOMS)) as mod:
        async with served(mod, tmp_path / "a") as first, served(mod, tmp_path / "b") as second:
            await first.do("get_state")
            posts = len(mod.posts)
            reply = await second.call("choose_by_index", choice_index=0)
            assert "another server is playing" in reply.text and len(mod.posts) == posts


@pytest.mark.parametrize("floor", [1, 2])
async def test_a_scored_run_joins_only_on_the_first_floor(floor, tmp_path):
    with StandIn(Game(ROOMS, start="run")) as mod:
        if floor == 2:
            async with served(mod, tmp_path / "person") as person:
                await person.do("choose_by_name", name="Plump Purse")
                await person.do("choose_path", choice_index=0)
        posts = len(mod.posts)
        async with served(mod, tmp_path / "scored", protocol=True, episodes=1) as player:
            reply = await player.call("get_state")
        assert ("left alone" in reply.text) == (floor == 2) == reply.is_error
        assert floor == 1 or len(mod.posts) == posts


async def test_a_scored_run_stops_at_an_unknown_screen_and_goes_on_after_it(tmp_path):
    with StandIn(Game(ROOMS)) as mod:
        async with served(mod, tmp_path, protocol=True, episodes=1) as player:
            first = (await player.call("get_state")).progress
            assert first["phase"] == "play"
            mod.game.interrupt(OVERLAY)
            for _ in range(2):
                reply = await player.call("choose_by_name", name="Plump Purse")
                assert reply.status == "failed" and "NOddScreen" in reply.text
            mod.game.interrupt(None)
            reply = await player.call("choose_by_name", name="Plump Purse")
            assert (reply.status, reply.progress["run"]) == ("ok", first["run"])
