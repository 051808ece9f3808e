"""The events of the first act."""

from spire_mcp.compendium.arithmetic import rounded
from spire_mcp.engine.events.base import Event, event
from spire_mcp.engine.game import Game
from spire_mcp.engine.run import deck


class FightEvent(Event):
    """One that may end in a hard fight, and so is kept off the first floors."""

    @classmethod
    def can_occur(cls, game: Game) -> bool:
        return game.run.floor > 6


@event("Living Wall", "Transmorgrifier", "Purifier", "Upgrade Shrine")
class DeckService(Event):
    """All that these offer is to remove, transform or upgrade a card."""


@event("Big Fish")
class BigFish(Event):
    def set_up(self) -> None:
        self["heal"] = self.player.max_hp // self["heal_divisor"]

    def banana(self) -> None:
        self.player.heal(self["heal"])

    def donut(self) -> None:
        self.player.gain_max_hp(self["max_hp"])

    def box(self) -> None:
        self.gain_random_relic(curse="Regret")


@event("The Cleric")
class Cleric(Event):
    def set_up(self) -> None:
        self.share_of_max_hp("heal")
        self.require("heal", self.game.gold >= self["heal_price"])
        self.require("purify", self.game.gold >= self["purify_price"])

    def heal(self) -> None:
        self.game.lose_gold(self["heal_price"])
        self.player.heal(self["heal"])

    def purify(self) -> None:
        if deck.removable(self.game):
            self.game.lose_gold(self["purify_price"])
            self.remove_card()


@event("Dead Adventurer")
class DeadAdventurer(FightEvent):
    def set_up(self) -> None:
        self.loot = ["gold", "nothing", "relic"]
        self.game.rng.misc.shuffle(self.loot)
        self.killer = self.game.rng.misc.choice(("3 Sentries", "Gremlin Nob", "Lagavulin Event"))
        self.names["killer"] = self.game.ruleset.encounters[self.killer].name

    def search(self) -> None:
        if self.game.rng.misc.below(100) < self["risk"]:
            self.page = "ambush"
            return
        self["risk"] += self["risk_step"]
        found = self.loot.pop(0)
        if found == "gold":
            self.game.gain_gold(self["gold"])
        elif found == "relic":
            self.gain_random_relic()
        if self.loot:
            self.page = "searching"

    def fight(self) -> None:
        pools = self.game.run.relic_pools
        gold = self.roll_gold() + (self["gold"] if "gold" in self.loot else 0)
        relics = [pools.take(pools.roll_tier())] if "relic" in self.loot else []
        self.fight_for(self.killer, gold, *relics, rank="elite")


@event("Golden Idol")
class GoldenIdol(Event):
    def set_up(self) -> None:
        self.share_of_max_hp("damage")
        self.share_of_max_hp("max_hp")
        self["max_hp"] = max(1, self["max_hp"])

    def take(self) -> None:
        self.gain_relic("Golden Idol")

    def outrun(self) -> None:
        deck.add(self.game, "Injury")

    def smash(self) -> None:
        self.hurt(self["damage"])

    def hide(self) -> None:
        self.player.lose_max_hp(self["max_hp"])


@event("Golden Wing")
class WingStatue(Event):
    def set_up(self) -> None:
        attacks = [card for card in self.game.deck if card.type == "ATTACK"]
        self.require("destroy", any(card.damage >= self["force"] for card in attacks))

    def pray(self) -> None:
        self.hurt(self["damage"])

    def destroy(self) -> None:
        self.game.gain_gold(self.roll_gold())


@event("World of Goop")
class WorldOfGoop(Event):
    def set_up(self) -> None:
        loss = self.game.rng.misc.between(self["least_loss"], self["most_loss"])
        self["loss"] = min(loss, self.game.gold)

    def gather(self) -> None:
        self.hurt(self["damage"])
        self.game.gain_gold(self["gold"])

    def abandon(self) -> None:
        self.game.lose_gold(self["loss"])


@event("Liars Game")
class Serpent(Event):
    def collect(self) -> None:
        self.game.gain_gold(self["gold"])
        deck.add(self.game, "Doubt")


@event("Mushrooms")
class Mushrooms(FightEvent):
    def set_up(self) -> None:
        self.share_of_max_hp("heal")

    def eat(self) -> None:
        self.player.heal(self["heal"])
        deck.add(self.game, "Parasite")

    def fight(self) -> None:
        self.fight_for("The Mushroom Lair", self.roll_gold(), self.unique("Odd Mushroom"))


@event("Scrap Ooze")
class ScrapOoze(Event):
    def reach(self) -> None:
        self.hurt(self["damage"])
        if self.game.rng.misc.below(100) >= 99 - self["chance"]:
            self.gain_random_relic()
        else:
            self.page = "deeper"
            self["chance"] += self["chance_step"]
            self["damage"] += self["damage_step"]


@event("Shining Light")
class ShiningLight(Event):
    def set_up(self) -> None:
        self.share_of_max_hp("damage", rounded)
        self.require("step_in", deck.upgradable(self.game))

    def step_in(self) -> None:
        self.hurt(self["damage"])
        deck.upgrade_at_random(self.game, self["cards"])
