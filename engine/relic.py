"""A relic that the player holds, its hooks, and the registry of relics by game id."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from spire_mcp.engine.combat.listener import Listener

if TYPE_CHECKING:
    from spire_mcp.engine.card import Card
    from spire_mcp.engine.combat.monster import Monster
    from spire_mcp.engine.game import Game

NO_COUNTER = -1
USED_UP = -2


class Relic(Listener):
    """The hooks of `Listener`, and these, which only relics have."""

    def __init__(self, game: Game, id: str) -> None:
        self.game = game
        self.id = id
        self.facts = game.ruleset.relics[id]
        self.counter = NO_COUNTER
        game.hooks |= self.hooks

    @property
    def amount(self) -> int:
        return self.facts.amount

    def extra_energy(self) -> int:
        return self.facts.energy

    # Outside a fight

    def on_pickup(self) -> None: ...
    def on_deck_change(self) -> None: ...
    def on_enter_rest_site(self) -> None: ...

    # The start and end of a fight, in order

    def on_fight_entry(self) -> None:
        """Before the deck is dealt and the monsters get ready."""

    def before_fight(self) -> None: ...
    def before_first_draw(self) -> None: ...

    def on_fight_start(self) -> None:
        """After the first draw is queued."""

    def before_victory(self) -> None: ...

    # During a fight

    def on_shuffle(self) -> None: ...
    def on_discard(self) -> None: ...
    def on_empty_hand(self) -> None: ...
    def on_spawn(self, monster: Monster) -> None: ...
    def on_block_broken(self, monster: Monster) -> None: ...

    def unlocks(self, card: Card) -> bool:
        """Whether it makes this unplayable card playable."""
        return False

    def spares_card(self) -> bool:
        """Whether a played card that would be exhausted is discarded."""
        return False

    def extra_x(self) -> int:
        return 0

    def extra_scry(self) -> int:
        return 0

    keeps_energy: ClassVar[bool] = False
    repeats_first_orb: ClassVar[bool] = False

    # At any time

    def on_potion_used(self) -> None: ...
    def on_hp_change(self) -> None: ...

    def change_heal(self, amount: int) -> int:
        return amount

    def change_hp_loss(self, amount: int) -> int:
        return amount

    def revive(self) -> bool:
        return False

    stops_revival: ClassVar[bool] = False


_CLASSES: dict[str, type[Relic]] = {}


def relic(*ids: str) -> Callable[[type[Relic]], type[Relic]]:
    def register(kind: type[Relic]) -> type[Relic]:
        _CLASSES.update(dict.fromkeys(ids, kind))
        return kind

    return register


def build_relic(game: Game, id: str) -> Relic:
    """A relic with no class gives only energy, or is named where it acts, as in `figures`."""
    return _CLASSES.get(id, Relic)(game, id)
