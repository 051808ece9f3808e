"""The second act's bosses and their helpers."""

from operator import attrgetter

from spire_mcp.compendium.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy, Summoner
from spire_mcp.engine.powers.monsters import Stasis


class BronzeAutomaton(Summoner):
    id = "BronzeAutomaton"
    spots = (-300, 200)
    opening = ("Spawn",)
    cycle = ("Flail", "Boost", "Flail", "Boost", "Great Beam", "Stunned")

    def choose_move(self, roll: int) -> str:
        move = super().choose_move(roll)
        return "Boost" if self.hard and move == "Stunned" else move

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Spawn":
            self.summon()

    def helper(self) -> Enemy:
        return BronzeOrb(self.game)


class BronzeOrb(Enemy):
    id = "BronzeOrb"
    hp_rolls = 2

    def choose_move(self, roll: int) -> str:
        if roll >= 25 and not self.uses("Stasis"):
            return "Stasis"
        if roll >= 70 and not self.used("Support Beam", 2):
            return "Support Beam"
        return self.unless_used("Beam", 2, "Support Beam")

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Stasis":
            self.combat.later(self._take_card)
        elif move.name == "Support Beam":
            for ally in self.allies:
                if ally.is_boss:
                    self.give(ally, {}, move.amount)

    def _take_card(self) -> None:
        piles = self.combat.piles
        candidates = piles.draw_pile or piles.discard_pile
        for rarity in ("RARE", "UNCOMMON", "COMMON"):
            if rarest := [card for card in candidates if card.facts.rarity == rarity]:
                candidates = sorted(rarest, key=attrgetter("id"))
                break
        if candidates:
            stasis = Stasis(self, 1, self)
            stasis.card = self.game.rng.card_random.choice(candidates)
            piles.take(stasis.card)
            self.receive(stasis)


class Champ(Enemy):
    id = "Champ"

    def choose_move(self, roll: int) -> str:
        return self._move_due() or self._random_move(roll)

    def _move_due(self) -> str | None:
        if self.uses("Outrage"):
            return None if self.used_lately("Execute") else "Execute"
        if self.hp < self.max_hp // 2:
            return "Outrage"
        return "Taunt" if len(self.history) % 4 == 3 else None

    def _random_move(self, roll: int) -> str:
        if not self.used("Defensive Stance"):
            if roll <= (30 if self.hard else 15) and self.uses("Defensive Stance") < 2:
                return "Defensive Stance"
            if roll <= 30 and not self.used("Gloat"):
                return "Gloat"
        if roll <= 55 and not self.used("Face Slap"):
            return "Face Slap"
        return self.unless_used("Heavy Slash", 1, "Face Slap")

    def perform(self, move: MoveFacts) -> None:
        if move.name == "Outrage":
            self.combat.later(self.lose_debuffs)
        super().perform(move)


class Collector(Summoner):
    id = "TheCollector"
    spots = (-285, -470)

    def choose_move(self, roll: int) -> str:
        if not self.history:
            return "Spawn"
        if len(self.history) == 3:
            return "Mega Debuff"
        if roll <= 25 and self.free_spots() and not self.used("Revive"):
            return "Revive"
        if roll <= 70 and not self.used("Fireball", 2):
            return "Fireball"
        return self.unless_used("Buff", 1, "Fireball")

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name in ("Spawn", "Revive"):
            self.summon()
        elif move.name == "Buff":
            self.give(self, {}, move.amount)

    def helper(self) -> Enemy:
        torch = TorchHead(self.game)
        torch.set_move("Tackle")  # The game gives it a move before its first roll.
        return torch


class TorchHead(Enemy):
    id = "TorchHead"
    hp_rolls = 2
    rolls_each_turn = False
