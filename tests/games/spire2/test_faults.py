"""A sequel that is slow, closed, restarted or changed, and a person's saves beside it."""

from copy import deepcopy

import pytest

from scaffolding.spire2.content import CARDS
from scaffolding.spire2.game import ABANDON, Game
from scaffolding.spire2.server import StandIn
from spire_mcp.games.spire2 import mod as api
from spire_mcp.games.spire2 import settling
from tests.games.spire2.served import served

pytestmark = pytest.mark.anyio

THWACK = {"card_name": "Thwack"}


def in_a_fight(**options):
    deck = [CARDS["Thwack"]] * 10
    return Game([["elite", "rest", "deadly"]], **{"start": "run", "deck": deck} | options)


def heron(game):
    return game.run.fight.enemies[0].hp


def choices(mod):
    return [post["option"].lower() for post in mod.posts if post["action"] == "menu_select"]


async def test_a_run_is_started_and_what_could_not_be_set_is_logged(tmp_path):
    with StandIn(Game(ascension=4)) as mod:
        async with served(mod, tmp_path, character="silent", seed="ABC", ascension=2) as player:
            text = await player.do("get_state")
            header = player.log().header
    assert "Silent, Ascension 4" in text and "MADEUP" not in text
    assert (header.seed, header.settings["ascension"]) == ("MADEUP0001", 4)
    assert set(header.not_set) == {"seed", "ascension"} and mod.game.runs_started == 1


@pytest.mark.parametrize("start", ["saved", "profile_select", "timeline", "settings"])
async def test_a_persons_saved_run_and_menus_are_left_alone(tmp_path, start):
    with StandIn(game := Game(start=start)) as mod:
        saved = deepcopy(game.saved)
        async with served(mod, tmp_path) as player:
            for tool in ("get_state", "new_run"):
                reply = await player.call(tool)
                assert reply.is_error and ("saved run" if saved else start) in reply.text
    assert not mod.posts and game.saved == saved


async def test_a_question_whether_to_abandon_is_not_answered(tmp_path):
    with StandIn(game := Game(start="saved")) as mod:
        game.interrupt(ABANDON)
        async with served(mod, tmp_path) as player:
            assert "popup" in (await player.call("get_state")).text
    assert not mod.posts


async def test_a_locked_character_starts_no_other(tmp_path):
    with StandIn(game := Game(locked=["REGENT"])) as mod:
        async with served(mod, tmp_path, character="regent") as player:
            assert "not unlocked" in (await player.call("get_state")).text
    assert not game.runs_started


async def test_unsettled_states_are_waited_out(tmp_path, usual_readings):
    """Each passing state is read so often that it looks settled by its readings alone."""
    with StandIn(game := in_a_fight(lag=settling.QUIET + 1)) as mod:
        async with served(mod, tmp_path) as player:
            await player.do("get_state")
            assert "26->20" in await player.do("play_card", **THWACK)
            text = await player.do("end_turn", expected_energy_remaining=2)
            assert "Turn 2" in text and "5x Thwack" in text and "HP 63/70" in text
            assert "20->10" in await player.do("use_potion", potion_name="Pepper Flask")
            await player.do("play_card", **THWACK)
            assert "Rewards" in await player.do("play_card", **THWACK)
            await player.do("skip")
            assert "[1] Smith" in await player.do("choose_path", choice_index=1)
            text = await player.do("choose_by_name", name="Rest")
            assert "Choose the next room" in text
    # The first try came before the room had opened, and the mod rejected it.
    rest = {"action": "choose_rest_option", "index": 0}
    assert mod.posts.count(rest) == 2 and len(mod.posts) == len(game.applied) + 1


async def test_a_selection_that_closes_by_itself_is_waited_for(tmp_path, usual_readings):
    deck = [CARDS[name] for name in ("Thwack", "Hunker", "Rummage")]
    with StandIn(in_a_fight(lag=settling.QUIET + 1, deck=deck)) as mod:
        async with served(mod, tmp_path) as player:
            await player.do("play_card", **THWACK)
            text = await player.do("play_card", card_name="Rummage", target_card_names=["Thwack"])
    assert "Moved Thwack from discard pile to hand" in text


