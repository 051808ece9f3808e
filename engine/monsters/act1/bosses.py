"""The first act's bosses, apart from the one filed with the slimes."""

from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.engine.card import Card
from spire_mcp.engine.monsters.enemy import Enemy
from spire_mcp.engine.powers.monsters import ModeShift, SharpHide


class Guardian(Enemy):
    id = "TheGuardian"
    rolls_each_turn = False

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Twin Slam":
            threshold = (self.facts.powers[ModeShift.id] or 0) + move.amount * self.uses(move.name)
            self.combat.later(self.lose_power, SharpHide)
            self.combat.later(self.gain, ModeShift, threshold)

    def on_damaged(self, lost: int) -> None:
        shift = self.power(ModeShift)
        if shift and shift.amount > 0:
            shift.amount -= lost
            if shift.amount <= 0:
                self.combat.later(self._close_up, shift)

    def _close_up(self, shift: ModeShift) -> None:
        self.combat.later(shift.remove)
        self.combat.later(self.gain_block, shift.facts.magic)
        self.set_move("Defensive Mode")


class Hexaghost(Enemy):
    id = "Hexaghost"
    no_roll_after = "Activate"

    def figures(self, move: MoveFacts) -> dict[str, int]:
        if move.name == "Divider":
            return {"damage": self.game.player.hp // move.amount + move.extra}
        return super().figures(move)

    def perform(self, move: MoveFacts) -> None:
        super().perform(move)
        if move.name == "Inferno":
            self.combat.later(self._stoke_burns)

    def status(self, id: str) -> Card:
        return self.game.new_card(id, upgrades=1 if self.uses("Inferno") else 0)

    def _stoke_burns(self) -> None:
        piles = self.combat.piles
        for card in piles.discard_pile + piles.draw_pile:
            if card.id == "Burn":
                card.upgrade()
