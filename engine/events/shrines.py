"""The shrines that do more than change a card."""

from spire_mcp.compendium.facts.events import HARD_ASCENSION
from spire_mcp.engine.card import Card
from spire_mcp.engine.events.base import Event, event
from spire_mcp.engine.run import deck, draws
from spire_mcp.engine.run.rewards import Reward

_BOARD_COLUMNS, _BOARD_ROWS = 4, 3


@event("Golden Shrine")
class GoldenShrine(Event):
    def pray(self) -> None:
        self.game.gain_gold(self["gold"])

    def desecrate(self) -> None:
        self.game.gain_gold(self["loot"])
        deck.add(self.game, "Regret")


@event("Wheel of Change")
class WheelOfChange(Event):
    def set_up(self) -> None:
        self["gold"] = self["gold_per_act"] * self.game.run.act
        self.share_of_max_hp("damage")

    def choices(self) -> list[str]:
        return ["spin"] if self.page == "wheel" else super().choices()

    def choose(self, index: int) -> None:
        if self.page != "wheel":
            super().choose(index)
            return
        prizes = ("gold", "relic", "heal", "curse", "removal", "wound")
        self.page = self.game.rng.misc.choice(prizes)
        if self.page == "gold":
            self.game.gain_gold(self["gold"])

    def relic(self) -> None:
        self.offer_rewards([Reward("RELIC", self.game.run.relic_pools.take_instant())])

    def heal(self) -> None:
        self.player.heal(self.player.max_hp)

    def curse(self) -> None:
        deck.add(self.game, "Decay")

    def wound(self) -> None:
        self.hurt(self["damage"])


@event("Match and Keep!")
class MatchAndKeep(Event):
    """The choices are the cards left on the board, the one that is face up included."""

    face_up: int | None = None
    last_flip: tuple[int, str] | None = None  # A position, and the name of its card.

    def set_up(self) -> None:
        game = self.game
        ids = [draws.class_card(game, rarity) for rarity in ("RARE", "UNCOMMON", "COMMON")]
        hard = game.ascension >= HARD_ASCENSION
        ids.append(draws.curse(game) if hard else draws.shuffled_out_colorless(game))
        ids += [draws.curse(game), self.game.ruleset.characters[game.character].signature_card]
        ids *= 2
        game.rng.misc.shuffle(ids)
        # The game deals along the diagonals.
        dealt = {
            n % _BOARD_ROWS * _BOARD_COLUMNS + n % _BOARD_COLUMNS: id for n, id in enumerate(ids)
        }
        self.board: dict[int, Card] = {at: draws.offered(game, dealt[at]) for at in sorted(dealt)}
        self.seen: set[int] = set()

    def choices(self) -> list[str]:
        if self.page != "board":
            return super().choices()
        return [
            card.facts.name if position == self.face_up else f"card{position}"
            for position, card in self.board.items()
        ]

    def can_choose(self, index: int) -> bool:
        return self.page != "board" or list(self.board)[index] != self.face_up

    def choose(self, index: int) -> None:
        if self.page != "board":
            super().choose(index)
            return
        position = list(self.board)[index]
        card = self.board[position]
        self.seen.add(position)
        self.last_flip = (position, card.facts.name)
        if self.face_up is None:
            self.face_up = position
            return
        if self.board[self.face_up].id == card.id:
            del self.board[self.face_up], self.board[position]
            self.game.obtain_card(card)
        self.face_up = None
        self["tries"] -= 1
        if not self["tries"]:
            self.page = "done"
