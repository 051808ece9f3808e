"""A learned estimate of how well a deck fights, in points (see `trials.points_for`).

It is linear in the deck's cards and relics, and quadratic in traits that are measured from the
cards' effects. A card or relic whose numbers are not the standard ones loses its own weight, so
that only its traits count. `python -m spire_mcp.search.training` fits it to simulated fights.
"""

from collections import Counter
from functools import cache
from math import log
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from spire_mcp.compendium.facts.cards import UNPLAYABLE, X_COST
from spire_mcp.compendium.ruleset import STANDARD, Ruleset, per_ruleset
from spire_mcp.search.fight.effects import card_effects
from spire_mcp.search.fight.powers import POWERS
from spire_mcp.search.fight.weights import FOLDER
from spire_mcp.search.run.loadout import Loadout

Vector = NDArray[np.float64]

# The rate of a deck that a power feeds on, and the trait that stands for that.
_FEEDS_ON = {
    "hits": "strength", "blocks": "dexterity", "damage_per_focus": "focus",
    "damage_per_slot": "slots", "exhausts": "on exhaust", "damage_per_exhaust": "on exhaust",
    "stance_changes": "on stance", "damage_per_wrath": "on stance", "shivs": "on play",
    "cards": "on play", "damage_per_energy": "energy",
}  # fmt: skip
# Each with the amount that counts as 1 in a deck of twenty cards.
TRAITS = {
    "damage": 50, "splash": 20, "hits": 6, "block": 30, "blocks": 4, "cost": 8, "energy": 3,
    "draw": 4, "exhausts": 4, "discards": 3, "junk": 2, "attacks": 5, "powers": 2.5,
    "Vulnerable": 3, "Weakened": 3, "Poison": 10, "multiplies": 1.5, "orbs": 3, "frost": 3,
    "wrath": 2, "exits": 2, "strength": 3, "dexterity": 3, "focus": 2, "slots": 2,
    "on exhaust": 1, "on stance": 1, "on play": 1, "relic energy": 1, "size": 0.4,
}  # fmt: skip
_BOSS_SHARE = 0.65  # Of all that an act asks of a deck.
_SCALES: Vector = np.array(list(TRAITS.values()))


class ActAhead(NamedTuple):
    act: int
    weight: float
    added: float  # The cards that the deck should have gained by then.
    boss: str | None = None  # If it is known.


class Learned(msgspec.Struct):
    """A weight is a pair: its value in Act 2, and what each later act adds."""

    items: dict[str, tuple[float, float]]  # By the names that `card_items` gives, and `relic ID`.
    traits: list[tuple[float, float]]
    pairs: list[list[float]]
    bosses: dict[str, list[float]]  # What each trait adds against each boss, beyond the above.
    mean_traits: list[float]
    usual_pick: list[float]  # The traits of an average chosen card, then its pair of weights.


@cache
def learned(character: str) -> Learned:
    return msgspec.json.decode((FOLDER / f"{character}.json").read_bytes(), type=Learned)


@per_ruleset
def card_traits(ruleset: Ruleset, id: str, upgrades: int) -> Vector:
    effects, facts = card_effects(ruleset), ruleset.card(id, upgrades)
    effect = effects[id, upgrades, "Neutral"]
    uses = 0.6 if facts.exhaust else 1
    traits: dict[str, float] = dict.fromkeys(TRAITS, 0) | {
        "damage": uses * effect.damage,
        "splash": uses * effect.damage * effect.splash,
        "hits": uses * effect.hits,
        "block": uses * effect.block,
        "blocks": uses * effect.blocks,
        "cost": 2 if facts.cost == X_COST else max(0, facts.cost),
        "energy": effect.energy,
        "draw": effect.draw,
        "exhausts": effect.exhausts + facts.exhaust,
        "discards": effect.discards,
        "junk": (facts.cost == UNPLAYABLE) + effect.junk / 2,
        "attacks": facts.type == "ATTACK",
        "powers": facts.type == "POWER",
        "multiplies": sum(max(0, factor) for _, factor in effect.multiplies),
        "orbs": len(effect.orbs) - effect.orbs.count("Frost"),
        "frost": effect.orbs.count("Frost"),
        "wrath": effect.stance.id == "Wrath",
        "exits": effects[id, upgrades, "Wrath"].stance.id != "Wrath",
        "slots": effect.slots,
    }
    for power, amount in effect.inflicts:
        if power in traits:
            traits[power] += min(amount, 12 if power == "Poison" else 4)
    for power, amount in effect.gains:
        for _, rate, factor in POWERS.get(power, ()):
            if trait := _FEEDS_ON.get(rate):
                size = min(abs(amount), 1.5) if trait.startswith("on ") else abs(amount)
                traits[trait] += size * np.sign(amount * factor)
    return np.array(list(traits.values()), np.float64) / _SCALES


