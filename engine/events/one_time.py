"""The events that turn up once in a run, in any of several acts."""

from functools import partial

from spire_mcp.compendium.arithmetic import rounded_up
from spire_mcp.engine.card import Card
from spire_mcp.engine.events.base import Event, event
from spire_mcp.engine.game import Game
from spire_mcp.engine.run import deck, draws, travel
from spire_mcp.engine.run.rewards import RewardScreen, potion_rewards

_FACES = ("CultistMask", "FaceOfCleric", "GremlinMask", "NlothsMask", "SsserpentHead")


@event("Accursed Blacksmith")
class OminousForge(Event):
    def rummage(self) -> None:
        self.gain_relic("WarpedTongs")
        deck.add(self.game, "Pain")


@event("Bonfire Elementals")
class BonfireSpirits(Event):
    def offer(self) -> None:
        deck.pick(self.game, deck.removable(self.game), self._burn, purpose="purge")

    def _burn(self, cards: list[Card]) -> None:
        rarity = cards[0].facts.rarity
        if rarity == "CURSE":
            self.gain_relic("Spirit Poop")
        elif rarity == "RARE":
            self.player.gain_max_hp(self["max_hp"])
        if rarity in ("COMMON", "SPECIAL"):
            self.player.heal(self["heal"])
        elif rarity in ("UNCOMMON", "RARE"):
            self.player.heal(self.player.max_hp)
        deck.remove(self.game, cards)


@event("Designer")
class Designer(Event):
    acts = (2, 3)

    def set_up(self) -> None:
        game = self.game
        self.either(game.rng.misc.flip(), "upgrade_one", "upgrade_some")
        self.either(game.rng.misc.flip(), "remove_one", "transform_some")
        loose = sum(not card.bottled for card in game.deck)
        for key in ("upgrade_one", "upgrade_some"):
            self.require(key, game.gold >= self["adjust_price"] and deck.upgradable(game))
        self.require("remove_one", game.gold >= self["clean_price"] and loose)
        self.require("transform_some", game.gold >= self["clean_price"] and loose >= self["cards"])
        self.require("full_service", game.gold >= self["full_price"] and loose)

    def upgrade_one(self) -> None:
        self.game.lose_gold(self["adjust_price"])
        self.upgrade_card()

    def upgrade_some(self) -> None:
        self.game.lose_gold(self["adjust_price"])
        deck.upgrade_at_random(self.game, self["cards"])

    def remove_one(self) -> None:
        self.game.lose_gold(self["clean_price"])
        self.remove_card()

    def transform_some(self) -> None:
        game = self.game
        game.lose_gold(self["clean_price"])
        deck.pick_to_transform(game, deck.removable(game), game.rng.misc, self["cards"])

    def full_service(self) -> None:
        self.game.lose_gold(self["full_price"])
        deck.pick(self.game, deck.removable(self.game), self._remove_and_upgrade, purpose="purge")

    def _remove_and_upgrade(self, cards: list[Card]) -> None:
        deck.remove(self.game, cards)
        deck.upgrade_at_random(self.game, 1)

    def punch(self) -> None:
        self.hurt(self["damage"])


@event("Duplicator")
class Duplicator(Event):
    acts = (2, 3)

    def pray(self) -> None:
        deck.pick(self.game, self.game.deck.copy(), partial(deck.duplicate, self.game))


