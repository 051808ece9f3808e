"""Makes the choices that one of the game's `.run` files records, skipping the fights."""

from collections import Counter
from functools import cache

from spire_mcp import engine
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.run import deck, draws
from tests.engine.run.event_choices import event_choice
from tests.engine.run.ledger import Ledger, Lost
from tests.engine.run.play import choose, win
from tests.engine.run.summary import card_key, plain

_CAMP = {"PURGE": "toke"}
_MOST_UNLOGGED_DRAWS = 40


class Follower(Ledger):
    """Each kind of screen has the method of its name."""

    def follow(self):
        try:
            while not self.game.over:
                if self.game.run.floor != self.floor:
                    self.floor = self.game.run.floor
                    self._begin_floor()
                if self._died():
                    self._check_encounter()
                    break
                screen = self.game.screen
                getattr(self, "_fight" if self.game.in_combat else f"_{screen.type.lower()}")(
                    screen
                )
            self.check("last floor", self.game.run.floor, self.log.floors, vital=True)
        except Lost:
            self.lost_at = self.floor
        return self

    def _map(self, screen):
        self._end_floor()
        run, symbols = self.game.run, self.log.symbols
        if screen.boss_available:
            choose(self.game, 0)
            return
        key_floor = self.log.data.get("green_key_taken_log")

        @cache
        def flights(node, floor):
            """The fewest jumps off the paths that fit the rooms from here to the boss."""
            if symbols[floor - 1] != node.symbol or (
                floor == key_floor and node != run.map.burning
            ):
                return 99
            if node.y + 1 == len(run.map.rows) or floor == len(symbols):
                return 0
            above = run.map.rows[node.y + 1]
            return min(flights(up, floor + 1) + (up.x not in node.children) for up in above)

        costs = [
            flights(node, run.floor + 1) + (not screen.leads_to(node)) for node in screen.next_nodes
        ]
        self.check("map", min(costs) <= 3, True, vital=True)
        choose(self.game, costs.index(min(costs)))

    def _check_encounter(self):
        if not self.fights_left and self.floor == self.log.floors:
            return
        real = self.fights_left.pop(0) if self.fights_left else None
        ours = self.game.run.encounter.removesuffix(" Event")
        if self.event.get("event_name") == "MindBloom" and ours in STANDARD.acts[1].bosses:
            ours = "Mind Bloom Boss Battle"
        self.check("encounter", ours, real)

    def _fight(self, screen):
        game, log, floor = self.game, self.log, self.floor
        self._check_encounter()
        for _ in log.at("potions_obtained_alchemize", floor) or []:
            draws.random_potion(game, limited=True)
        for id in log.at("lesson_learned_per_floor", floor) or []:
            game.rng.misc.bits()
            deck.upgrade([card for card in deck.upgradable(game) if card.id == plain(id)][:1])
        if self.brews and self._brewed_in_fight():
            self._drink_brews(limited=True)
        game.combat.fled = "SmokeBomb" in (log.at("potion_use_per_floor", floor) or [])
        if any(card.id == "ForeignInfluence" for card in game.deck):
            self._skip_unlogged_card_draws()
        win(game)

    def _skip_unlogged_card_draws(self):
        """Foreign Influence draws from the stream of card rewards. Files do not count its plays."""
        stream = self.game.rng.card
        for draws_made in (0, *range(3, _MOST_UNLOGGED_DRAWS)):
            trial = self.game.copy()
            trial.rng.card.skip_to(stream.counter + draws_made)
            offer = tuple(sorted(card.id for card in draws.card_reward(trial)))
            if any(offer == tuple(sorted(map(plain, real))) for real in self.offers):
                stream.skip_to(stream.counter + draws_made)
                return

    def _brewed_in_fight(self):
        made = self.log.at("potions_obtained_entropic_brew", self.floor)
        if not made or self.log.at("potions_obtained_alchemize", self.floor):
            return True
        return draws.random_potion(self.game.copy(), limited=True) == made[0]

    def _event(self, screen):
        if screen.page == "blessings":
            self._neow(screen)
            return
        hp_lost = self.hp_before - self.game.player.hp
        choose(self.game, event_choice(screen, self.event, self.fights, hp_lost))

    def _neow(self, screen):
        log = self.log
        offers = [(blessing, cost or "NONE") for blessing, cost in screen.offers]
        real = (log["neow_bonus"], log["neow_cost"])
        skipped = zip(log["neow_bonuses_skipped_log"], log["neow_costs_skipped_log"], strict=True)
        self.check("Neow", sorted(offers), sorted([real, *skipped]), vital=True)
        for key in ("cardsRemoved", "cardsTransformed", "cardsUpgraded"):
            self.picks += log["neow_bonus_log"][key]
        choose(self.game, offers.index(real))

    def _grid(self, screen):
        if not screen.choices():
            self.game.step(engine.Proceed())
            return
        free = [
            (index, card) for index, card in enumerate(screen.cards) if card not in screen.selected
        ]
        if (offer := _offer(screen.cards)) in self.offers:
            self.check("cards", offer, offer)
            del self.offers[offer]
        if self.picks:
            pick = self.picks.pop(0)
            fits = [index for index, card in free if card_key(card) == pick]
            fits += [index for index, card in free if card.id == plain(pick)]
            if not fits:
                self.check("pick", None, pick)
        else:
            fits = self._unlogged_pick(screen, free)
        choose(self.game, fits[0] if fits else free[0][0])

    def _unlogged_pick(self, screen, free):
        """Files do not say what a relic was used on, but the final deck gives it away."""
        relic = self.game.relics[-1].id
        if relic.startswith("Bottled"):
            name = plain(self.log.data.get("relic_stats", {}).get(relic) or "")
            return [index for index, card in free if name in (card.id, card.facts.name.rstrip("+"))]
        surplus = Counter(card.id for _, card in free)
        surplus.subtract(self.log.cards_accounted_for(self.floor))
        sign = -1 if relic == "DollysMirror" else 1
        return [index for index, card in free if sign * surplus[card.id] > 0]

    def _combat_reward(self, screen):
        game, log, floor = self.game, self.log, self.floor
        self.relics_seen += [reward.id for reward in screen.rewards if reward.kind == "RELIC"]
        blue = log.data.get("blue_key_relic_skipped_log", {}).get("floor") == floor
        on_screen = [_offer(reward.cards) for reward in screen.rewards]
        next_offer = next((offer for offer in self.offers if offer in on_screen), None)
        for index, reward in enumerate(screen.rewards):
            if reward.kind == "POTION":
                self.potions_seen.append(reward.id)
                screen.drop(reward)
                return
            wanted = {
                "RELIC": reward.id not in log.skipped("relics", floor)
                and not (blue and reward.link),
                "CARD": on_screen[index] == next_offer,
                "SAPPHIRE_KEY": blue,
                "EMERALD_KEY": log.data.get("green_key_taken_log") == floor,
            }
            if wanted.get(reward.kind, True):
                choose(game, index)
                return
        self.offers_seen += [_offer(reward.cards) for reward in screen.rewards if reward.cards]
        if game.run.room == "ShopRoom":
            game.step(engine.Cancel())
        else:
            self._proceed(screen)

    def _card_reward(self, screen):
        offer = _offer(screen.cards)
        self.offers_seen.append(offer)
        if offer in self.offers:
            self.check("cards", offer, offer)
        pick = self.offers.pop(offer, "SKIP")
        if pick == "SKIP":
            self.game.step(engine.Cancel())
        else:
            keys = [card_key(card) for card in screen.cards]
            choose(self.game, [*keys, "Singing Bowl"].index(pick))

    def _rest(self, screen):
        choice = self.log.on("campfire_choices", self.floor)
        if not screen.options or not choice:
            self.game.run.leave_room()
            return
        option = _CAMP.get(choice[0]["key"], choice[0]["key"].lower())
        self.check(
            "rest", option if option in screen.options else screen.options, option, vital=True
        )
        self.picks = [choice[0]["data"]] if option in ("smith", "toke") else []
        choose(self.game, option)

    def _chest(self, screen):
        log, floor = self.log, self.floor
        opened = (
            screen.name == "BossChest"
            or log.on("relics_obtained", floor)
            or log.on("rewards_skipped", floor)
            or log.data.get("blue_key_relic_skipped_log", {}).get("floor") == floor
            or self.game.relic("NlothsMask")
        )
        if opened and not screen.is_open and not self.relics_seen:
            choose(self.game, "open")
        else:
            self._proceed(screen)

    def _boss_reward(self, screen):
        real = self.log["boss_relics"][self.game.run.act - 1]
        pick = [real["picked"]] if "picked" in real else []
        self.relics_seen += screen.relics
        self.check(
            "boss relics", sorted(screen.relics), sorted(real["not_picked"] + pick), vital=True
        )
        self.game.step(engine.Choose(screen.relics.index(pick[0])) if pick else engine.Cancel())

    def _shop_room(self, screen):
        if self.shopped:
            self._proceed(screen)
        else:
            self.shopped = True
            choose(self.game, "shop")

    def _shop_screen(self, screen):
        game = self.game
        game.potions = [None] * len(game.potions)
        if self.purchases:
            wanted = self.purchases.pop(0)
            items = [item for item in screen.stock if item.id == plain(wanted)]
            self.check("shop", wanted if items else [item.id for item in screen.stock], wanted)
            if items:
                self._buy(screen, items[0].name, items[0].price)
            elif plain(wanted) in STANDARD.cards:  # From The Courier's unseeded restock.
                draws.roll_rarity(game)
                game.obtain_card(game.new_card(plain(wanted), "+" in wanted))
        elif self.purges:
            self.picks = [self.purges.pop()]
            self._buy(screen, "purge", screen.removal_price)
        else:
            for real in self.log.on("shop_contents", self.floor)[-1:]:
                self._check_stock(screen, real)
            game.step(engine.Cancel())

    def _buy(self, screen, name, price):
        if price > self.game.gold:
            self.check("price", price, self.game.gold)
            self.game.gold = price
        choose(self.game, name)

    def _check_stock(self, screen, real):
        for kind in ("card", "relic", "potion"):
            ours = [card_key(i.card) if i.card else i.id for i in screen.stock if i.kind == kind]
            self.check("shop", ours, real[f"{kind}s"])

    def _complete(self, screen):
        self._proceed(screen)

    def _proceed(self, screen):
        if self.game.run.room == "MonsterRoomBoss":
            self._end_floor()
        self.game.step(engine.Proceed())


def _offer(cards):
    return tuple(sorted(map(card_key, cards)))
