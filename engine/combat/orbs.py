"""The Defect's orbs and the slots that hold them."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from spire_mcp.engine.combat.queue import outlasts_fight
from spire_mcp.engine.state import Stateful

if TYPE_CHECKING:
    from spire_mcp.engine.combat.loop import Combat
    from spire_mcp.engine.combat.monster import Monster


class Orb(Stateful):
    id: ClassVar[str]

    def __init__(self, combat: Combat) -> None:
        self.combat = combat
        self.facts = combat.game.ruleset.keywords[self.id]

    @property
    def passive_amount(self) -> int:
        return self._focused(self.facts.passive)

    @property
    def evoke_amount(self) -> int:
        return self._focused(self.facts.evoke)

    def on_turn_start(self) -> None: ...
    def on_turn_end(self) -> None: ...
    def evoke(self) -> None: ...

    def _focused(self, amount: int) -> int:
        return max(0, amount + sum(power.orb_bonus() for power in self.combat.player.powers))

    def _strike(self, target: Monster, damage: int) -> None:
        for power in target.powers:
            damage = power.orb_damage_received(damage)
        target.take_hit(damage, self.combat.player, "thorns")


class Lightning(Orb):
    id = "Lightning"

    def on_turn_end(self) -> None:
        self.combat.later(self._zap, self.passive_amount)

    def evoke(self) -> None:
        self.combat.first(self._zap, self.evoke_amount)

    @outlasts_fight
    def _zap(self, damage: int) -> None:
        if any(power.spreads_lightning for power in self.combat.player.powers):
            for monster in self.combat.enemies():
                self._strike(monster, damage)
        elif target := self.combat.random_enemy():
            self._strike(target, damage)


class Frost(Orb):
    id = "Frost"

    def on_turn_end(self) -> None:
        self.combat.later(self.combat.player.gain_block, self.passive_amount)

    def evoke(self) -> None:
        self.combat.first(self.combat.player.gain_block, self.evoke_amount)


class Dark(Orb):
    id = "Dark"
    stored = 0

    @property
    def evoke_amount(self) -> int:
        return self.facts.evoke + self.stored

    def on_turn_end(self) -> None:
        self.stored += self.passive_amount

    def evoke(self) -> None:
        if enemies := self.combat.enemies():
            weakest = min(enemies, key=lambda monster: monster.hp)
            self.combat.first(self._strike, weakest, self.evoke_amount)


class Plasma(Orb):
    id = "Plasma"

    def on_turn_start(self) -> None:
        self.combat.later(self.combat.player.gain_energy, self.passive_amount)

    def evoke(self) -> None:
        self.combat.first(self.combat.player.gain_energy, self.evoke_amount)

    def _focused(self, amount: int) -> int:
        return amount


class Orbs(Stateful):
    """The filled slots, the next to be evoked first."""

    def __init__(self, combat: Combat, slots: int) -> None:
        self.combat = combat
        self.slots = slots
        self.held: list[Orb] = []
        self.channeled: list[str] = []  # Every orb of this fight, by id.

    def channel(self, kind: type[Orb]) -> None:
        self.place(kind(self.combat))

    def random_kind(self) -> type[Orb]:
        kinds: tuple[type[Orb], ...] = (Dark, Frost, Lightning, Plasma)
        return self.combat.game.rng.card_random.choice(kinds)

    def place(self, orb: Orb) -> None:
        if len(self.held) < self.slots:
            self.held.append(orb)
            self.channeled.append(orb.id)
        elif self.slots:
            self.combat.first(self.place, orb)
            self.combat.first(self.evoke)

    def evoke(self, keep: bool = False) -> None:
        if self.held:
            (self.held[0] if keep else self.held.pop(0)).evoke()

    def add_slots(self, count: int) -> None:
        """Losing a slot loses the orb in it."""
        most = self.combat.game.ruleset.basics.max_orb_slots
        self.slots = max(0, min(most, self.slots + count))
        del self.held[self.slots :]

    def on_turn_start(self) -> None:
        for orb in self._passives():
            orb.on_turn_start()

    def on_turn_end(self) -> None:
        for orb in self._passives():
            orb.on_turn_end()

    def trigger_passives(self, kind: type[Orb] = Orb) -> None:
        for orb in self._passives():
            if isinstance(orb, kind):
                orb.on_turn_start()
                orb.on_turn_end()

    def _passives(self) -> list[Orb]:
        if self.held and any(relic.repeats_first_orb for relic in self.combat.game.relics):
            return [*self.held, self.held[0]]
        return self.held