def share(cards: float) -> float:
    """How much one card counts in a deck of this size."""
    return 24 / (cards + 4)


def deck_traits(ruleset: Ruleset, loadout: Loadout, total: Vector, cards: float) -> Vector:
    """`total` is the sum of the cards' traits."""
    traits = total * share(cards)
    traits[-2] = sum(ruleset.relics[id].energy for id, _ in loadout.relics)
    traits[-1] = log((cards + 4) / 24) / TRAITS["size"]
    return traits


def card_items(loadout: Loadout) -> Counter[str]:
    """Each card counts by its id, again with `+` if upgraded, and with `*` if it is a repeat."""
    items = Counter(card.id for card in loadout.cards)
    items.update({f"{id}*": min(count - 1, 3) for id, count in items.items() if count > 1})
    items.update(f"{card.id}+" for card in loadout.cards if card.upgrades)
    return items


class Strength:
    def __init__(self, ruleset: Ruleset, model: Learned) -> None:
        self.ruleset = ruleset
        self._items = {
            name: weights for name, weights in model.items.items() if self._is_standard(name)
        }
        self._traits, self._pairs = np.array(model.traits), np.array(model.pairs)
        self._mean, self._usual = np.array(model.mean_traits), np.array(model.usual_pick)
        # Other rules give the bosses other habits.
        self._bosses = {
            id: np.array(row) * (ruleset == STANDARD) for id, row in model.bosses.items()
        }
        # A changed relic is taken to be half way between what it was and an average one.
        relics = {name: pair for name, pair in model.items.items() if name.startswith("relic ")}
        usual_relic = float(np.median([pair[0] for pair in relics.values()] or [0]))
        for name, pair in relics.items():
            self._items.setdefault(name, ((pair[0] + usual_relic) / 2, pair[1] / 2))

    def _is_standard(self, name: str) -> bool:
        if self.ruleset == STANDARD:
            return True
        if (id := name.removeprefix("relic ")) != name:
            return self.ruleset.relics[id] == STANDARD.relics[id]
        id = name.rstrip("+*")
        return self.ruleset.cards[id] == STANDARD.cards[id]

    def points(self, loadout: Loadout, outlook: list[ActAhead]) -> float:
        """A weighted mean over the acts of `outlook`."""
        ruleset, items, none = self.ruleset, self._items, (0.0, 0.0)
        total = sum((card_traits(ruleset, *card[1:3]) for card in loadout.cards), 0 * _SCALES)
        cards = [0.0, 0.0]
        for name, count in card_items(loadout).items():
            weights = items.get(name, none)
            cards[0] += count * weights[0]
            cards[1] += count * weights[1]
        relics = [items.get(f"relic {id}", none) for id, _ in loadout.relics]
        result = 0.0
        for act, weight, added, boss in outlook:
            tilt, size = min(act, 3) - 2, len(loadout.cards) + added
            traits = deck_traits(ruleset, loadout, total + added * self._usual[:-2], size)
            traits -= self._mean
            own = cards[0] + tilt * cards[1] + added * (self._usual[-2] + tilt * self._usual[-1])
            if boss in self._bosses:
                result += weight * _BOSS_SHARE * traits @ self._bosses[boss]
            result += weight * (
                own * share(size)
                + sum(first + tilt * step for first, step in relics)
                + traits @ (self._traits[:, 0] + tilt * self._traits[:, 1] + self._pairs @ traits)
            )
        return round(float(result), 6)


@per_ruleset
def deck_strength(ruleset: Ruleset, character: str) -> Strength:
    return Strength(ruleset, learned(character))


def acts_ahead(act: int, climbed: float, ascension: int, boss: str | None = None) -> list[ActAhead]:
    """An outlook for `Strength.points`, with `climbed` the share of the act that lies behind.

    An act weighs by the chance that a run ends there, which comes sooner at a higher ascension.
    """
    risks = {1: 0.4 + 0.025 * ascension, 2: 1.0, 3: 1 - 0.03 * ascension}
    acts = [ActAhead(act, risks.get(act, 1) * (1.6 - 0.3 * climbed), 2.5 * (1 - climbed), boss)]
    acts += [
        ActAhead(later, 0.9 * risks[later], 5 * (later - act - climbed) + 2)
        for later in range(act + 1, 4)
    ]
    total = sum(each.weight for each in acts)
    return [each._replace(weight=each.weight / total) for each in acts]
