"""The events of the second act."""

from functools import partial

from spire_mcp.compendium.arithmetic import rounded, rounded_up
from spire_mcp.engine.events.base import Event, event
from spire_mcp.engine.game import Game
from spire_mcp.engine.run import deck, draws, fights
from spire_mcp.engine.run.map import HEIGHT
from spire_mcp.engine.run.rewards import Reward, gold_reward

_BOOKS = ("Necronomicon", "Enchiridion", "Nilry's Codex")


@event("Addict")
class PleadingVagrant(Event):
    def set_up(self) -> None:
        self.require("pay", self.game.gold >= self["price"])

    def pay(self) -> None:
        self.game.lose_gold(self["price"])
        self.gain_random_relic()

    def rob(self) -> None:
        self.gain_random_relic(curse="Shame")


@event("Back to Basics")
class AncientWriting(Event):
    def elegance(self) -> None:
        deck.pick(self.game, deck.removable(self.game), partial(deck.remove, self.game))

    def simplicity(self) -> None:
        deck.upgrade(deck.starters(self.game))


@event("Beggar")
class OldBeggar(Event):
    def pay(self) -> None:
        self.game.lose_gold(self["price"])


@event("Colosseum")
class Colosseum(Event):
    @classmethod
    def can_occur(cls, game: Game) -> bool:
        return game.run.y > HEIGHT // 2

    def first_bout(self) -> None:
        fights.start(self.game, "Colosseum Slavers", "normal", self._resume)

    def _resume(self) -> None:
        fights.roll_potion(self.game, [])  # The game rolls for one, and never shows it.
        fights.prepare_unfought(self.game)
        self.game.screen = self

    def second_bout(self) -> None:
        pools = self.game.run.relic_pools
        relics = [Reward("RELIC", pools.take(tier)) for tier in ("RARE", "UNCOMMON")]
        self.start_fight("Colosseum Nobs", [*relics, gold_reward(self.game, self["gold"])], "elite")


@event("Cursed Tome")
class CursedTome(Event):
    def set_up(self) -> None:
        self.unread = ["first", "second", "third"]
        self["total"] = sum(self[page] for page in (*self.unread, "last"))

    def turn_page(self) -> None:
        self.hurt(self[self.unread.pop(0)])

    def take(self) -> None:
        self.hurt(self["last"])
        books = [id for id in _BOOKS if not self.game.relic(id)] or ["Circlet"]
        self.offer_rewards([Reward("RELIC", self.game.rng.misc.choice(books))])

    def stop(self) -> None:
        self.hurt(self["stop"])


@event("Drug Dealer")
class Augmenter(Event):
    def set_up(self) -> None:
        self.require("subject", len(deck.removable(self.game, bottled_too=True)) >= self["cards"])

    def jax(self) -> None:
        deck.add(self.game, "J.A.X.")

    def subject(self) -> None:
        cards = deck.removable(self.game, bottled_too=True)
        deck.pick_to_transform(self.game, cards, self.game.rng.misc, self["cards"])

    def mutagens(self) -> None:
        self.gain_relic("MutagenicStrength")


@event("Forgotten Altar")
class ForgottenAltar(Event):
    def set_up(self) -> None:
        self.share_of_max_hp("damage", rounded)
        self.require("offer", self.game.relic("Golden Idol"))

    def offer(self) -> None:
        self.game.obtain_relic(self.unique("Bloody Idol"), in_place_of="Golden Idol")

    def sacrifice(self) -> None:
        self.player.gain_max_hp(self["max_hp"])
        self.hurt(self["damage"])

    def desecrate(self) -> None:
        deck.add(self.game, "Decay")


class MaxHpBargain(Event):
    def set_up(self) -> None:
        self.share_of_max_hp("max_hp", rounded_up)
        self["max_hp"] = min(self["max_hp"], self.player.max_hp - 1)


@event("Ghosts")
class CouncilOfGhosts(MaxHpBargain):
    def accept(self) -> None:
        self.player.lose_max_hp(self["max_hp"])
        deck.add(self.game, "Ghostly", self["cards"])


@event("Vampires")
class Vampires(MaxHpBargain):
    def set_up(self) -> None:
        super().set_up()
        if not self.game.relic("Blood Vial"):
            self.hidden.add("vial")

    def accept(self) -> None:
        self.player.lose_max_hp(self["max_hp"])
        self._turn()

    def vial(self) -> None:
        self.game.lose_relic("Blood Vial")
        self._turn()

    def _turn(self) -> None:
        deck.remove(self.game, [card for card in deck.starters(self.game) if card.type == "ATTACK"])
        deck.add(self.game, "Bite", self["cards"])


@event("Masked Bandits")
class MaskedBandits(Event):
    def pay(self) -> None:
        self.game.lose_gold(self.game.gold)

    def fight(self) -> None:
        self.fight_for("Masked Bandits", self.roll_gold(), self.unique("Red Mask"))


@event("Nest")
class Nest(Event):
    def steal(self) -> None:
        self.game.gain_gold(self["gold"])

    def join(self) -> None:
        self.hurt(self["damage"])
        deck.add(self.game, "RitualDagger")


@event("The Library")
class Library(Event):
    def set_up(self) -> None:
        self.share_of_max_hp("heal", rounded)

    def read(self) -> None:
        game = self.game
        ids: list[str] = []
        for _ in range(self["cards"]):
            draws.draw_another(ids, lambda: draws.class_card(game, draws.roll_rarity(game)))
        cards = [draws.offered(game, id) for id in reversed(ids)]
        deck.pick(game, cards, partial(deck.obtain, game))

    def sleep(self) -> None:
        self.player.heal(self["heal"])


@event("The Mausoleum")
class Mausoleum(Event):
    def open_coffin(self) -> None:
        rng, chance = self.game.rng.misc, self["chance"]
        # The game's own two chances are settled by a coin flip.
        cursed = (rng.flip() or chance == 100) if chance in (50, 100) else rng.below(100) < chance
        self.gain_random_relic(curse="Writhe" if cursed else None)