@event("FaceTrader")
class FaceTrader(Event):
    acts = (1, 2)

    def set_up(self) -> None:
        self["damage"] = max(1, self.player.max_hp // self["damage_divisor"])

    def touch(self) -> None:
        self.game.gain_gold(self["gold"])
        self.hurt(self["damage"])

    def trade(self) -> None:
        faces = [id for id in _FACES if not self.game.relic(id)] or ["Circlet"]
        self.game.rng.misc.shuffle(faces)
        self.game.obtain_relic(faces[0])


@event("Fountain of Cleansing")
class DivineFountain(Event):
    @classmethod
    def can_occur(cls, game: Game) -> bool:
        return bool(cls._curses(game))

    @staticmethod
    def _curses(game: Game) -> list[Card]:
        return [card for card in deck.removable(game) if card.type == "CURSE"]

    def drink(self) -> None:
        deck.remove(self.game, self._curses(self.game))


@event("Knowing Skull")
class KnowingSkull(Event):
    acts = (2,)

    @classmethod
    def can_occur(cls, game: Game) -> bool:
        return super().can_occur(game) and game.player.hp > 12

    def potion(self) -> None:
        self._pay("potion_cost")
        if self.game.can_get_potions:
            self.game.obtain_potion(draws.any_potion(self.game))

    def gold(self) -> None:
        self._pay("gold_cost")
        self.game.gain_gold(self["gold"])

    def card(self) -> None:
        self._pay("card_cost")
        deck.add(self.game, draws.shuffled_out_colorless(self.game))

    def depart(self) -> None:
        self.hurt(self["leave_cost"])

    def _pay(self, cost: str) -> None:
        self.hurt(self[cost])
        self[cost] += self["step"]


@event("Lab")
class Lab(Event):
    def search(self) -> None:
        self.game.run.phase = "COMPLETE"
        self.game.screen = RewardScreen(self.game, potion_rewards(self.game, self["potions"]))


@event("N'loth")
class Nloth(Event):
    acts = (2,)

    @classmethod
    def can_occur(cls, game: Game) -> bool:
        return super().can_occur(game) and len(game.relics) >= 2

    def set_up(self) -> None:
        self.wanted = [relic.id for relic in self.game.relics]
        self.game.rng.misc.shuffle(self.wanted)
        self.names["first"], self.names["second"] = (
            self.game.ruleset.relics[id].name for id in self.wanted[:2]
        )

    def first(self) -> None:
        self._trade(self.wanted[0])

    def second(self) -> None:
        self._trade(self.wanted[1])

    def _trade(self, id: str) -> None:
        self.game.lose_relic(id)
        self.gain_relic("Nloth's Gift")


@event("NoteForYourself")
class NoteForYourself(Event):
    def set_up(self) -> None:
        self.names["card"] = self.game.ruleset.card(*self.game.run.profile.note_card).name

    def swap(self) -> None:
        self.game.obtain_card(self.game.new_card(*self.game.run.profile.note_card))
        deck.pick(self.game, deck.removable(self.game), partial(deck.remove, self.game))


@event("SecretPortal")
class SecretPortal(Event):
    acts = (3,)

    @classmethod
    def can_occur(cls, game: Game) -> bool:
        """The real game asks for 800 seconds of play."""
        return super().can_occur(game) and game.run.floor >= game.run.profile.portal_floor

    def arrive(self) -> None:
        travel.enter_boss(self.game)


@event("The Joust")
class Joust(Event):
    acts = (2,)

    def set_up(self) -> None:
        self["murderer_percent"] = 100 - self["owner_percent"]

    def murderer(self) -> None:
        self._bet("murderer")

    def owner(self) -> None:
        self._bet("owner")

    def _bet(self, knight: str) -> None:
        self.backed = knight
        self.game.lose_gold(self["stake"])

    def settle(self) -> None:
        winner = "owner" if self.game.rng.misc.chance(self["owner_percent"] / 100) else "murderer"
        if winner == self.backed:
            self.game.gain_gold(self[f"{winner}_prize"])


@event("WeMeetAgain")
class WeMeetAgain(Event):
    def set_up(self) -> None:
        game, rng = self.game, self.game.rng.misc
        game.potions_locked = True  # Until the next floor, so that the one he wants stays.
        self.slots = [slot for slot, id in enumerate(game.potions) if id]
        self.cards = [c for c in game.deck if c.facts.rarity != "BASIC" and c.type != "CURSE"]
        self.require("potion", self.slots)
        self.require("gold", game.gold >= self["least_gold"])
        self.require("card", self.cards)
        if self.slots:
            rng.shuffle(self.slots)
            self.names["potion"] = self.game.ruleset.potions[str(game.potions[self.slots[0]])].name
        if "gold" not in self.locked:
            self["gold"] = rng.between(self["least_gold"], min(game.gold, self["most_gold"]))
        if self.cards:
            rng.shuffle(self.cards)
            self.names["card"] = self.cards[0].facts.name

    def potion(self) -> None:
        self.game.potions[self.slots[0]] = None
        self.gain_random_relic()

    def gold(self) -> None:
        self.game.lose_gold(self["gold"])
        self.gain_random_relic()

    def card(self) -> None:
        self.game.remove_card(self.cards[0])
        self.gain_random_relic()


@event("The Woman in Blue")
class WomanInBlue(Event):
    def set_up(self) -> None:
        self.share_of_max_hp("damage", rounded_up)
        self.either(self["damage"], "refuse", "leave")

    def one(self) -> None:
        self._buy(self["one"], self["one_price"])

    def two(self) -> None:
        self._buy(self["two"], self["two_price"])

    def three(self) -> None:
        self._buy(self["three"], self["three_price"])

    def refuse(self) -> None:
        self.hurt(self["damage"])

    def _buy(self, count: int, price: int) -> None:
        self.game.lose_gold(price)
        self.offer_rewards(potion_rewards(self.game, count))