@pytest.mark.parametrize("fault", ["lost", "500", "slow", "failed reads"])
async def test_an_action_without_an_answer_is_sent_once(tmp_path, monkeypatch, fault):
    if fault == "slow":
        monkeypatch.setattr(api, "ANSWER_SECONDS", 0.8)
    with StandIn(game := in_a_fight(lag=1)) as mod:
        async with served(mod, tmp_path) as player:
            await player.do("get_state")
            if fault == "failed reads":
                mod.after_post = lambda body: setattr(mod, "failed_reads", 3)
            else:
                mod.post_faults = [fault]
            assert "26->20" in await player.do("play_card", **THWACK)
    assert len(mod.posts) == 1 and heron(game) == 20


@pytest.mark.parametrize("step", range(4))
async def test_a_lost_answer_in_the_menus_starts_one_run(tmp_path, step):
    with StandIn(Game(lag=1)) as mod:
        mod.post_faults = [None] * step + ["lost"]
        async with served(mod, tmp_path) as player:
            await player.do("get_state")
    assert choices(mod) == ["singleplayer", "standard", "ironclad", "confirm"]


async def test_an_action_that_never_arrived_is_not_sent_again(tmp_path, monkeypatch):
    with StandIn(game := in_a_fight()) as mod:
        async with served(mod, tmp_path) as player:
            await player.do("get_state")
            mod.post_faults = ["ignored"]
            with monkeypatch.context() as patch:
                patch.setattr(settling, "LIMIT_SECONDS", 0.2)
                assert (await player.call("play_card", **THWACK)).is_error
            assert "HP 26/26" in await player.do("get_state") and len(mod.posts) == 1
            await player.do("play_card", **THWACK)
    assert heron(game) == 20


async def test_a_call_that_is_retried_after_the_connection_broke_acts_once(tmp_path):
    with StandIn(game := in_a_fight()) as mod:
        async with served(mod, tmp_path) as player:
            await player.do("get_state")
            mod.after_post = lambda body: mod.close()
            reply = await player.call("play_card", {"spire-mcp/call": "a"}, **THWACK)
            assert reply.is_error and mod.url in reply.text
            mod.after_post = lambda body: None
            mod.open()
            reply = await player.call("play_card", {"spire-mcp/call": "a"}, **THWACK)
    assert "HP 20/26" in reply.text and heron(game) == 20


async def test_a_restarted_game_is_continued_from_its_save(tmp_path):
    with StandIn(game := in_a_fight(start="menu")) as mod:
        async with served(mod, tmp_path) as player:
            await player.do("get_state")
            await player.do("play_card", **THWACK)
            mod.restart()
            assert (await player.call("play_card", **THWACK)).is_error
            assert "HP 26/26" in await player.do("get_state")
            await player.play_until(lambda seen: seen["over"])
            summary = player.log().summary
    assert (summary.outcome, summary.floor, game.runs_started) == ("died", 3, 1)


async def test_a_save_of_another_run_is_not_played(tmp_path):
    with StandIn(game := in_a_fight(start="menu")) as mod:
        async with served(mod, tmp_path) as player:
            await player.do("get_state")
            game.saved.start_time += 99
            mod.restart()
            sent = len(mod.posts)
            for tool, arguments in [("get_state", {}), ("play_card", THWACK)] * 3:
                assert (await player.call(tool, **arguments)).is_error
    assert all(post.get("option") == "continue" for post in mod.posts[sent:])


async def test_a_move_by_a_person_stops_a_call_that_was_meant_for_the_old_state(tmp_path):
    with StandIn(game := in_a_fight()) as mod:
        async with served(mod, tmp_path) as player:
            await player.do("get_state")
            game.act({"action": "play_card", "card_index": 0, "target": "1"})
            reply = await player.call("play_card", **THWACK)
    assert "HP 20/26" in reply.text and not mod.posts


def renamed_field(state):
    state["player"]["health"] = state["player"].pop("hp")
    return state


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"edit": renamed_field}, ["API", "`hp`"]),
        ({"edit": lambda state: [state]}, ["API"]),
        ({"multiplayer": True}, ["multiplayer"]),
    ],
)
async def test_a_changed_api_is_named_and_loses_nothing(tmp_path, change, words):
    with StandIn(in_a_fight()) as mod:
        async with served(mod, tmp_path) as player:
            await player.do("get_state")
            usual = {name: getattr(mod, name) for name in change}
            vars(mod).update(change)
            reply = await player.call("play_card", **THWACK)
            assert reply.is_error and all(word in reply.text for word in words) and not mod.posts
            vars(mod).update(usual)
            assert "26->20" in await player.do("play_card", **THWACK)
