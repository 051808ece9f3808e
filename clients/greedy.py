"""A modest player that looks one turn ahead.

It reads figures and never names, so it plays every character, and the same under any reskin.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from msgspec.structs import replace

from spire_mcp.clients.game import GameClient
from spire_mcp.records.payloads import Card, Choice, Combat, Node, SpireObservation

HP_PER_DAMAGE = 0.6  # What dealing 1 damage is worth, in the player's own HP.
# The purposes of a selection in which the worst card should be picked.
LOSES_THE_CARD = ("remove", "transform", "discard", "set_aside", "preview")


async def pick(game: GameClient, choices: Sequence[Choice], seed: str) -> Choice:
    seen = await game.read("game://observation", SpireObservation)
    if seen.combat and seen.screen == "combat":
        return _fight(seen, seen.combat, choices)
    offered = [choice for choice in choices if choice.index is not None]
    best = max(offered, key=lambda choice: _appeal(seen, choice), default=choices[-1])
    can_leave = choices[-1].kind in ("skip", "confirm")
    return choices[-1] if can_leave and _appeal(seen, best) <= 0 else best


def _fight(seen: SpireObservation, combat: Combat, choices: Sequence[Choice]) -> Choice:
    hand = [card for card in combat.hand if card.playable]
    plans = (
        (plan, target)
        for size in range(len(hand) + 1)
        for plan in combinations(hand, size)
        if sum(_cost(card, combat) for card in plan) <= combat.energy
        for target, enemy in enumerate(combat.enemies)
        if enemy.targetable
    )
    plan, target = max(plans, key=lambda each: _worth(seen, combat, *each), default=((), 0))
    aimed = [c for c in choices if c.arguments.get("enemy_index", target) == target]
    if seen.room in ("hard_fight", "boss") or seen.hp < seen.max_hp / 3:
        for choice in aimed:
            if choice.tool == "use_potion":
                return choice
    # Cards without figures mostly strengthen those that follow, and so do costly attacks.
    for card in sorted(plan, key=lambda card: (bool(card.damage or card.defence), -card.cost)):
        for choice in aimed:
            if choice.tool == "play_card" and _figures(combat.hand[choice.index or 0]) == _figures(
                card
            ):
                return choice
    return choices[-1]


def _figures(card: Card) -> Card:
    """Cards with the same figures are interchangeable to this player."""
    return replace(card, name="", plain_name="", text="", targets=False)


def _cost(card: Card, combat: Combat) -> int:
    return combat.energy if card.cost == -1 else max(card.cost, 0)


def _worth(seen: SpireObservation, combat: Combat, plan: Sequence[Card], target: int) -> float:
    """What playing these cards at this enemy gains, counted in HP."""
    worth, incoming = 0.0, combat.incoming
    for index, enemy in enumerate(combat.enemies):
        hitting = [card for card in plan if index == target or card.all_enemies]
        damage = sum(_damage(card, combat, index) for card in hitting) - enemy.defence
        worth += HP_PER_DAMAGE * max(0, min(damage, enemy.hp))
        if 0 < enemy.hp <= damage:
            incoming -= enemy.damage * enemy.hits
            worth += 10
    lost = max(0, incoming - combat.defence - sum(card.defence for card in plan))
    unseen = sum(_side_effect(card) for card in plan)
    return worth + unseen - lost - 100 * (lost >= seen.hp) - combat.enemies[target].hp / 1000


def _damage(card: Card, combat: Combat, enemy: int) -> int:
    damage = card.against[enemy] if card.against else card.damage
    return damage * (combat.energy if card.cost == -1 else 1)


def _side_effect(card: Card) -> float:
    """A guess at what a card does beyond its figures: the less they give for its cost, the more."""
    if card.type == "lasting":
        return 8 * max(card.cost, 1)
    if card.type in ("clutter", "burden"):
        return 0.5
    if card.rarity == "basic" and card.cost == 1 and (card.damage or card.defence):
        return 0.1
    return max(1, 3.5 * card.cost + 1 - 0.5 * (card.damage + card.defence))


def _rating(card: Card) -> float:
    """Above 0 if a deck is better for it."""
    if card.type in ("clutter", "burden") or card.cost < -1:
        return -10
    figures = (card.damage * (1.5 if card.all_enemies else 1) + 1.2 * card.defence) / (
        abs(card.cost) + 0.5
    )
    if card.rarity == "basic":
        return figures / 10 - 2 + abs(card.cost - 1)
    bonus = {"uncommon": 1, "rare": 2}.get(card.rarity, 0)
    return bonus + (3 if card.type == "lasting" else figures - 3)


def _appeal(seen: SpireObservation, choice: Choice) -> float:
    """Above 0 if it beats walking away."""
    if choice.index is None:
        return 0
    option = seen.choices[choice.index]
    if option.node:
        return _route(seen, option.node)
    if option.card and choice.kind == "select":
        rating = -_rating(option.card) if seen.purpose in LOSES_THE_CARD else _rating(option.card)
        return rating if seen.up_to else rating + 100
    if option.card:
        return _rating(option.card) - len(seen.deck) / 12
    if option.kind == "rest":
        hurt = seen.hp < 0.7 * seen.max_hp
        return {"heal": 5 if hurt else 2, "item": 4, "upgrade": 3}.get(option.effect or "", 1)
    # Keys cost something, and lead to a fight that this player cannot win.
    return {"item": 20, "purge": 4, "key": 0}.get(option.kind, 1)


def _route(seen: SpireObservation, start: Node) -> float:
    """The appeal of the best path from this node, with nearer rooms counting for more."""
    rooms = {"R": 4, "T": 2, "?": 1, "M": 1, "$": seen.gold / 80 - 1}
    rooms["E"] = 12 * (seen.hp / seen.max_hp - 0.95)
    nodes = {(node.x, node.y): node for node in seen.map}

    @cache
    def best(x: int, y: int) -> float:
        if (node := nodes.get((x, y))) is None:
            return 0
        onward = max((best(child, y + 1) for child in node.children), default=0)
        return rooms.get(node.symbol, 0) + 0.9 * onward

    return 100 + best(start.x, start.y)
