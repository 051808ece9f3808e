"""A lasting effect on a creature."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from spire_mcp.compendium.facts.powers import PowerFacts
from spire_mcp.engine.combat.listener import DamageType, Listener

if TYPE_CHECKING:
    from spire_mcp.engine.card import Card
    from spire_mcp.engine.combat.creature import Creature
    from spire_mcp.engine.combat.monster import Monster

NO_AMOUNT = -1
MAX_AMOUNT = 999


class Power(Listener):
    """Subclasses set `id` and override hooks."""

    id: ClassVar[str]
    priority: ClassVar[int] = 5  # Powers are kept, and so consulted, in rising priority.
    stacks: ClassVar[bool] = True  # One that does not has no amount.
    separate: ClassVar[bool] = False  # Each application stands alone, as a bomb does.

    # The mod reports these on the powers that have them.
    name: str | None = None  # In place of its usual one.
    just_applied: bool | None = None
    misc: int | None = None
    damage: int | None = None
    card: Card | None = None

    def __init__(self, owner: Creature, amount: int, source: Creature | None) -> None:
        self.game = owner.game
        self.owner = owner
        self.amount = amount if self.stacks else NO_AMOUNT
        self.source = source

    @property
    def facts(self) -> PowerFacts:
        return self.game.ruleset.powers[self.id]

    @property
    def is_debuff(self) -> bool:
        return self.facts.debuff

    def stack(self, other: Power) -> None:
        if self.stacks:
            self.amount += other.amount

    def reduce(self, amount: int = 1) -> None:
        if amount < self.amount:
            self.amount -= amount
        else:
            self.remove()

    def remove(self) -> None:
        if self in self.owner.powers:
            self.on_removed()
            # A new list, because a hook may remove its power while the old list is being walked.
            self.owner.powers = [power for power in self.owner.powers if power is not self]

    def on_applied(self) -> None:
        """Only when the owner did not have it."""

    def on_removed(self) -> None: ...
    def on_round_end(self) -> None: ...
    def on_death(self) -> None: ...

    def after_move(self) -> None:
        """The monster that owns it has queued its move."""

    def on_player_wounded(self, harm: DamageType) -> None:
        """The owner's hit cost the player HP."""

    def after_play_queued(self, card: Card) -> None:
        """What is queued here runs once the card has left play."""

    def on_aim(self, target: Monster) -> None:
        """The player aims a card or a potion."""

    def orb_bonus(self) -> int:
        return 0

    def orb_damage_received(self, damage: int) -> int:
        return damage

    spreads_lightning: ClassVar[bool] = False
    traps: ClassVar[bool] = False  # The player cannot flee.


class Countdown(Power):
    """A power whose amount is the number of rounds that it has left."""

    def on_round_end(self) -> None:
        if self.just_applied:
            self.just_applied = False
        else:
            self.combat.later(self.reduce)


class ThisTurn(Power):
    """A power that ends with its owner's turn."""

    def on_turn_end(self) -> None:
        self.combat.later(self.remove)
