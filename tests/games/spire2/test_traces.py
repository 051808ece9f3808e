"""Recorded runs of the real sequel, played again through MCP against a replay of each."""

import re
from types import SimpleNamespace as Part

import pytest

from scaffolding.ledger import unexplained
from scaffolding.spire2.replay import Replay, read_trace
from scaffolding.spire2.server import StandIn
from tests.games.spire2.served import served
from tests.needs import real_data

pytestmark = pytest.mark.anyio


def number_of(pattern, text):
    """The number that the latest screen shows before an entry."""
    return int(re.findall(rf"^\[(\d+)[\d,]*\] {pattern}", text, re.M)[-1])


def call_for(action, state, text):
    """The call of a player who has read `text` and wants the recorded action."""
    kind, index = state["state_type"], action.get("index", action.get("card_index"))
    match action["action"]:
        case "play_card":
            arguments = {"card_name": state["player"]["hand"][index]["name"]}
            for position, enemy in enumerate(state["battle"]["enemies"]):
                if enemy["entity_id"] == action.get("target"):
                    assert f"[{position}] {enemy['name']}: HP {enemy['hp']}/" in text
                    arguments["enemy_index"] = position
            return "play_card", arguments
        case "end_turn":
            energy = int(re.findall(r"^You: .*?energy (\d+)", text, re.M)[-1])
            return "end_turn", {"expected_energy_remaining": energy}
        case "choose_map_node":
            column = state["map"]["next_options"][index]["col"]
            return "choose_path", {"choice_index": number_of(rf".*\(\d+,{column}\)", text)}
        case "claim_reward":
            items = state["rewards"]["items"]
            label = "Card reward" if items[index]["type"] == "card" else items[index]["description"]
            numbers = re.findall(rf"^\[(\d+)\] {re.escape(label)}", text, re.M | re.I)
            return "choose_by_index", {"choice_index": int(numbers[0])}
        case "choose_event_option" | "choose_rest_option":
            option = state[kind]["options"][index]
            return "choose_by_name", {"name": option.get("title") or option["name"]}
        case "select_card" | "select_card_reward":
            return "choose_by_name", {"name": state[kind]["cards"][index]["name"]}
        case "proceed":
            return "skip", {}
    raise AssertionError(f"the harness should have sent {action} by itself")


def as_seen(state):
    """A state in the ledger's terms, made with none of the product's code."""
    player, battle = state["player"], state.get("battle")

    def cards(pile):
        names = [card["name"] for card in player[pile]]
        return [Part(id=name.rstrip("+"), upgrades=name.count("+")) for name in names]

    def powers(creature):
        return [Part(id=power["name"], amount=power["amount"]) for power in creature["status"]]

    combat = battle and Part(
        block=player["block"],
        energy=player["energy"],
        powers=powers(player),
        enemies=[Part(**it, uid=it["combat_id"], powers=powers(it)) for it in battle["enemies"]],
        hand=cards("hand"),
        **{pile: cards(f"{pile}_pile") for pile in ("draw", "discard", "exhaust")},
        held=(),
        orbs=(),
        orb_slots=0,
        stance=None,
    )
    return Part(
        **{name: player[name] for name in ("hp", "max_hp", "gold")},
        relics=[
            Part(id=it["name"], counter=-1 if it["counter"] is None else it["counter"])
            for it in player["relics"]
        ],
        potions=[Part(id=potion["name"]) for potion in player["potions"]],
        potion_slots=player["max_potion_slots"],
        floor=state["run"]["floor"],
        over=state["state_type"] == "game_over",
        combat=combat,
        deck=(),
        keys=(),
    )


def left_over(before, effects, after):
    """The mod lists no deck, and no enemies once they have won."""
    gaps = unexplained(as_seen(before), effects, as_seen(after))
    lost = after["state_type"] == "game_over"
    return {
        key: gap
        for key, gap in gaps.items()
        if key[0] != "deck" and not (lost and isinstance(key[1], int))
    }


@pytest.mark.parametrize("path", real_data("spire2/traces/*"), ids=lambda path: path.name[:-9])
async def test_a_players_calls_give_the_recorded_actions_and_the_effects_add_up(path, tmp_path):
    replay = Replay(read_trace(path))
    with StandIn(replay) as mod:
        async with served(mod, tmp_path) as player:
            text = await player.do("get_state")
            while replay.next:
                tool, arguments = call_for(replay.next.action, replay.state, text)
                assert all(it in text for it in arguments.values() if isinstance(it, str))
                done, reply = replay.done, await player.call(tool, **arguments)
                assert not replay.mistakes
                assert replay.done > done and not reply.is_error, (done, replay.next, reply.text)
                text = reply.text
            log = player.log()
    _, *steps = [step for entry in log.entries for step in entry.steps]
    assert len(steps) == len(replay.steps) - 1
    for step, before, after in zip(steps, replay.steps, replay.steps[1:], strict=False):
        assert step.command.split()[0] == after.action["action"]
        assert not left_over(before.states[-1], step.effects, after.states[-1]), step
    if replay.state["state_type"] == "game_over":
        assert (log.summary.outcome, log.summary.floor) == ("died", replay.state["run"]["floor"])
