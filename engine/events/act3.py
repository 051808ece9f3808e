"""The events of the third act, and the one that ends it."""

from spire_mcp.compendium.arithmetic import rounded
from spire_mcp.engine.card import Card
from spire_mcp.engine.events.base import Event, event
from spire_mcp.engine.game import Game
from spire_mcp.engine.run import deck, draws
from spire_mcp.engine.run.rewards import Reward


@event("Falling")
class Falling(Event):
    def set_up(self) -> None:
        self.cards: dict[str, Card] = {}
        for key in ("attack", "skill", "power"):
            cards = [c for c in self.game.deck if c.type == key.upper() and not c.bottled]
            self.require(key, cards)
            if cards:
                self.cards[key] = self.game.rng.misc.choice(cards)
                self.names[key] = self.cards[key].facts.name
        self.hidden = {"drift"} if self.cards else {"attack", "skill", "power"}

    def attack(self) -> None:
        self.game.remove_card(self.cards["attack"])

    def skill(self) -> None:
        self.game.remove_card(self.cards["skill"])

    def power(self) -> None:
        self.game.remove_card(self.cards["power"])


@event("MindBloom")
class MindBloom(Event):
    def set_up(self) -> None:
        self.either(self.game.run.floor % 50 <= 40, "rich", "healthy")

    def war(self) -> None:
        game = self.game
        bosses = list(self.game.ruleset.acts[1].bosses)
        game.rng.misc.shuffle(bosses)
        gold = self["small_prize" if game.ascension >= 13 else "prize"]
        self.fight_for(bosses[0], gold, game.run.relic_pools.take("RARE"))

    def awake(self) -> None:
        deck.upgrade(self.game.deck)
        self.gain_relic("Mark of the Bloom")

    def rich(self) -> None:
        self.game.gain_gold(self["gold"])
        deck.add(self.game, "Normality", self["curses"])

    def healthy(self) -> None:
        self.player.heal(self.player.max_hp)
        deck.add(self.game, "Doubt")


@event("The Moai Head")
class MoaiHead(Event):
    @classmethod
    def can_occur(cls, game: Game) -> bool:
        return game.player.hp_at_most(50) or game.relic("Golden Idol") is not None

    def set_up(self) -> None:
        self.share_of_max_hp("max_hp", rounded)
        self.require("offer", self.game.relic("Golden Idol"))

    def jump(self) -> None:
        self.player.lose_max_hp(self["max_hp"])
        self.player.heal(self.player.max_hp)

    def offer(self) -> None:
        self.game.lose_relic("Golden Idol")
        self.game.gain_gold(self["gold"])


@event("Mysterious Sphere")
class MysteriousSphere(Event):
    def fight(self) -> None:
        relic = self.game.run.relic_pools.take_instant("RARE")
        self.fight_for("2 Orb Walkers", self.roll_gold(), relic)


@event("SensoryStone")
class SensoryStone(Event):
    def one(self) -> None:
        self._recall(self["one"])

    def two(self) -> None:
        self.hurt(self["two_cost"])
        self._recall(self["two"])

    def three(self) -> None:
        self.hurt(self["three_cost"])
        self._recall(self["three"])

    def _recall(self, count: int) -> None:
        self.game.rng.misc.bits()  # The game draws which memory it tells of.
        offers = [draws.colorless_reward(self.game) for _ in range(count)]
        self.offer_rewards([Reward("CARD", cards=cards) for cards in offers])


@event("Tomb of Lord Red Mask")
class Tomb(Event):
    def set_up(self) -> None:
        self["purse"] = self.game.gold
        if self.game.relic("Red Mask"):
            self.hidden.add("pay")
        else:
            self.locked.add("wear")

    def wear(self) -> None:
        self.game.gain_gold(self["gold"])

    def pay(self) -> None:
        self.game.lose_gold(self.game.gold)
        self.gain_relic("Red Mask")


@event("Winding Halls")
class WindingHalls(Event):
    def set_up(self) -> None:
        for name in ("damage", "heal", "max_hp"):
            self.share_of_max_hp(name, rounded)

    def madness(self) -> None:
        self.hurt(self["damage"])
        deck.add(self.game, "Madness", self["cards"])

    def focus(self) -> None:
        self.player.heal(self["heal"])
        deck.add(self.game, "Writhe")

    def retrace(self) -> None:
        self.player.lose_max_hp(self["max_hp"])


@event("Spire Heart")
class SpireHeart(Event):
    def set_up(self) -> None:
        self.either(len(self.game.run.keys) == 3, "door", "sleep")

    def sleep(self) -> None:
        self.game.end(victory=True)

    def door(self) -> None:
        self.game.run.begin_act(4)
