"""What every monster has: rolled HP, a next move, and the ways to leave a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from spire_mcp.compendium.monsters import MoveFacts, monsters
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.listener import Harm
from spire_mcp.engine.combat.queue import outlasts_fight

if TYPE_CHECKING:
    from spire_mcp.engine.combat.loop import Combat
    from spire_mcp.engine.game import Game

OVERKILL = 99


class Monster(Creature):
    id: ClassVar[str]
    move: MoveFacts  # The next one; set when the fight starts.

    half_dead = False  # Down, but it will rise: `gone` yet `in_fight`.
    dead = False
    escaped = False

    def __init__(self, game: Game) -> None:
        self.facts = monsters(game.ascension)[self.id]
        super().__init__(game, game.rng.monster_hp.between(*self.facts.hp))
        self.history: list[int] = []  # Ids of the moves chosen so far, the next one last.
        self.in_fight = True

    @property
    def combat(self) -> Combat:
        return self.game.combat

    @property
    def is_boss(self) -> bool:
        return self.facts.kind == "boss"

    # Each kind of monster supplies these

    def choose_move(self, roll: int) -> str:
        """The name of the next move, given a roll from 0 to 99."""
        return next(iter(self.facts.moves))

    def on_fight_start(self) -> None: ...

    def take_turn(self) -> None:
        """Queue the move's effects, and the choice of the next move."""
        if self.move.damage is not None:
            for _ in range(self.move.hits):
                self.combat.later(self.game.player.take_hit, self.damage(self.move.damage), self)
        self.combat.later(self.roll_move)

    def on_damaged(self) -> None:
        """After any hit that leaves it alive."""

    # Moves

    def roll_move(self) -> None:
        self.set_move(self.choose_move(self.game.rng.ai.below(100)))

    def set_move(self, name: str) -> None:
        self.move = self.facts.moves[name]
        self.history.append(self.move.id)

    def damage(self, base: int) -> int:
        """What an attack of this size comes to against the player."""
        damage: float = base
        for power in self.powers:
            damage = power.damage_given(damage, None)
        player = self.game.player
        return player.damage_after_powers(damage, player.stance.damage_received)

    # Harm

    @outlasts_fight
    def take_hit(self, amount: int, source: Creature | None, harm: Harm = "attack") -> int:
        if self.gone:
            return 0
        self.game.notify("pre_damage", self)
        lost = super().take_hit(amount, source, harm)
        self.game.notify("post_damage", self)
        if self.hp:
            self.on_damaged()
        else:
            self.die()
        return lost

    def _wound(self, amount: int, source: Creature | None, harm: Harm) -> int:
        self.combat.overkill |= amount >= OVERKILL
        return super()._wound(amount, source, harm)

    def _on_block_broken(self) -> None:
        for relic in self.game.relics:
            relic.on_block_broken(self)

    @outlasts_fight
    def heal(self, amount: int) -> None:
        if not self.dead:
            super().heal(amount)

    def die(self) -> None:
        if self.dead:
            return
        self.hp = self.block = 0
        self.dead = self.gone = True
        self.in_fight = False
        self.announce_death()
        self.powers = []
        self.combat.check_won()

    def announce_death(self) -> None:
        for power in self.powers:
            power.on_death()
        for relic in self.game.relics:
            relic.on_monster_death(self)

    def escape(self) -> None:
        self.escaped = self.gone = True
        self.in_fight = False
        self.combat.check_won()
