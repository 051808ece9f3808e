"""One play of a card: its course from queue to pile, and the verbs that cards are written in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from spire_mcp.compendium.facts.cards import X_COST, CardFacts
from spire_mcp.engine.combat.queue import outlasts_fight
from spire_mcp.engine.state import Stateful

if TYPE_CHECKING:
    from spire_mcp.engine.card import Card
    from spire_mcp.engine.combat.loop import Combat
    from spire_mcp.engine.combat.monster import Monster
    from spire_mcp.engine.combat.orbs import Orb
    from spire_mcp.engine.combat.power import Power

COMBO = 20
_NO_HOOKS: frozenset[str] = frozenset()  # Nothing hears of a quiet play.

Fate = Literal["discard", "top", "shuffle", "hand"]


class Play(Stateful):
    """The verbs add to the bottom of the queue, with numbers fixed as the card is played."""

    auto = False  # Played by an effect, at no cost.
    free = False  # Known once the card takes effect.
    echo = False  # A repeat of another play; its card vanishes afterwards.
    quiet = False  # Acting from the hand at the end of the turn; it counts as no play.
    random_target = False  # The target is drawn when the play comes up.
    fate: Fate = "discard"  # Where the card goes if it is not exhausted.

    def __init__(self, combat: Combat, card: Card, aim: Monster | None = None) -> None:
        self.combat = combat
        self.player = combat.player
        self.piles = combat.piles
        self.card = card
        self.aim = aim
        self.exhausts = card.exhaust
        self.energy = combat.player.energy

    @property
    def target(self) -> Monster:
        assert self.aim, "only a card that needs a target has one"
        return self.aim

    @property
    def magic(self) -> int:
        return self.card.magic

    @property
    def extra(self) -> int:
        return self.card.facts.extra

    @property
    def facts(self) -> CardFacts:
        return self.card.facts

    @property
    def x(self) -> int:
        return self.energy + sum(relic.extra_x() for relic in self.combat.game.relics)

    def damage(self) -> int:
        return self.combat.card_damage(self.card, self.aim)

    def damages(self) -> list[int]:
        """The damage to each of `combat.monsters`."""
        return [self.combat.card_damage(self.card, monster) for monster in self.combat.monsters]

    # Verbs

    def attack(self, times: int = 1) -> None:
        combat, target = self.combat, self.target
        damage = combat.card_damage(self.card, target)
        while times > 0:
            combat.later(target.take_hit, damage, self.player)
            times -= 1

    def attack_all(self, times: int = 1) -> None:
        damages = self.damages()
        for _ in range(times):
            self.combat.later(self.combat.hit_each, damages)

    def attack_random(self, times: int = 1) -> None:
        for _ in range(times):
            self.combat.later(self.hit_random)

    def hit_random(self) -> None:
        if target := self.combat.random_enemy():
            target.take_hit(self.combat.card_damage(self.card, target), self.player)

    def block(self) -> None:
        self.combat.later(self.player.gain_block, self.combat.card_block(self.card))

    def buff(self, kind: type[Power], amount: int = 1) -> None:
        self.combat.later(self.player.gain, kind, amount)

    def debuff(self, kind: type[Power], amount: int = 1) -> None:
        self.combat.later(self.target.suffer, kind, amount, self.player)

    def debuff_all(self, kind: type[Power], amount: int = 1) -> None:
        for monster in self.combat.monsters:
            self.combat.later(monster.suffer, kind, amount, self.player)

    def draw(self, count: int) -> None:
        self.combat.later(self.piles.draw, count)

    def gain_energy(self, amount: int) -> None:
        self.combat.later(self.player.gain_energy, amount)

    def lose_hp(self, amount: int) -> None:
        self.combat.later(self.player.lose_hp, amount, self.player)

    def channel(self, kind: type[Orb], count: int = 1) -> None:
        for _ in range(count):
            self.combat.later(self.combat.orbs.channel, kind)

    def enter(self, stance: str) -> None:
        self.combat.later(self.player.enter_stance, stance)

    def repeat(self) -> None:
        """Play this card once more, before any other that is waiting."""
        again = Play(self.combat, self.card.twin(), self.aim)
        again.auto = again.echo = True
        again.energy = self.energy
        self.piles.limbo.append(again.card)
        self.combat.plays.appendleft(again)

    # The course of a play

    def begin(self) -> None:
        combat, card = self.combat, self.card
        if self.random_target:
            self.aim = combat.random_enemy()
        if self.quiet:
            self._take_effect()
        elif combat.can_play(card, self.aim, self.auto):
            self.resolve()
        elif self.auto:
            self.fizzle()

    def fizzle(self) -> None:
        """The card leaves play as usual, having done nothing."""
        self.quiet = True
        self.piles.take(self.card)
        self.combat.later(self._finish)

    def resolve(self) -> None:
        combat, card = self.combat, self.card
        if "before_play" in combat.game.hooks:
            for listener in (*self.player.powers, *combat.monster_powers(), *combat.game.relics):
                listener.before_play(self)
        combat.played.append(card)
        combat.played_this_turn += 1
        if combat.played_this_turn >= COMBO:
            combat.combo = True
        if card.facts.target == "enemy" and (self.aim is None or self.aim.gone):
            self.piles.take(card)
        else:
            self._take_effect()

    def _take_effect(self) -> None:
        combat, card, player, quiet = self.combat, self.card, self.player, self.quiet
        hooks = _NO_HOOKS if quiet else combat.game.hooks
        self.free = free = quiet or self.auto or combat.is_free(card)
        card.play(self)
        if "on_play" in hooks:
            for listener in player.listeners():
                listener.on_play(self)
        if "on_any_played" in hooks:
            for watcher in self.piles.watchers():
                watcher.on_any_played(combat, card)
        if "on_play" in hooks:
            for power in combat.monster_powers():
                power.on_play(self)
        combat.later(self._finish)
        self.piles.take(card)
        if "on_other_played_in_hand" in hooks:
            for other in self.piles.hand:
                other.on_other_played_in_hand(combat, card)
        if "after_play_queued" in hooks:
            for power in player.powers:
                power.after_play_queued(card)
        combat.in_play = card
        if not free:
            cost = player.energy if card.cost == X_COST else card.cost_now
            if cost > 0:
                player.gain_energy(-cost)

    @outlasts_fight
    def _finish(self) -> None:
        combat, card, piles = self.combat, self.card, self.piles
        if "after_play" in combat.game.hooks and not self.quiet:
            for power in (*self.player.powers, *combat.monster_powers()):
                power.after_play(self)
        card.free_once = False
        combat.in_play = None
        if self.echo or card.type == "POWER":
            return
        if self.exhausts and not any(relic.spares_card() for relic in combat.game.relics):
            piles.exhaust(card)
        elif self.fate == "discard":
            piles.add_to_discard(card)
        elif self.fate == "hand":
            piles.to_hand(card)
        else:
            piles.to_draw_pile(card, "top" if self.fate == "top" else "random")
