"""What a deck does in an average turn, worked out from its cards' measured effects."""

from collections import defaultdict

from spire_mcp.compendium.facts.cards import UNPLAYABLE, X_COST
from spire_mcp.engine import Game
from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.search.fight.effects import X_ENERGY, Effect, card_effects
from spire_mcp.search.fight.powers import POWERS
from spire_mcp.search.fight.threats import enemy_threats
from spire_mcp.search.fight.weights import Weights, tuned_weights

_ORBS = ("Lightning", "Frost", "Dark", "Plasma")
_HEALS_ON_VICTORY = ("Burning Blood", "Black Blood")


class Rates(dict[str, list[tuple[int, float]]]):
    """A deck's figures for one fight. As a mapping, the quantities that a point of a power adds."""

    def __init__(self, game: Game, weights: Weights | None = None) -> None:
        ruleset, combat = game.ruleset, game.combat
        self.weights = weights or tuned_weights()
        self.effects = card_effects(ruleset)
        self.threats = enemy_threats(ruleset, game.ascension)
        self.vulnerable = ruleset.powers["Vulnerable"].magic / 100
        self.weak = ruleset.powers["Weakened"].magic / 100
        self.frail = ruleset.powers["Frail"].magic / 100
        self.victory_heal = sum(r.amount for r in game.relics if r.id in _HEALS_ON_VICTORY)
        self.orbs = {id: (ruleset.keywords[id].passive, ruleset.keywords[id].evoke) for id in _ORBS}
        cards = combat.piles.in_use() or game.deck
        total = _totals(cards, combat, self)
        self.size: float = max(1, len(cards) - total["powers"] / 2)
        self.mean_card = total["size"] / self.size
        energy = ruleset.basics.energy + sum(relic.extra_energy() for relic in game.relics)
        hand = ruleset.basics.draw + sum(relic.extra_draw() for relic in game.relics)

        # A pass through the deck takes as long as the scarcer of cards and energy allows.
        by_cards = max(1, (self.size - 0.8 * total["draw"]) / hand)
        by_energy = max(0.5, total["cost"] / energy)
        turns = (by_cards**3 + by_energy**3) ** (1 / 3) / 1.2
        short_of_energy = by_energy**3 / (by_cards**3 + by_energy**3)
        self.draws = 1 / by_cards  # How often each card is drawn in a turn.
        rate = self._rate = defaultdict(float, {name: n / turns for name, n in total.items()})
        self.exit_chance: float = 1 - (1 - min(1, total["exits"] / self.size)) ** hand
        self.wrath_chance: float = 1 - (1 - min(1, total["wraths"] / self.size)) ** hand
        boost = (1 + self.vulnerable * min(0.6, rate["vulnerable"] / 2)) * (1 + self.wrath_chance)
        rate["hits"] *= boost
        rate["damage"] = max(3, rate["damage"] * boost)
        self.attack: float = rate["damage"]
        self.hit: float = max(4, total["damage"] / max(1, total["hits"]))
        self.splash = rate["splash"] * boost / self.attack
        self.damage: float = self.attack + 2 * rate["poison"]
        self.block: float = rate["block"]
        self._add_orbs(game, total)

        enemies = combat.enemies()
        rate["one"], rate["enemies"] = 1, 1 + 0.6 * max(0, len(enemies) - 1)
        rate["hits_taken"] = sum(self.threats[enemy.id].hits for enemy in enemies)
        rate["lightning_splash"] *= rate["enemies"] - 1
        rate["statuses"] = total["statuses"] * self.draws + rate["junk"] + 0.1
        rate["stance_changes"] = 1.5 * (rate["wraths"] + rate["exits"]) * self.wrath_chance
        rate["damage_per_mantra"] = 0.12 * self.attack
        per_draw = max(0.45, 1 - short_of_energy) / hand
        shares = {
            "energy": max(0.3, short_of_energy) / energy,
            "draw": per_draw,
            "card": 1 / max(2, rate["cards"]),
            "exhaust": per_draw * (rate["exhausts"] + 0.1),
            "status": per_draw * rate["statuses"],
            "wrath": per_draw * rate["wraths"] * 1.5,
        }
        for source, share in shares.items():
            rate[f"damage_per_{source}"] = share * self.damage
            rate[f"block_per_{source}"] = share * self.block

    def _add_orbs(self, game: Game, total: dict[str, float]) -> None:
        """A channelled orb is evoked sooner or later. Those that are held count as they are."""
        rate, orbs = self._rate, game.combat.orbs
        if not orbs.slots:
            return
        held = [orb.id for orb in orbs.held]
        counts = {id: total[id] + held.count(id) for id in self.orbs}
        known = sum(counts.values()) or 1
        striking, frost = (counts["Lightning"] + counts["Dark"]) / known, counts["Frost"] / known
        filled = min(orbs.slots, len(held) + 1.5 * sum(rate[id] for id in self.orbs))
        evoked = rate["Lightning"] + 1.5 * rate["Dark"] + 0.6 * rate["evokes"] * striking
        self.damage += evoked * self.orbs["Lightning"][1]
        self.block += rate["Frost"] * self.orbs["Frost"][1]
        rate["damage_per_focus"] = filled * striking + evoked
        rate["block_per_focus"] = filled * frost + rate["Frost"]
        focus = sum(power.orb_bonus() for power in game.player.powers)
        use = min(1, (filled + 0.5) / (orbs.slots + 1))
        rate["damage_per_slot"] = use * striking * (self.orbs["Lightning"][0] + focus)
        rate["block_per_slot"] = use * frost * (self.orbs["Frost"][0] + focus)
        rate["lightning_splash"] = filled * striking * 3 + evoked * self.orbs["Lightning"][1]

    def __missing__(self, power: str) -> list[tuple[int, float]]:
        rows = POWERS.get(power, ())
        self[power] = [(quantity, self._rate[rate] * factor) for quantity, rate, factor in rows]
        return self[power]


