"""Compares a run with one of the game's `.run` files, floor by floor.

What a fight changes is copied from the file at the end of each floor.
"""

import copy
from collections import Counter
from typing import NamedTuple

from spire_mcp import engine
from spire_mcp.compendium.figures import potency
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.run import draws
from tests.engine.run.summary import plain

_ROOMS = {
    "MonsterRoom": "M", "MonsterRoomElite": "E", "RestRoom": "R", "TreasureRoom": "T",
    "ShopRoom": "$", "EventRoom": "?", "MonsterRoomBoss": "B",
}  # fmt: skip
_THIEVES = {"Looter", "2 Thieves", "Exordium Thugs"}
_GOLD_CARDS = {"HandOfGreed", "Wish"}


class Miss(NamedTuple):
    floor: int
    kind: str
    ours: object
    real: object


class Lost(Exception):
    """The file's choices no longer apply to the engine's run."""


class Ledger:
    def __init__(self, summary, forced_bosses=()):
        self.log = summary
        short_neow = len(summary["neow_bonuses_skipped_log"]) == 1
        profile = engine.Profile(short_neow=short_neow, forced_bosses=forced_bosses)
        self.game = engine.start(
            summary.character, summary["ascension_level"], summary.seed, summary.rng, profile
        )
        self.misses = []
        self.checks = Counter()
        self.floor = 0
        self.belt = []
        self.lost_at = None
        self._begin_floor()

    def missed_floors(self):
        lost = () if self.lost_at is None else range(self.lost_at, self.log.floors + 1)
        return {*(miss.floor for miss in self.misses), *lost}

    def check(self, kind, ours, real, vital=False):
        self.checks[kind] += 1
        if ours != real:
            self.misses.append(Miss(self.floor, kind, ours, real))
            if vital:
                raise Lost

    def _died(self):
        """Also true of a run that was given up in a fight, which the file then leaves out."""
        return self.floor == self.log.floors and self.game.in_combat and len(self.fights_left) < 2

    def _begin_floor(self):
        log, floor, run = self.log, self.floor, self.game.run
        self.fights = [fight["enemies"] for fight in log.on("damage_taken", floor)]
        self.fights_left = self.fights.copy()
        self.event = copy.deepcopy((log.on("event_choices", floor) or [{}])[-1])
        self.offers = log.offers(floor)
        self.offers_seen = []
        self.relics_seen = []
        self.potions_seen = []
        self.picks = []
        self.brews = (log.at("potion_use_per_floor", floor) or []).count("EntropicBrew")
        self.purchases = log.paired("items_purchased", "item_purchase_floors", floor)
        self.purges = log.paired("items_purged", "items_purged_floors", floor)
        self.shopped = False
        if "Fruit Juice" in (log.at("potion_use_per_floor", floor) or []):
            self.game.player.gain_max_hp(potency(STANDARD, "Fruit Juice", self.game.relics))
        self.hp_before = self.game.player.hp
        self.deck_before = Counter(card.id for card in self.game.deck)
        self.relics_before = {relic.id for relic in self.game.relics}
        if 0 < floor <= len(log["path_per_floor"]):
            self.check("room", _ROOMS.get(run.room), log.at("path_per_floor", floor), vital=True)
        if run.room == "EventRoom" and self.event:
            self.check("event", self.game.screen.facts.id, self.event["event_name"], vital=True)
            for key in ("cards_removed", "cards_transformed", "cards_upgraded", "cards_obtained"):
                self.picks += self.event.get(key, [])

    def _end_floor(self):
        log, floor, game = self.log, self.floor, self.game
        self._drink_brews(limited=False)
        for offer, pick in self.offers.items():
            self.check("cards", self.offers_seen, offer)
            if pick not in ("SKIP", "Singing Bowl"):
                game.obtain_card(game.new_card(plain(pick), "+" in pick))
        self._check_loot()
        if floor == 0:
            self.event = {"cards_obtained": log["neow_bonus_log"]["cardsObtained"]}
        self._check_event_cards()
        self._copy_belt()
        if log.at("gold_per_floor", floor) is None or self.floor >= log.floors - 1:
            return
        real = [log.at(f"{key}_per_floor", floor) for key in ("gold", "current_hp", "max_hp")]
        if not self.fights and not log.at("potion_use_per_floor", floor):
            self.check("gold and HP", [game.gold, game.player.hp, game.player.max_hp], real)
        elif _THIEVES.isdisjoint(self.fights) and _GOLD_CARDS.isdisjoint(self.deck_before):
            self.check("gold", game.gold, real[0])
        game.gold, game.player.hp, game.player.max_hp = real

    def _check_loot(self):
        log, floor, game = self.log, self.floor, self.game
        real = log.keys("relics_obtained", floor) + log.skipped("relics", floor)
        real += self.event.get("relics_obtained", [])
        real += log["neow_bonus_log"]["relicsObtained"] if floor == 0 else []
        key = log.data.get("blue_key_relic_skipped_log", {})
        real += [key["relicID"]] if key.get("floor") == floor else []
        ours = {*self.relics_seen, *(relic.id for relic in game.relics)} - self.relics_before
        for id in dict.fromkeys(real):
            self.check("relic", id if id in ours else ours, id)
        real = log.keys("potions_obtained", floor) + log.skipped("potions", floor)
        if self.fights or self.potions_seen:
            self.check("potions", sorted(self.potions_seen), sorted(real))

    def _check_event_cards(self):
        logged = (self.log.on("event_choices", self.floor) or [self.event])[-1]
        now = Counter(card.id for card in self.game.deck)
        gained = Counter(map(plain, logged.get("cards_obtained", [])))
        gained.subtract(map(plain, logged.get("cards_removed", [])))
        gained.subtract(map(plain, logged.get("cards_transformed", [])))
        if self.floor == 0:
            gained.subtract(self.log["neow_bonus_log"]["cardsTransformed"])
            gained.subtract(self.log["neow_bonus_log"]["cardsRemoved"])
        warded = self.game.relic("Omamori")
        real = {
            id: change
            for id, change in gained.items()
            if not (warded and change > 0 and self.game.new_card(id).type == "CURSE")
        }
        if real:
            self.check("event cards", {id: now[id] - self.deck_before[id] for id in real}, real)

    def _copy_belt(self):
        log, floor, belt = self.log, self.floor, self.belt
        belt += log.keys("potions_obtained", floor) + self.event.get("potions_obtained", [])
        belt += [
            id
            for id in log.paired("items_purchased", "item_purchase_floors", floor)
            if id in STANDARD.potions
        ]
        for key in ("potions_obtained_alchemize", "potions_obtained_entropic_brew"):
            belt += log.at(key, floor) or []
        for key in ("potion_use_per_floor", "potion_discard_per_floor"):
            for id in log.at(key, floor) or []:
                if id in belt:
                    belt.remove(id)
        if self.event.get("player_choice") == "Gave Potion":
            del belt[:1]
        slots = len(self.game.potions)
        self.game.potions = (belt + [None] * slots)[:slots]

    def _drink_brews(self, limited):
        for _ in range(self.brews * len(self.game.potions)):
            draws.random_potion(self.game, limited)
        self.brews = 0
