"""A monster that acts out its compendium entry. Subclasses add what its notes describe."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from spire_mcp.compendium.facts.monsters import MoveFacts, Powers
from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.monsters.choosing import next_move
from spire_mcp.engine.powers import common
from spire_mcp.engine.powers import monsters as monster_powers
from spire_mcp.engine.rng import Rng

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game


_POWERS: dict[str, type[Power]] = {
    kind.id: kind
    for kind in (*vars(common).values(), *vars(monster_powers).values())
    if isinstance(kind, type) and issubclass(kind, Power) and hasattr(kind, "id")
}

ENEMIES: dict[str, type[Enemy]] = {}


class Enemy(Monster):
    """It follows the pattern in its compendium entry."""

    rolls_each_turn: ClassVar[bool] = True  # Even if unused, a roll shifts the other monsters'.
    no_roll_after: ClassVar[str] = ""  # A move after which the game picks the next at once.

    # Patterns can ask about these.
    asleep = in_pack = has_implanted = False

    spot = 0  # Where it stands from left to right, which decides a newcomer's place in the list.
    rolled_damage = 0
    chosen_at = 0  # The length of `history` when it last chose a move, and was not forced into one.

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "id" in vars(cls):
            ENEMIES[cls.id] = cls

    def __init__(self, game: Game, hp: int | None = None) -> None:
        super().__init__(game, hp)
        for move in self.facts.moves.values():
            if move.damage_roll:
                self.rolled_damage = game.rng.monster_hp.between(*move.damage_roll)

    def on_fight_start(self) -> None:
        self.give(self, self.facts.powers, self.facts.block)
        for id, span in self.facts.rolled_powers.items():
            self.give(self, {id: self.game.rng.monster_hp.between(*span)})

    def take_turn(self) -> None:
        self.perform(self.move)
        self.plan()

    # Choosing

    def figures(self, move: MoveFacts) -> dict[str, int]:
        """The damage or hits of a move that is being chosen, where the fight decides them."""
        if growth := move.growth:
            earlier = self.uses(move.name) if growth.per == "use" else len(self.history)
            steps = earlier // growth.every
            steps = steps if growth.most is None else min(steps, growth.most)
            damage = (move.damage or self.rolled_damage) + growth.damage * steps
            return {"damage": damage, "hits": move.hits + growth.hits * steps}
        return {"damage": self.rolled_damage} if move.damage_roll else {}

    def plan(self) -> None:
        if self.rolls_each_turn and self.move.name != self.no_roll_after:
            self.game.combat.later(self.roll_move)
        else:
            self.intend(next_move(self, None))

    def roll_move(self) -> None:
        self.intend(next_move(self, self.game.rng.ai.below(100)))

    def intend(self, name: str) -> None:
        self.set_move(name, self.figures(self.facts.moves[name]))
        self.chosen_at = len(self.history)

    def used(self, name: str, times: int = 1) -> bool:
        """Whether this was its latest move, that many times in a row."""
        return self.history[-times:].count(self.facts.moves[name].id) == times

    def uses(self, name: str) -> int:
        return self.history.count(self.facts.moves[name].id)

    @property
    def in_middle(self) -> bool:
        return self in self.combat.monsters[1::2]

    @property
    def has_room(self) -> bool:
        return bool(self.free_spots())

    def free_spots(self) -> list[int]:
        return []

    @property
    def ai(self) -> Rng:
        return self.game.rng.ai

    @property
    def allies(self) -> list[Monster]:
        return [monster for monster in self.combat.enemies() if monster is not self]

    # Acting

    def perform(self, move: MoveFacts) -> None:
        """Queue all that the move's entry states, apart from its note."""
        combat = self.game.combat
        if move.damage is not None:
            for _ in range(move.hits):
                combat.later(self.strike, move.damage)
        if move.gain or move.block:
            for monster in combat.enemies() if move.allies else (self,):
                self.give(monster, move.gain, move.block)
        if move.inflict:
            self.give(combat.player, move.inflict)
        if move.draw_pile or move.top_of_draw_pile or move.discard_pile:
            self._add_cards(move)

    def _add_cards(self, move: MoveFacts) -> None:
        combat = self.combat
        for id, count in move.draw_pile.items():
            combat.later(combat.piles.create_in_draw_pile, self.status(id), count)
        for id, count in move.top_of_draw_pile.items():
            combat.later(combat.piles.create_in_draw_pile, self.status(id), count, "top")
        for id, count in move.discard_pile.items():
            combat.later(combat.piles.create_in_discard, self.status(id), count)

    def strike(self, base: int) -> int:
        return self.game.player.take_hit(self.damage(base), self)

    def give(self, target: Creature, powers: Powers, block: int = 0) -> None:
        combat = self.game.combat
        for id, amount in powers.items():
            combat.later(target.suffer, _POWERS[id], 1 if amount is None else amount, self)
        if block:
            combat.later(target.gain_block, block)

    def status(self, id: str) -> Card | str:
        """The card that a move adds."""
        return id

    def interrupt(self, name: str) -> None:
        """Change moves now, and again once a roll that is already queued has had its say."""
        self.set_move(name)
        self.combat.later(self.set_move, name)

    # Joining a fight

    @property
    def left_edge(self) -> int:
        return self.spot

    def at(self, spot: int) -> Enemy:
        self.spot = spot
        return self

    def join(self, minion: bool = False) -> None:
        for relic in self.game.relics:
            relic.on_spawn(self)
        self.roll_move()
        place = sum(other.left_edge < self.left_edge for other in self.line_up())
        self.combat.monsters.insert(place, self)
        if minion:
            self.gain(monster_powers.Minion)
        self.on_fight_start()

    def line_up(self) -> list[Enemy]:
        return [monster for monster in self.combat.monsters if isinstance(monster, Enemy)]


class Protector(Enemy):
    """Its Protect gives Block to a random ally, or to itself when it is alone."""

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Protect":
            self.combat.later(self._shield_ally, move.amount)

    def _shield_ally(self, block: int) -> None:
        allies = self.allies
        (self.ai.choice(allies) if allies else self).gain_block(block)


class Summoner(Enemy):
    """Its helpers stand on set spots, and do not outlive it."""

    spots: ClassVar[tuple[int, ...]]  # In the order in which they are filled.

    def on_fight_start(self) -> None:
        super().on_fight_start()
        for ally in self.allies:
            self.combat.later(ally.gain, monster_powers.Minion)

    def free_spots(self) -> list[int]:
        taken = {monster.spot for monster in self.line_up() if monster.in_fight}
        return [spot for spot in self.spots if spot not in taken]

    def summon(self, count: int | None = None) -> None:
        for spot in self.free_spots()[:count]:
            self.combat.later(partial(self.helper().at(spot).join, minion=True))

    def helper(self) -> Enemy:
        raise NotImplementedError

    def die(self) -> None:
        super().die()
        for ally in self.allies:
            self.dismiss(ally)

    def dismiss(self, helper: Monster) -> None:
        self.combat.first(helper.die)
