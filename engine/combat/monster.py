"""What every monster has: rolled HP, a next move, and the ways to leave a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from spire_mcp.compendium import figures
from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.listener import DamageType
from spire_mcp.engine.combat.queue import outlasts_fight

if TYPE_CHECKING:
    from spire_mcp.engine.combat.loop import Combat
    from spire_mcp.engine.game import Game

OVERKILL = 99


class Monster(Creature):
    id: ClassVar[str]
    hp_rolls: ClassVar[int] = 1  # The game rolls some monsters' HP twice, and a few not at all.
    move: MoveFacts  # The next one; set when the fight starts.
    history: tuple[int, ...] = ()  # Ids of the moves chosen so far, the next one last.

    half_dead = False  # Down, but it will rise: `gone` yet `in_fight`.
    dead = False
    escaped = False
    minion = False

    def __init__(self, game: Game, hp: int | None = None) -> None:
        self.facts = game.ruleset.monsters(game.ascension)[self.id]
        if hp is None:
            hp = self.facts.hp[0]
            for _ in range(self.hp_rolls):
                hp = game.rng.monster_hp.between(*self.facts.hp)
        super().__init__(game, hp)
        self.in_fight = True

    @property
    def combat(self) -> Combat:
        return self.game.combat

    @property
    def is_boss(self) -> bool:
        return self.facts.kind == "boss"

    @property
    def slain(self) -> bool:
        """Whether the blow that it has just taken counts as fatal."""
        return self.dead and not self.minion

    # Each kind of monster supplies these

    def roll_move(self) -> None:
        raise NotImplementedError

    def on_fight_start(self) -> None: ...

    def take_turn(self) -> None:
        """Queue the move's effects, and see to the next move."""

    def on_damaged(self, lost: int) -> None:
        """After a hit that costs it HP but leaves it alive."""

    # Moves

    def set_move(self, name: str, numbers: dict[str, int] | None = None) -> None:
        """`numbers` replace the damage or hits of a move for which the fight decides them."""
        move = self.facts.moves[name]
        self.move = replace(move, **numbers) if numbers else move
        self.history += (move.id,)

    def damage(self, base: int) -> int:
        """What an attack of this size comes to against the player."""
        ruleset, player, relics = self.game.ruleset, self.game.player, self.game.relics
        damage = figures.enemy_damage(ruleset, base, self.powers, relics)
        factor = player.stance.damage_received
        return figures.damage_to_player(ruleset, damage, factor, player.powers, relics)

    # Harm

    @outlasts_fight
    def take_hit(self, amount: int, source: Creature | None, harm: DamageType = "attack") -> int:
        if self.gone:
            return 0
        game = self.game
        if game.observer:
            game.notify("pre_damage", self)
        lost = Creature.take_hit(self, amount, source, harm)
        if game.observer:
            game.notify("post_damage", self)
        if not self.hp:
            self.die()
        elif lost:
            self.on_damaged(lost)
        return lost

    def _wound(self, amount: int, source: Creature | None, harm: DamageType) -> int:
        if amount >= OVERKILL:
            self.combat.overkill = True
        return Creature._wound(self, amount, source, harm)

    def _on_block_broken(self) -> None:
        for relic in self.game.relics:
            relic.on_block_broken(self)

    @outlasts_fight
    def heal(self, amount: int) -> None:
        if not self.dead:
            super().heal(amount)

    def die(self) -> None:
        if not self.dead:
            self.perish()

    def perish(self, announced: bool = True) -> None:
        """Leave the fight dead, whatever `die` would make of it."""
        self.game.report(self, "hp", -self.hp)
        self.hp = self.block = 0
        self.dead = self.gone = True
        self.in_fight = self.half_dead = False
        if announced:
            self.announce_death()
        self.powers = []
        self.combat.check_won()

    def fall(self) -> None:
        """Go down, but stay in the fight."""
        self.half_dead = self.gone = True
        self.announce_death()

    def rise(self, hp: int) -> None:
        self.game.report(self, "hp", hp - self.hp)
        self.half_dead = self.gone = False
        self.hp = hp

    def announce_death(self) -> None:
        for power in self.powers:
            power.on_death()
        for relic in self.game.relics:
            relic.on_monster_death(self)

    def escape(self) -> None:
        self.escaped = self.gone = True
        self.in_fight = False
        self.combat.check_won()
