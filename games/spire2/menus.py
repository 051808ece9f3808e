"""Starting and continuing a run. No other option of the menus is ever chosen."""

import time
from contextlib import suppress

from spire_mcp.bridge.channel import ChannelError
from spire_mcp.games.spire2 import settling, wire
from spire_mcp.games.spire2.mod import Action, Mod, NoAnswer, Rejected

STEPS = 12  # From the end of one run to the start of the next there are five.


async def start_run(
    mod: Mod, state: wire.State, character: str, seed: str | None
) -> tuple[wire.State, tuple[str, ...]]:
    """The new run's first state, and the names of the cards that it starts with."""
    has_seen_main_menu = False  # Only that shows whether a run is saved, which a new one replaces.
    for _ in range(STEPS):
        screen = state.menu_screen
        if state.state_type == "game_over":
            state = await _select(mod, state, "main_menu")
        elif screen == "main":
            if {"continue", "abandon_run"} & set(state.enabled):
                raise ChannelError(
                    "the game has a saved run, which is left alone. Ask the person at the game to "
                    "continue it, so that it is joined, or to abandon it. Then try again"
                )
            state, has_seen_main_menu = await _select(mod, state, "singleplayer"), True
        elif screen not in ("singleplayer", "character_select") or state.lobby:
            break
        elif not has_seen_main_menu:
            state = await _select(mod, state, "back")
        elif screen == "singleplayer":
            state = await _select(mod, state, "standard")
        else:
            decks = (it.starting_deck for it in state.characters if it.id.lower() == character)
            return await _embark(mod, state, character, seed), next(decks, ())
    raise blocked_by(state)


async def continue_run(mod: Mod, state: wire.State) -> wire.State:
    return await _run_loaded(mod, await _select(mod, state, "continue"))


def blocked_by(state: wire.State) -> ChannelError:
    return ChannelError(
        f"the game shows the screen {state.screen_name!r}, which is not controlled from here. Ask "
        "the person at the game to close it, and try again"
    )


async def _embark(mod: Mod, state: wire.State, character: str, seed: str | None) -> wire.State:
    if character not in state.enabled:
        raise ChannelError("the character that was asked for is not unlocked in this profile")
    await _post(mod, _option(character.upper()))
    state = await settling.settled(mod)
    confirm = _option("confirm")
    try:
        with suppress(NoAnswer):
            await mod.act(confirm | {"seed": seed} if seed else confirm)
    except Rejected as error:
        if not seed:
            raise _refused(confirm, error) from None
        await _post(mod, confirm)  # The stock mod cannot seed a solo run, and has started none.
    return await _run_loaded(mod, state)


async def _run_loaded(mod: Mod, state: wire.State) -> wire.State:
    deadline = time.monotonic() + settling.LIMIT_SECONDS
    while state.run is None or state.state_type == "unknown":
        is_popup = state.state_type == "menu" and not state.is_in_menus
        if is_popup or time.monotonic() > deadline:
            raise blocked_by(state)
        state = await settling.settled(mod)
    return state


async def _select(mod: Mod, state: wire.State, option: str) -> wire.State:
    await _post(mod, action := _option(option))
    deadline = time.monotonic() + settling.LIMIT_SECONDS
    while (after := await settling.settled(mod, state, action)) == state:
        if time.monotonic() > deadline:
            raise blocked_by(state)
    return after


async def _post(mod: Mod, action: Action) -> None:
    try:
        with suppress(NoAnswer):  # The next state tells whether it was carried out.
            await mod.act(action)
    except Rejected as error:
        raise _refused(action, error) from None


def _option(name: str) -> Action:
    return {"action": "menu_select", "option": name}


def _refused(action: Action, error: Rejected) -> ChannelError:
    option = action["option"] if str(action["option"]).islower() else "the character"
    return ChannelError(f"the game's menu did not take {option}: {str(error)[:200]}")
