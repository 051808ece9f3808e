"""What the player and monsters share: HP, Block and powers."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar

from spire_mcp.engine.combat.listener import DamageType, Listener
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.combat.queue import outlasts_fight
from spire_mcp.engine.state import Stateful

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game

P = TypeVar("P", bound=Power)

MAX_BLOCK = 999
_PRIORITY = attrgetter("priority")


class Creature(Stateful):
    """Its methods act at once; content queues them, as in `combat.later(monster.gain_block, 5)`."""

    game: Game
    hp: int
    max_hp: int

    def __init__(self, game: Game, max_hp: int) -> None:
        self.game = game
        self.hp = self.max_hp = max_hp
        self.block = 0
        self.powers: list[Power] = []
        self.gone = False  # Dead, half dead or fled.

    def listeners(self) -> Sequence[Listener]:
        return self.powers

    def hp_at_most(self, percent: int) -> bool:
        return self.hp * 100 <= self.max_hp * percent

    def power(self, kind: type[P]) -> P | None:
        for power in self.powers:
            if type(power) is kind:
                return power
        return None

    def amount(self, kind: type[Power]) -> int:
        power = self.power(kind)
        return power.amount if power else 0

    def gain(self, kind: type[Power], amount: int = 1) -> None:
        """Give itself a power."""
        self.receive(kind(self, amount, self))

    def suffer(self, kind: type[Power], amount: int, source: Creature | None) -> None:
        """Get a power from someone else."""
        self.receive(kind(self, amount, source))

    def receive(self, power: Power) -> None:
        if self.gone or self.game.combat.won:
            return
        hooks = self.game.hooks
        if "before_applying" in hooks and power.source:
            for listener in power.source.listeners():
                listener.before_applying(power)
        if "blocks_power" in hooks:
            # Relics come first, so that an immunity spares a charge of a power that would block it.
            for listener in reversed(self.listeners()):
                if listener.blocks_power(power):
                    return
        self.add_power(power)

    def add_power(self, power: Power, sort: bool = True) -> None:
        """Add it with nothing to hinder or react to it.

        Without `sort` it goes last, and stays there until the next new power puts all in order.
        """
        if witness := self.game.witness:
            witness(self, power.id, power.amount)
        held = None if power.separate else self.power(type(power))
        if held:
            held.stack(power)
        else:
            self.game.hooks |= power.hooks
            self.powers = [*self.powers, power]
            if sort:
                self.powers.sort(key=_PRIORITY)
            power.on_applied()

    def lose_power(self, kind: type[Power]) -> None:
        if power := self.power(kind):
            power.remove()

    def lose_debuffs(self) -> None:
        for power in self.powers:
            if power.is_debuff:
                self.game.combat.first(power.remove)

    @outlasts_fight
    def gain_block(self, amount: int) -> None:
        if self.hp > 0 and amount > 0:
            if "on_block_gained" in self.game.hooks:
                for listener in self.listeners():
                    listener.on_block_gained(amount)
            if amount > (room := MAX_BLOCK - self.block):
                amount = room
            if witness := self.game.witness:
                witness(self, "block", amount)
            self.block += amount

    def lose_block(self) -> None:
        self.block = 0

    def expire_block(self) -> None:
        kept = 0
        if "block_kept" in self.game.hooks and self.block:
            for listener in self.listeners():
                kept = max(kept, listener.block_kept(self.block))
        self.block = kept

    @outlasts_fight
    def heal(self, amount: int) -> None:
        self.game.report(self, "hp", min(amount, self.max_hp - self.hp))
        self.hp = min(self.max_hp, self.hp + amount)

    @outlasts_fight
    def lose_hp(self, amount: int, source: Creature | None = None) -> int:
        return self.take_hit(amount, source, "hp_loss")

    @outlasts_fight
    def take_hit(self, amount: int, source: Creature | None, harm: DamageType = "attack") -> int:
        """Take damage that has already been worked out. Returns the HP lost."""
        if self.gone or (harm == "attack" and source and source.gone):
            return 0
        game = self.game
        hooks = game.hooks
        if "cap_hit" in hooks:
            for power in self.powers:
                amount = power.cap_hit(amount)
        if witness := game.witness:
            if harm == "attack":
                witness(self, "attack", amount)
            if harm != "hp_loss":
                witness(self, "block", -min(self.block, amount))
        if (block := self.block) and harm != "hp_loss":
            if amount < block:
                self.block, amount = block - amount, 0
            else:
                self.block, amount = 0, amount - block
                self._on_block_broken()
        dealer = None if source is self else source
        if "change_hit_dealt" in hooks and dealer:
            for listener in dealer.listeners():
                amount = listener.change_hit_dealt(amount, harm)
        if "change_hit_taken" in hooks:
            for power in self.powers:
                amount = power.change_hit_taken(amount, source, harm)
        if "on_hit_dealt" in hooks and dealer:
            for listener in dealer.listeners():
                listener.on_hit_dealt(self, amount, harm)
        if "on_hit_taken" in hooks:
            for power in self.powers:
                power.on_hit_taken(amount, source, harm)
        return self._wound(amount, source, harm)

    def on_armor_broken(self) -> None: ...
    def _on_block_broken(self) -> None: ...

    def _wound(self, amount: int, source: Creature | None, harm: DamageType) -> int:
        lost = amount if amount < self.hp else self.hp
        if amount > 0:
            if "on_hp_loss" in self.game.hooks:
                for listener in self.listeners():
                    listener.on_hp_loss(amount, source, harm)
            self.hp -= lost
            if witness := self.game.witness:
                witness(self, "hp", -lost)
        return lost
