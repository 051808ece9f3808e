"""The second act's bosses and their helpers."""

from operator import attrgetter

from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.engine.monsters.enemy import Enemy, Summoner
from spire_mcp.engine.powers.monsters import Stasis


class BronzeAutomaton(Summoner):
    id = "BronzeAutomaton"
    spots = (-300, 200)

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Spawn":
            self.summon(move.amount)

    def helper(self) -> Enemy:
        return BronzeOrb(self.game)


class BronzeOrb(Enemy):
    id = "BronzeOrb"
    hp_rolls = 2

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

    def perform(self, move: MoveFacts) -> None:
        if move.name == "Outrage":
            self.combat.later(self.lose_debuffs)
        super().perform(move)


class Collector(Summoner):
    id = "TheCollector"
    spots = (-285, -470)

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name in ("Spawn", "Revive"):
            self.summon(move.amount or None)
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
