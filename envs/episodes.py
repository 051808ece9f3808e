"""What both environments share: their settings, what a seed selects, and the reward."""

import operator
from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from spire_mcp.bridge.seeds import seed_number, seed_text
from spire_mcp.records.errors import BadInput
from spire_mcp.records.options.minting import new_seed
from spire_mcp.records.origin import Origin
from spire_mcp.records.settings import Settings
from spire_mcp.runner.options import load_settings


class Episode(NamedTuple):
    seed: str
    origin: Origin | None

    def score(self, floor: int, result: float | None, stopped: bool = False) -> float:
        """The sum of the rewards so far. `result` is a suite's, in HP, once the fight is over.

        A fight that is `stopped` before its end counts as the worst loss, or stalling would pay.
        """
        if self.origin and self.origin.fight:
            return float(-stopped) if result is None else result / self.origin.fight.max_hp
        return float(floor - (self.origin.floor if self.origin else 0))

    def points(self, result: float | None) -> dict[str, float]:
        """A fight's score on its suite's scale. Until it is over, it counts as lost."""
        if not (self.origin and self.origin.fight and self.origin.par):
            return {}
        return {
            "points": self.origin.par.points(
                -self.origin.fight.max_hp if result is None else result
            )
        }


def env_settings(defaults: Mapping[str, Any], options: Mapping[str, Any]) -> Settings:
    if options.keys() & {"seed", "seeds"}:
        raise BadInput("an environment takes its seed in reset(seed=...)")
    of_suite = {"protocol": False, "memory": "none"} if options.get("suite") else {}
    settings = load_settings(defaults, of_suite, options)
    if settings.game != "embedded" or settings.player_kind:
        raise BadInput("an environment plays the embedded game, and you are its player")
    return settings


def episode_for(settings: Settings, seed: int | str | None) -> Episode:
    """A seed is its text, as the game shows it, or its number. In a suite it picks the fight."""
    try:
        text = new_seed() if seed is None else seed
        number = seed_number(text) if isinstance(text, str) else operator.index(text)
    except TypeError:
        raise BadInput(f"a seed is a whole number or text, not {seed!r:.40}") from None
    except ValueError as error:
        raise BadInput(str(error)) from None
    shown, origins = seed_text(number), settings.origins
    if not origins:
        return Episode(shown, None)
    if shown in settings.seeds:
        return Episode(shown, origins[settings.seeds.index(shown)])
    origin = origins[number % len(origins)]
    if origin.fight:  # For variety in training, another seed deals the first hand too.
        origin = replace(origin, fight=replace(origin.fight, opening=None))
    # The moves that lead to a start replay only on their own seed.
    return Episode(settings.seeds[0] if origin.commands else shown, origin)