def _totals(cards: list[Card], combat: Combat, rates: Rates) -> defaultdict[str, float]:
    total: defaultdict[str, float] = defaultdict(float)
    for card in cards:
        effect = rates.effects[card.id, card.upgrades, "Neutral"]
        if card.type == "POWER":
            total["powers"] += 1
        elif effect.cost == UNPLAYABLE or card.type == "STATUS":
            total["statuses"] += 1
        else:
            base = combat.scaled(card, card.damage) if card.facts.per else card.damage
            _add_card(total, card, effect, base)
            leaves_wrath = rates.effects[card.id, card.upgrades, "Wrath"].stance.id != "Wrath"
            total["exits"] += leaves_wrath
    return total


def _add_card(total: defaultdict[str, float], card: Card, effect: Effect, base: int) -> None:
    damage = effect.damage + (base - effect.base_damage) * effect.hits
    total["cards"] += 1 + effect.shivs
    total["cost"] += (X_ENERGY - 1 if card.cost == X_COST else card.cost) - effect.energy
    total["size"] += effect.size
    total["damage"] += damage
    total["hits"] += effect.hits
    total["block"] += effect.block
    total["blocks"] += effect.blocks
    total["exhausts"] += effect.exhausts + card.exhaust + effect.shivs
    total["splash"] += damage * effect.splash
    if effect.plain:
        return
    total["draw"] += effect.draw
    total["junk"] += effect.junk
    total["shivs"] += effect.shivs
    total["evokes"] += effect.evokes
    total["self_harm"] += effect.heal < 0
    total["wraths"] += effect.stance.id == "Wrath"
    for orb in effect.orbs:
        total[orb] += 1
    for id, amount in effect.inflicts:
        total["debuffs"] += 1
        if id in ("Vulnerable", "Poison"):
            total[id.lower()] += min(amount, 10)
