"""A real encounter against a player who can take anything."""

from spire_mcp.engine.monsters.encounters import spawn
from tests.engine.fights import Fight

PLENTY = 9999


class Arena(Fight):
    def __init__(self, encounter, *hand, **options):
        super().__init__(hand, enemies=lambda game: spawn(game, encounter), energy=99, **options)
        self.player.hp = self.player.max_hp = PLENTY

    def hit(self, monster, damage, harm="attack"):
        self.combat.later(monster.take_hit, damage, self.player, harm)
        self.game.settle()
        return self

    def kill(self, *monsters):
        for monster in monsters:
            self.hit(monster, PLENTY, "hp_loss")
        return self

    def moves(self, turns, monster=None):
        """The names of the moves that one monster makes in the next turns."""
        monster, names = monster or self.enemy, []
        for _ in range(turns):
            names.append(monster.move.name)
            self.end_turn()
        return names

    def force(self, move, monster=None):
        """Have a monster make this move. Returns the HP that the round cost the player."""
        (monster or self.enemy).intend(move)
        return self.round_damage()

    def round_damage(self):
        before = self.player.hp
        return before - self.end_turn().player.hp

    @property
    def line_up(self):
        """Ids from left to right, in brackets for those that are gone."""
        return [f"({each.id})" if each.gone else each.id for each in self.combat.monsters]

    @property
    def all_cards(self):
        return sorted(self.hand + self.draw + self.discard + self.exhaust)
