"""Relics that do their work as they are picked up."""

from functools import partial

from spire_mcp.engine.card import Card
from spire_mcp.engine.game import Game
from spire_mcp.engine.pickers import Picked, Purpose
from spire_mcp.engine.relic import Relic, relic
from spire_mcp.engine.run import deck, draws
from spire_mcp.engine.run.relic_pools import BOTTLES
from spire_mcp.engine.run.rewards import (
    Reward,
    RewardScreen,
    card_reward,
    gold_reward,
    potion_rewards,
)


@relic("Strawberry", "Pear", "Mango")
class Fruit(Relic):
    def on_pickup(self) -> None:
        self.player.gain_max_hp(self.amount)


@relic("Lee's Waffle")
class Waffle(Relic):
    def on_pickup(self) -> None:
        self.player.gain_max_hp(self.amount)
        self.player.heal(self.player.max_hp)


@relic("Old Coin")
class OldCoin(Relic):
    def on_pickup(self) -> None:
        self.game.gain_gold(self.amount)


@relic("Potion Belt")
class PotionBelt(Relic):
    def on_pickup(self) -> None:
        self.game.potions += [None] * self.amount


@relic("PrismaticShard")
class PrismaticShard(Relic):
    def on_pickup(self) -> None:
        self.game.orb_slots = self.game.orb_slots or 1


@relic("Matryoshka", "NlothsMask", "WingedGreaves")
class Charged(Relic):
    """Chests and the map spend the charges."""

    def on_pickup(self) -> None:
        self.counter = self.amount


@relic("Tiny Chest")
class TinyChest(Relic):
    def on_pickup(self) -> None:
        self.counter = 0


@relic("Circlet")
class Circlet(Relic):
    def on_pickup(self) -> None:
        self.counter = 1


@relic("War Paint")
class WarPaint(Relic):
    def on_pickup(self) -> None:
        deck.upgrade_at_random(self.game, self.amount, "SKILL")


@relic("Whetstone")
class Whetstone(Relic):
    def on_pickup(self) -> None:
        deck.upgrade_at_random(self.game, self.amount, "ATTACK")


def _hold_room(
    game: Game, cards: list[Card], then: Picked, count: int = 1, purpose: Purpose | None = None
) -> None:
    """A pick during which the game counts the room as unfinished."""
    if cards:
        game.run.phase = "INCOMPLETE"
        deck.pick(game, cards, partial(_release_room, game, then), count, purpose)


def _release_room(game: Game, then: Picked, cards: list[Card]) -> None:
    game.run.phase = "COMPLETE"
    then(cards)


@relic(*BOTTLES)
class Bottle(Relic):
    def on_pickup(self) -> None:
        cards = [card for card in reversed(self.game.deck) if card.type == BOTTLES[self.id]]
        _hold_room(self.game, cards, self._bottle)

    def _bottle(self, cards: list[Card]) -> None:
        cards[0].bottled = self.id


@relic("DollysMirror")
class DollysMirror(Relic):
    def on_pickup(self) -> None:
        _hold_room(self.game, self.game.deck.copy(), partial(deck.duplicate, self.game))


@relic("Astrolabe")
class Astrolabe(Relic):
    def on_pickup(self) -> None:
        game, cards = self.game, deck.removable(self.game, bottled_too=True)
        then = partial(deck.transform, game, game.rng.misc, upgraded=True)
        if len(cards) <= self.amount:
            then(cards)
        else:
            deck.pick(game, cards, then, self.amount)


@relic("Empty Cage")
class EmptyCage(Relic):
    def on_pickup(self) -> None:
        game, cards = self.game, deck.removable(self.game, bottled_too=True)
        if len(cards) <= self.amount:
            deck.remove(game, cards)
        else:
            _hold_room(game, cards, partial(deck.remove, game), self.amount, "purge")


@relic("Pandora's Box")
class PandorasBox(Relic):
    def on_pickup(self) -> None:
        game, starters = self.game, deck.starters(self.game)
        deck.remove(game, starters)
        pool = game.ruleset.class_cards(game.character, game.locked)
        cards = [draws.offered(game, game.rng.card_random.choice(pool)) for _ in starters]
        if cards:
            deck.Handover(game, cards[::-1], partial(deck.obtain, game)).open()


@relic("Calling Bell")
class CallingBell(Relic):
    def on_pickup(self) -> None:
        deck.Handover(self.game, [self.game.new_card("CurseOfTheBell")], self._ring).open()

    def _ring(self, curse: list[Card]) -> None:
        game = self.game
        deck.obtain(game, curse)
        draws.card_reward(game)  # The game rolls one for the screen and throws it away.
        ids = [game.run.relic_pools.take_instant(tier) for tier in ("COMMON", "UNCOMMON", "RARE")]
        RewardScreen(game, [Reward("RELIC", id) for id in ids]).open()


@relic("Tiny House")
class TinyHouse(Relic):
    def on_pickup(self) -> None:
        game = self.game
        deck.upgrade_at_random(game, 1)
        self.player.gain_max_hp(self.amount)
        potion = Reward("POTION", draws.any_potion(game, game.rng.misc))
        RewardScreen(game, [gold_reward(game, self.facts.extra), potion, card_reward(game)]).open()


@relic("Orrery")
class Orrery(Relic):
    def on_pickup(self) -> None:
        RewardScreen(self.game, [card_reward(self.game) for _ in range(self.amount)]).open()


@relic("Cauldron")
class Cauldron(Relic):
    def on_pickup(self) -> None:
        RewardScreen(self.game, potion_rewards(self.game, self.amount)).open()
        draws.card_reward(self.game)  # The game rolls one for the screen and throws it away.
