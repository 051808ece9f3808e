"""What a card in hand comes to in all, where its text gives the figure in parts."""

from msgspec.structs import replace

from spire_mcp.compendium.facts.cards import X_COST, CardFacts
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.records.observation import Combat, Observation, ShownCard


def in_all(ruleset: Ruleset, card: ShownCard, seen: Observation) -> ShownCard | None:
    """The card with its whole damage or Block, if that is in parts and the screen tells it."""
    combat = seen.combat
    if not combat or card.id not in ruleset.cards:
        return None
    if card.block is not None and card.second_block is not None and combat.stance == "Wrath":
        return replace(card, block=card.block + card.second_block, second_block=None)
    facts = ruleset.card(card.id, card.upgrades)
    if card.block is not None and facts.cost == X_COST:
        return replace(card, block=card.block * _x(ruleset, combat, seen))
    if card.damage is None or not (facts.hits or facts.hits_from or card.hits is not None):
        return None
    each_hit = card.against or (card.damage,) * len(combat.enemies)
    if facts.hits_from == "poison":
        poisoned = (any(it.id == "Poison" for it in enemy.powers) for enemy in combat.enemies)
        totals = [
            hit * (facts.hits if it else 1) for hit, it in zip(each_hit, poisoned, strict=True)
        ]
        return replace(card, block=None, against=tuple(totals))
    if "random" in facts.tags and len(set(each_hit)) > 1:
        return None  # It depends on which enemies are hit.
    hits = _hits(ruleset, facts, combat, seen) if card.hits is None else card.hits
    against = tuple(hit * hits for hit in each_hit)
    return replace(card, damage=card.damage * hits, block=None, against=against)


def _hits(ruleset: Ruleset, facts: CardFacts, combat: Combat, seen: Observation) -> int:
    match facts.hits_from:
        case "magic":
            return facts.magic
        case "energy":
            return _x(ruleset, combat, seen)
        case "hand":
            return len(combat.hand) - 1
        case "orbs":
            return len(combat.orbs)
        case "skills":
            return sum(card.type == "SKILL" for card in combat.hand)
        case "enemies":
            return sum(not enemy.down for enemy in combat.enemies)
    return facts.hits


def _x(ruleset: Ruleset, combat: Combat, seen: Observation) -> int:
    bonus = ruleset.relics["Chemical X"].amount if seen.has_relic("Chemical X") else 0
    return combat.energy + bonus
