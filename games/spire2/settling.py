"""Waiting for the game to come to rest.

The mod answers an action at once, and its states do not say whether an animation is still running.
So a state is settled when it has been read several times without a change, and the more it looks
like a passing one, the more readings that takes.
"""

import math
import os
import time
from contextlib import suppress

import anyio
from msgspec.structs import replace

from spire_mcp.bridge.channel import ChannelError
from spire_mcp.games.spire2 import wire
from spire_mcp.games.spire2.mod import Action, Mod, NoAnswer, Rejected
from spire_mcp.records.errors import BadInput

LIMIT_SECONDS = 40.0  # Hosts give a tool call about a minute.
POLL_VARIABLE = "SPIRE_MCP_SPIRE2_POLL"
POLL_SECONDS = 0.05
# Equal readings that it takes to accept a state which:
QUIET = 4  # looks complete
PATIENT = 60  # looks like a passing one, but may be final
UNCHANGED = 200  # shows no sign of the action

DRAWN_EACH_TURN = 5
# The states do not show which cards of a grid are picked, nor how far a dialogue has come.
UNSEEN_ACTIONS = ("select_card", "advance_dialogue", "crystal_sphere_set_tool")
_ALWAYS_SEEN = ("play_card", "use_potion", "end_turn", "choose_map_node")
_CLOSING_WORDS = ("proceed", "confirm", "skip", "select_card_reward", "select_relic")


async def pause(readings: int = 1) -> None:
    try:
        seconds = float(os.environ.get(POLL_VARIABLE) or POLL_SECONDS)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= 0.5:
        raise BadInput(f"{POLL_VARIABLE} must be a number of seconds from 0 to 0.5")
    await anyio.sleep(readings * seconds)


async def settled(
    mod: Mod, before: wire.State | None = None, action: Action | None = None, more: bool = False
) -> wire.State:
    """The state once it is at rest, after `action` was posted in the state `before`.

    `more` is for an action that may leave no sign, but from which the caller expects one.
    """
    deadline = time.monotonic() + LIMIT_SECONDS
    last, readings, trouble = None, 0, ""
    while time.monotonic() < deadline:
        try:
            now = await mod.state()
        except NoAnswer as error:
            last, trouble = None, str(error)
        else:
            last, readings = now, readings + 1 if now == last else 1
            trouble = f"it is still busy on the screen {now.screen_name!r}"
            if readings >= max(
                readings_needed(before, action, now), PATIENT * (more and now == before)
            ):
                if now.menu_screen != "tutorial" or "advance" not in now.enabled:
                    return now
                last = None  # A tip holds no choice, and the game waits until it is closed.
                with suppress(Rejected, NoAnswer):
                    await mod.act({"action": "menu_select", "option": "advance"})
        await pause()
    raise ChannelError(
        f"the game did not come to rest in {LIMIT_SECONDS:g} seconds: {trouble}. Nothing was sent "
        "twice. Try again to go on"
    )


def readings_needed(before: wire.State | None, action: Action | None, now: wire.State) -> float:
    name = str(action["action"]) if action else ""
    if _is_busy(now) or (before and _is_under_way(before, name, now)):
        return math.inf
    if name and now == before:
        if name in UNSEEN_ACTIONS and getattr(now.body, "screen_type", "") != "choose":
            return QUIET
        return math.inf if name in _ALWAYS_SEEN else UNCHANGED
    if before and action and _is_half_done(before, action, now):
        return PATIENT
    return PATIENT if _is_bare(now) or _cards_are_moving(before, action, now) else QUIET


def _is_busy(now: wire.State) -> bool:
    match now.body:
        case wire.Shop(error=waiting) | wire.Relics(message=waiting):
            return bool(waiting)
        case wire.FakeMerchant(shop=shop):
            return bool(shop.error)
    if now.state_type in wire.FIGHTS:
        return not (now.battle and now.battle.is_play_phase)
    return now.is_in_menus and now.menu_screen in ("", "main") and not now.options


def _is_under_way(before: wire.State, action: str, now: wire.State) -> bool:
    """While the player travels, the map stays up and would take a second choice."""
    if action == "choose_map_node":
        return now.state_type in ("map", "unknown") and now.run in (before.run, None)
    if action == "end_turn" and now.state_type in wire.FIGHTS and now.battle and before.battle:
        return now.battle.round == before.battle.round and _hand(now) == _hand(before)
    return False


def _is_half_done(before: wire.State, action: Action, now: wire.State) -> bool:
    name = str(action["action"])
    if name == "use_potion" and before.player and now.player:  # It leaves the belt, and then acts.
        return replace(now, player=replace(now.player, potions=before.player.potions)) == before
    # A card reward is not listed while it opens or closes.
    if isinstance(now.body, wire.Rewards) and name == "skip_card_reward":
        return all(item.type != "card" for item in now.body.items)
    if isinstance(now.body, wire.Rewards) and name == "claim_reward":
        return bool(before.body.items[action["index"]].type in ("card", "card_removal"))
    return before.state_type == now.state_type and any(word in name for word in _CLOSING_WORDS)


def _is_bare(now: wire.State) -> bool:
    """Whether it lacks what such a screen usually has."""
    if now.player and now.player.hp <= 0 and now.state_type != "game_over":
        return True
    match now.body:
        case wire.Map(next_options=entries) | wire.Selection(cards=entries):
            return not entries and not getattr(now.body, "can_confirm", False)
        case wire.Event(options=options, in_dialogue=False):
            return not options or any(option.was_chosen for option in options)
        case wire.Rewards(items=()) | wire.RestSite(options=()) | wire.Relics(relics=()):
            return not now.body.can_proceed
        case wire.Bundles(preview_showing=True, can_confirm=False) | wire.Overlay():
            return True
    if now.battle:
        return not now.battle.enemies
    return now.state_type == "unknown" or (now.state_type == "menu" and not now.enabled)


def _cards_are_moving(before: wire.State | None, action: Action | None, now: wire.State) -> bool:
    player = now.player
    if now.state_type not in wire.FIGHTS or not (now.battle and player):
        return False
    if not (before and before.player and before.player.hand is not None) or (
        before.battle and before.battle.round != now.battle.round
    ):  # A turn begins, and its cards are dealt one by one.
        return len(_hand(now)) < DRAWN_EACH_TURN and bool(player.draw_pile or player.discard_pile)
    if not action or action["action"] != "play_card":
        return action is not None and action["action"] == "end_turn"
    # A card is in no pile until all its effects are over. One that grants a power never lands.
    if _hand(before)[int(action["card_index"])].type == "Power":
        return player.status == before.player.status
    return _cards_in_piles(player) < _cards_in_piles(before.player)


def _hand(state: wire.State) -> tuple[wire.Card, ...]:
    return (state.player and state.player.hand) or ()


def _cards_in_piles(player: wire.Player) -> int:
    piles = player.hand or (), player.draw_pile, player.discard_pile, player.exhaust_pile
    return sum(map(len, piles))
