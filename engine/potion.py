"""Using a potion, and the registry of potions by game id. A slot holds an id or None."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from spire_mcp.compendium.figures import potency

if TYPE_CHECKING:
    from spire_mcp.engine.combat.loop import Combat
    from spire_mcp.engine.combat.monster import Monster
    from spire_mcp.engine.combat.player import Player
    from spire_mcp.engine.game import Game


class PotionUse(NamedTuple):
    """One use of a potion."""

    game: Game
    id: str
    potency: int
    aim: Monster | None = None

    @property
    def combat(self) -> Combat:
        return self.game.combat

    @property
    def player(self) -> Player:
        return self.game.player

    @property
    def target(self) -> Monster:
        assert self.aim, "only a potion that needs a target has one"
        return self.aim


Effect = Callable[[PotionUse], None]
Condition = Callable[["Game"], bool]

_EFFECTS: dict[str, Effect] = {}
_CONDITIONS: dict[str, Condition] = {}


def potion(*ids: str, only_if: Condition | None = None) -> Callable[[Effect], Effect]:
    def register(effect: Effect) -> Effect:
        _EFFECTS.update(dict.fromkeys(ids, effect))
        if only_if:
            _CONDITIONS.update(dict.fromkeys(ids, only_if))
        return effect

    return register


def can_use_potion(game: Game, id: str) -> bool:
    use = game.ruleset.potions[id].use
    if use == "never" or game.potions_locked:
        return False
    if game.combat.turn_ended if game.in_combat else use == "combat":
        return False
    return id not in _CONDITIONS or _CONDITIONS[id](game)


def use_potion(game: Game, slot: int, target: Monster | None) -> None:
    id = game.potions[slot]
    assert id, "the slot is empty"
    game.potions[slot] = None
    _EFFECTS[id](PotionUse(game, id, potency(game.ruleset, id, game.relics), target))
    for relic in game.relics:
        relic.on_potion_used()


def revive_by_potion(game: Game) -> bool:
    """A potion that cannot be used by hand uses itself at death."""
    for slot, id in enumerate(game.potions):
        if id and game.ruleset.potions[id].use == "never":
            game.potions[slot] = None
            _EFFECTS[id](PotionUse(game, id, potency(game.ruleset, id, game.relics)))
            return True
    return False
