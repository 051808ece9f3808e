"""Neow's blessing, which opens every run."""

from functools import partial

from spire_mcp.engine.events.base import Event, Option, event
from spire_mcp.engine.run import deck, draws
from spire_mcp.engine.run.rewards import CardReward, RewardScreen, potion_rewards

_SHORT = ("THREE_ENEMY_KILL", "TEN_PERCENT_HP_BONUS")
# A cost never comes with the blessing that would undo it.
_CLASHES = {
    "TEN_PERCENT_HP_LOSS": "TWENTY_PERCENT_HP_BONUS",
    "NO_GOLD": "TWO_FIFTY_GOLD",
    "CURSE": "REMOVE_TWO",
}
_UNCOMMON_CHANCE = 0.33


@event("Neow Event")
class Neow(Event):
    offers: tuple[tuple[str, str | None], ...]  # Blessings, each with its cost.

    def set_up(self) -> None:
        self.share_of_max_hp("max_hp")
        self["large_bonus"] = self["large_bonus_factor"] * self["max_hp"]
        self["damage"] = self.player.hp // 10 * self["damage_tenths"]
        fights = self.game.ruleset.relics["NeowsBlessing"].amount
        self.names["fights"] = "three" if fights == 3 else str(fights)  # Bots go by the label.
        if self.game.run.profile.short_neow:
            self.offers = tuple((blessing, None) for blessing in _SHORT)
            return
        rng, pages = self.game.rng.neow, self.facts.pages
        blessings = list(pages["blessings"].options)
        cards, gifts, prizes, swap = (
            blessings[:6],
            blessings[6:11],
            blessings[11:-1],
            blessings[-1:],
        )
        first, second = rng.choice(cards), rng.choice(gifts)
        cost = rng.choice(list(pages["costs"].options))
        third = rng.choice([prize for prize in prizes if prize != _CLASHES.get(cost)])
        self.offers = ((first, None), (second, None), (third, cost), (rng.choice(swap), None))

    def options(self) -> list[Option]:
        return [Option(label, "", False) for label in self.choices()]

    def choices(self) -> list[str]:
        if self.page != "blessings":
            return super().choices()
        blessings, costs = self.facts.pages["blessings"].options, self.facts.pages["costs"].options
        return [
            self.fill((f"{costs[cost].label} " if cost else "") + blessings[blessing].label)
            for blessing, cost in self.offers
        ]

    def choose(self, index: int) -> None:
        if self.page != "blessings":
            super().choose(index)
            return
        self.page = "done"
        blessing, cost = self.offers[index]
        if cost == "TEN_PERCENT_HP_LOSS":
            self.player.lose_max_hp(self["max_hp"])
        elif cost == "NO_GOLD":
            self.game.lose_gold(self.game.gold)
        elif cost == "PERCENT_DAMAGE":
            self.hurt(self["damage"])
        self._bless(blessing)
        if cost == "CURSE":
            deck.add(self.game, draws.curse(self.game))

    def _bless(self, blessing: str) -> None:
        game, pools, rng = self.game, self.game.run.relic_pools, self.game.rng.neow
        match blessing:
            case "THREE_CARDS" | "THREE_RARE_CARDS":
                self._offer_cards(colorless=False, rare=blessing == "THREE_RARE_CARDS")
            case "RANDOM_COLORLESS" | "RANDOM_COLORLESS_2":
                self._offer_cards(colorless=True, rare=blessing == "RANDOM_COLORLESS_2")
            case "ONE_RANDOM_RARE_CARD":
                deck.add(game, draws.class_card(game, "RARE", rng))
            case "REMOVE_CARD":
                self.remove_card()
            case "REMOVE_TWO":
                deck.pick(game, deck.removable(game), partial(deck.remove, game), self["removals"])
            case "UPGRADE_CARD":
                self.upgrade_card()
            case "TRANSFORM_CARD":
                deck.pick_to_transform(game, deck.removable(game), rng)
            case "TRANSFORM_TWO_CARDS":
                deck.pick_to_transform(game, deck.removable(game), rng, self["transforms"])
            case "THREE_SMALL_POTIONS":
                RewardScreen(game, potion_rewards(game, self["potions"])).open()
                draws.card_reward(game)  # The game rolls one for the screen and throws it away.
            case "RANDOM_COMMON_RELIC":
                game.obtain_relic(pools.take("COMMON"))
            case "ONE_RARE_RELIC":
                game.obtain_relic(pools.take("RARE"))
            case "THREE_ENEMY_KILL":
                game.obtain_relic("NeowsBlessing")
            case "TEN_PERCENT_HP_BONUS":
                self.player.gain_max_hp(self["max_hp"])
            case "TWENTY_PERCENT_HP_BONUS":
                self.player.gain_max_hp(self["large_bonus"])
            case "HUNDRED_GOLD":
                game.gain_gold(self["small_gold"])
            case "TWO_FIFTY_GOLD":
                game.gain_gold(self["large_gold"])
            case "BOSS_RELIC":
                game.lose_relic(game.relics[0].id)
                game.obtain_relic(pools.take("BOSS"))

    def _offer_cards(self, colorless: bool, rare: bool) -> None:
        game, rng = self.game, self.game.rng.neow
        ids: list[str] = []
        for _ in range(self["cards"]):
            uncommon = rng.chance(_UNCOMMON_CHANCE) or colorless
            rarity = "RARE" if rare else "UNCOMMON" if uncommon else "COMMON"
            if colorless:
                draws.draw_another(ids, partial(draws.colorless_card, game, rarity))
            else:
                draws.draw_another(ids, partial(draws.class_card, game, rarity, rng))
        CardReward(game, [game.new_card(id) for id in ids]).open()
