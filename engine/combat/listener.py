"""The hooks through which powers and relics take part in a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal

from spire_mcp.engine.combat.hooks import overridden
from spire_mcp.engine.state import Stateful

if TYPE_CHECKING:
    from spire_mcp.engine.card import Card
    from spire_mcp.engine.combat.creature import Creature
    from spire_mcp.engine.combat.loop import Combat
    from spire_mcp.engine.combat.monster import Monster
    from spire_mcp.engine.combat.play import Play
    from spire_mcp.engine.combat.player import Player
    from spire_mcp.engine.combat.power import Power
    from spire_mcp.engine.game import Game

# Only attacks are changed by Strength and the like; HP loss also passes through Block.
DamageType = Literal["attack", "thorns", "hp_loss"]


class Listener(Stateful):
    """A power or a relic. A power's hooks concern its owner; a relic's concern the player."""

    game: Game
    hooks: ClassVar[frozenset[str]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.hooks = overridden(cls)

    @property
    def combat(self) -> Combat:
        return self.game.combat

    @property
    def player(self) -> Player:
        return self.game.player

    # Turns

    def on_turn_start(self) -> None:
        """Before the draw is queued."""

    def after_turn_draw(self) -> None:
        """After the draw is queued, so that what is queued here follows it."""

    def on_energy_refill(self) -> None: ...

    def before_turn_end(self) -> None:
        """Before orbs and the cards that act from the hand."""

    def on_turn_end(self) -> None:
        """Before the hand is discarded; for a monster, once all monsters have moved."""

    def on_victory(self) -> None: ...

    def extra_energy(self) -> int:
        return 0

    def extra_draw(self) -> int:
        return 0

    def block_kept(self, block: int) -> int:
        """How much Block outlasts the round."""
        return 0

    keeps_hand: ClassVar[bool] = False
    stops_draw: ClassVar[bool] = False

    # Cards. A monster's powers also hear of the player's plays.

    restricts: ClassVar[bool] = False  # Whether `allows` is to be asked.

    def allows(self, combat: Combat, card: Card) -> bool:
        return True

    def makes_free(self, card: Card) -> bool:
        return False

    def before_play(self, play: Play) -> None:
        """Before the card queues its effects."""

    def on_play(self, play: Play) -> None:
        """After the card has queued its effects."""

    def after_play(self, play: Play) -> None:
        """After those effects have run, as the card leaves play."""

    def on_draw(self, card: Card) -> None: ...
    def on_exhaust(self, card: Card) -> None: ...
    def on_create(self, card: Card) -> None: ...
    def on_hand_change(self) -> None: ...
    def on_scry(self) -> None: ...
    def on_stance_change(self, old: str, new: str) -> None: ...

    # A hit landing, in this order

    def cap_hit(self, amount: int) -> int:
        """Before Block."""
        return amount

    def change_hit_dealt(self, amount: int, harm: DamageType) -> int:
        return amount

    def change_hit_taken(self, amount: int, source: Creature | None, harm: DamageType) -> int:
        return amount

    def on_hit_dealt(self, target: Creature, amount: int, harm: DamageType) -> None:
        """`amount` is what passed Block, and may be 0."""

    def on_hit_taken(self, amount: int, source: Creature | None, harm: DamageType) -> None:
        """`amount` is what passed Block, and may be 0. HP has not changed yet."""

    def on_hp_loss(self, amount: int, source: Creature | None, harm: DamageType) -> None: ...
    def on_monster_death(self, monster: Monster) -> None: ...
    def on_block_gained(self, amount: int) -> None: ...

    def before_applying(self, power: Power) -> None:
        """The owner is about to put this power on someone."""

    def blocks_power(self, power: Power) -> bool:
        """Whether the owner is spared this power."""
        return False
