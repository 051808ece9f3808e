"""One run of the made-up game: what is saved, and the screens that can open over any room."""

import random
from dataclasses import dataclass, field

from scaffolding.spire2 import content
from scaffolding.spire2.content import CARDS, POTIONS
from scaffolding.spire2.screens import Screen, button, index_in, numbered


class Died(Exception):
    pass


@dataclass
class Run:
    character: str
    ascension: int
    acts: list  # The names of each act's rooms, in order.
    start_time: int
    seed: str
    hp: int = 70
    max_hp: int = 70
    gold: int = 150
    act: int = 1
    floor: int = 1
    path: list = field(default_factory=lambda: [3])  # The column taken in each row of this act.
    deck: list = field(default_factory=lambda: [CARDS[name] for name in content.STARTING_DECK])
    relics: list = field(default_factory=lambda: ["Warm Mitten"])
    potions: list = field(default_factory=lambda: [None, "Pepper Flask", None])
    fight: object = None
    won: bool = False

    def shuffled(self, cards):
        return random.Random(f"{self.seed} {self.floor} {cards}").sample(cards, len(cards))

    def heal(self, amount):
        self.hp = min(self.max_hp, self.hp + amount)

    def hurt(self, amount):
        self.hp = max(0, self.hp - amount)
        if not self.hp:
            raise Died

    def take_potion(self, name):
        """With no free slot, the mod still answers "ok" and nothing happens."""
        if None not in self.potions:
            return False
        self.potions[self.potions.index(None)] = name
        return True

    def player(self):
        potions = [
            content.potion(name)
            | {"slot": slot, "target_type": POTIONS[name][1]}
            | {"can_use_in_combat": POTIONS[name][2] != "never"}
            for slot, name in enumerate(self.potions)
            if name
        ]
        relics = [
            content.relic(name) | {"counter": self.floor if name == "Abacus Bead" else None}
            for name in self.relics
        ]
        return {
            "character": f"The {self.character.title()}",
            "hp": self.hp,
            "max_hp": self.max_hp,
            "block": 0,
            "gold": self.gold,
            "status": [],
            "relics": relics,
            "potions": potions,
            "max_potion_slots": len(self.potions),
        } | (self.fight.player() if self.fight else {})

    def state(self, kind, body=None, **more):
        where = {"act": self.act, "floor": self.floor, "ascension": self.ascension}
        more |= {} if body is None else {kind: body}
        return {"state_type": kind, **more, "run": where, "player": self.player()}

    def screen(self, kind, body, **actions):
        return Screen(self.state(kind, body), actions)

    def passing(self, kind, body=None, **more):
        return Screen(self.state(kind, body, **more), passing=True)

    def grid(self, kind, prompt, cards, count=1, can_close=False):
        """Returns the places of the chosen cards. The state never says which are selected."""
        chosen = []
        while True:
            full = len(chosen) == count
            preview = full and kind in ("select", "upgrade", "transform")
            body = {
                "screen_type": kind,
                "prompt": prompt,
                "cards": numbered(card.shown() for card in cards),
                "preview_showing": preview,
                "can_cancel": preview or can_close,
                "can_confirm": full,
            }
            action, index = yield self.screen(
                "card_select",
                body,
                select_card=index_in(cards),
                confirm_selection=button(full),
                cancel_selection=button(body["can_cancel"]),
            )
            if action == "confirm_selection":
                return chosen
            if action == "cancel_selection":
                if not preview:
                    return []
                chosen = []
            elif index in chosen:
                chosen.remove(index)
            elif not full:
                chosen.append(index)
                if kind == "simple_select" and len(chosen) == count:
                    return chosen

    def change_deck(self, kind, prompt, change, count=1, can_close=False):
        """`change` gives the cards that take the place of each chosen one."""
        places = [i for i, c in enumerate(self.deck) if not (kind == "upgrade" and c.upgraded)]
        chosen = yield from self.grid(
            kind, prompt, [self.deck[i] for i in places], count, can_close
        )
        for place in sorted((places[index] for index in chosen), reverse=True):
            self.deck[place : place + 1] = change(self.deck[place])
        return bool(chosen)

    def remove_card(self):
        prompt = "Pick a card to Remove."
        return (yield from self.change_deck("select", prompt, lambda card: [], can_close=True))

    def choose_card(self, names):
        body = {
            "screen_type": "choose",
            "prompt": "Choose a card.",
            "cards": numbered(CARDS[name].shown() for name in names),
            "can_skip": True,
            "preview_showing": False,
            "can_confirm": False,
            "can_cancel": True,
        }
        _, index = yield self.screen(
            "card_select", body, select_card=index_in(names), cancel_selection=button()
        )
        return [] if index is None else [CARDS[names[index]]]

    def choose_bundle(self, bundles):
        cards = [numbered(CARDS[name].shown() for name in names) for names in bundles]
        index = None
        while True:
            preview = index is not None
            body = {
                "screen_type": "bundle",
                "prompt": "Choose a bundle.",
                "bundles": numbered({"card_count": len(each), "cards": each} for each in cards),
                "preview_showing": preview,
                "preview_cards": cards[index] if preview else [],
                "can_cancel": preview,
                "can_confirm": preview,
            }
            action, chosen = yield self.screen(
                "bundle_select",
                body,
                select_bundle=index_in([] if preview else bundles),
                confirm_bundle_selection=button(preview),
                cancel_bundle_selection=button(preview),
            )
            if action == "confirm_bundle_selection":
                self.deck += [CARDS[name] for name in bundles[index]]
                return
            index = chosen

    def choose_relic(self, names):
        relics = numbered(content.relic(name) | {"rarity": "Rare"} for name in names)
        body = {"prompt": "Choose a relic.", "relics": relics, "can_skip": True}
        _, index = yield self.screen(
            "relic_select", body, select_relic=index_in(names), skip_relic_selection=button()
        )
        self.relics += [] if index is None else [names[index]]

    def rewards(self, items, closes_when_empty=False):
        """`items` are pairs of a type and what it gives. A skipped card reward stays listed."""
        while items or not closes_when_empty:
            body = {"items": numbered(_reward(*item) for item in items), "can_proceed": True}
            action, index = yield self.screen(
                "rewards", body, claim_reward=index_in(items), proceed=button()
            )
            if action == "proceed":
                return
            if (yield from self._claim(*items[index])):
                del items[index]

    def _claim(self, kind, what):
        if kind == "potion":
            return self.take_potion(what)
        if kind == "card_removal":
            return (yield from self.remove_card())
        if kind == "gold":
            self.gold += what
        elif kind == "relic":
            self.relics.append(what)
        elif kind == "special_card":
            self.deck.append(CARDS[what])
        else:
            body = {"cards": numbered(CARDS[name].shown() for name in what), "can_skip": True}
            _, index = yield self.screen(
                "card_reward",
                body,
                select_card_reward=index_in(what, "card_index"),
                skip_card_reward=button(),
            )
            if index is None:
                return False
            self.deck.append(CARDS[what[index]])
        return True


def _reward(kind, what):
    text = {
        "gold": f"{what} Gold",
        "card": "Pick a new card.",
        "special_card": f"Add {what} to your deck.",
        "card_removal": "Drop a card from your deck.",
    }.get(kind, what)
    item = {"type": kind, "description": text}
    if kind == "potion":
        item |= {
            f"potion_{key}": content.potion(what)[key] for key in ("id", "name", "description")
        }
    return item | ({"gold_amount": what} if kind == "gold" else {})
