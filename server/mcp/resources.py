"""The resources and prompts that every game has."""

from collections.abc import Mapping
from typing import Any

from spire_mcp.records.bank import tagged
from spire_mcp.records.payloads import Action, Bank
from spire_mcp.server.game import Resource, ServedGame
from spire_mcp.server.harness import progress
from spire_mcp.server.prompts import section
from spire_mcp.server.run import ServedRun

SCHEME = "game://"
ENTRY = f"{SCHEME}compendium/"

_PROMPTS = {
    "play": "Start playing: the rules, the compendium and the game as it stands.",
    "compendium": "The rules and all that you may find, or one entry.",
    "system": "The system prompt, in its two parts.",
    "opening": "The first message of the current conversation.",
}
SHOW_THE_SCREEN = ("play", "opening")


def resources_of(game: ServedGame[Any]) -> dict[str, Resource]:
    def actions(run: ServedRun[Any]) -> list[Action]:
        return [Action(call.tool, call.arguments) for call in game.legal_calls(run)]

    return {
        "state": Resource(
            "The current screen in full, as get_state gives it.", game.state, shows_screen=True
        ),
        "observation": Resource(
            "What a player sees now, as data.", game.observation, is_json=True, shows_screen=True
        ),
        "actions": Resource(
            "Every call that would be accepted now.", actions, is_json=True, shows_screen=True
        ),
        "choices": Resource(
            "The actions, each with its kind, for programs.",
            game.legal_calls,
            is_json=True,
            shows_screen=True,
        ),
        "progress": Resource("The run, its phase and its conversation.", progress, is_json=True),
        "memory": Resource("What you have kept from earlier runs.", ServedRun.memory_text),
        "bank": Resource(
            "The memory as the run found it and as it is now, for programs.",
            lambda run: Bank(start=run.header.bank, now=run.memory),
            is_json=True,
        ),
        **game.resources,
    }


def prompts_of(game: ServedGame[Any]) -> dict[str, str]:
    """What each prompt is, by its name."""
    return {k: v for k, v in _PROMPTS.items() if k != "compendium" or game.has_compendium}


def messages(
    game: ServedGame[Any], run: ServedRun[Any], name: str, arguments: Mapping[str, str]
) -> list[str]:
    if name == "system":
        stable = game.system_prompt(run, with_entries=arguments.get("compendium") != "none")
        bank = section("Your memory", tagged("memory", run.header.bank))
        return [stable, bank] if bank else [stable]
    if name == "opening":
        return [game.opening(run)]
    if name == "play":
        compendium = [game.look_up(run, "compendium")] if game.has_compendium else []
        return [game.prompt("instructions"), *compendium, game.state(run)]
    return [game.look_up(run, (arguments.get("name") or "compendium")[:200])]
