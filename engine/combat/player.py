"""The player as a creature. HP lasts for the run; the rest is reset for each fight."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spire_mcp.compendium.facts.keywords import NO_STANCE
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.listener import DamageType, Listener
from spire_mcp.engine.combat.queue import outlasts_fight
from spire_mcp.engine.potion import revive_by_potion

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game


class Player(Creature):
    def __init__(self, game: Game, max_hp: int) -> None:
        super().__init__(game, max_hp)
        self.energy = 0
        self.stance = NO_STANCE

    def listeners(self) -> Sequence[Listener]:
        return [*self.powers, *self.game.relics]

    def gain_energy(self, amount: int) -> None:
        if witness := self.game.witness:
            witness(self, "energy", amount)
        self.energy += amount
        if self.energy < 0:
            self.energy = 0

    def enter_stance(self, id: str) -> None:
        old, combat = self.stance, self.game.combat
        new = NO_STANCE if id == NO_STANCE.id else self.game.ruleset.keywords[id]
        if id == old.id:
            return
        for listener in self.listeners():
            listener.on_stance_change(old.id, new.id)
        self.stance = new
        for energy in (old.energy_on_exit, new.energy_on_entry):
            if energy:
                combat.later(self.gain_energy, energy)
        for card in combat.piles.discard_pile:
            card.on_stance_change_in_discard(combat)

    @outlasts_fight
    def heal(self, amount: int) -> None:
        for relic in self.game.relics:
            amount = relic.change_heal(amount)
        super().heal(amount)
        self._hp_changed()

    def gain_max_hp(self, amount: int) -> None:
        self.game.report(self, "max_hp", amount)
        self.max_hp += amount
        self.heal(amount)

    def lose_max_hp(self, amount: int) -> None:
        self.max_hp = max(1, self.max_hp - amount)
        self.hp = min(self.hp, self.max_hp)

    @outlasts_fight
    def take_hit(self, amount: int, source: Creature | None, harm: DamageType = "attack") -> int:
        """Also serves outside a fight, where relics may still soften the blow or revive."""
        game = self.game
        if game.observer:
            game.notify("pre_player_damage")
        lost = Creature.take_hit(self, amount, source, harm)
        if not self.hp and not self.gone:
            game.notify("player_death")
            self._face_death()
            game.notify("post_player_death")
        if game.observer:
            game.notify("post_player_damage")
        return lost

    def _wound(self, amount: int, source: Creature | None, harm: DamageType) -> int:
        game = self.game
        hooks = game.hooks
        if "change_hit_taken" in hooks:
            for relic in game.relics:
                amount = relic.change_hit_taken(amount, source, harm)
        if "change_hp_loss" in hooks:
            for relic in game.relics:
                amount = relic.change_hp_loss(amount)
        lost = Creature._wound(self, amount, source, harm)
        if lost:
            if game.in_combat:
                game.combat.times_damaged += 1
                game.combat.flawless &= harm == "hp_loss"
                if "on_player_hurt" in hooks:
                    for card in game.combat.piles.watchers():
                        card.on_player_hurt(game.combat)
                if "on_player_wounded" in hooks and source:
                    for power in source.powers:
                        power.on_player_wounded(harm)
            self._hp_changed()
        return lost

    def _hp_changed(self) -> None:
        if "on_hp_change" in self.game.hooks:
            for relic in self.game.relics:
                relic.on_hp_change()

    def _face_death(self) -> None:
        game = self.game
        if not any(relic.stops_revival for relic in game.relics):
            _ = revive_by_potion(game) or any(relic.revive() for relic in game.relics)
        if not self.hp:
            self.gone = True
            self.block = 0
            game.end(victory=False)
