"""The embedded game. `start` gives a `Game`, which lists its legal actions, steps and copies."""

from typing import get_args

from spire_mcp.bridge.commands import (
    Action,
    Cancel,
    Character,
    Choose,
    DiscardPotion,
    End,
    Play,
    Proceed,
    UsePotion,
)
from spire_mcp.bridge.seeds import seed_number
from spire_mcp.compendium.remix import remixed
from spire_mcp.compendium.ruleset import MAX_ASCENSION, STANDARD, Ruleset
from spire_mcp.engine.game import Game, IllegalAction
from spire_mcp.engine.rng import RngMode
from spire_mcp.engine.run.dungeon import Profile
from spire_mcp.engine.run.score import score
from spire_mcp.engine.run.setup import new_run

__all__ = [
    "STANDARD", "Action", "Cancel", "Choose", "DiscardPotion", "End", "Game", "IllegalAction",
    "Play", "Proceed", "Profile", "Ruleset", "UsePotion", "remixed", "score", "start",
]  # fmt: skip

_UNLOCKED = Profile()


def start(
    character: Character,
    ascension: int,
    seed: int | str,
    rng: RngMode = "vanilla",
    profile: Profile = _UNLOCKED,
    ruleset: Ruleset = STANDARD,
    remix: str | int | None = None,
) -> Game:
    """A new run, at Neow. A seed is its text, as the game shows it, or its number.

    `remix` is the seed of changed rules, which take the place of `ruleset`.
    """
    if remix is not None:
        if ruleset is not STANDARD:
            raise ValueError("give a ruleset or a remix, not both")
        ruleset = remixed(remix)
    for name, value, kind in (("character", character, Character), ("rng", rng, RngMode)):
        if value not in get_args(kind):
            raise ValueError(f"{name} must be one of {', '.join(get_args(kind))}, not {value!r}")
    if ascension not in range(MAX_ASCENSION + 1):
        raise ValueError(f"ascension must be from 0 to {MAX_ASCENSION}, not {ascension!r}")
    number = seed_number(seed) if isinstance(seed, str) else seed
    return new_run(character, ascension, number, rng, profile, ruleset)
