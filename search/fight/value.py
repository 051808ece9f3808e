"""What a position in a fight is worth, in HP."""

from math import exp

from spire_mcp.engine import Game
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.search.fight.race import run_race
from spire_mcp.search.fight.rates import Rates

DEATH = 60.0  # What dying costs beyond the HP that was lost.
MAX_HP = 1.5
GOLD = 0.1
UPGRADE = 6.0
CURSE = 12.0
FLEEING = 20.0  # The rewards that are given up.
_POTIONS = {"COMMON": 12.0, "UNCOMMON": 13.0, "RARE": 15.0}
# Potions whose effect lasts do most in a boss's long fight, and some do little in any.
_LASTING_POTIONS = ("Strength Potion", "Dexterity Potion", "FocusPotion", "CultistPotion",
                    "HeartOfIron", "PowerPotion", "LiquidBronze", "PotionOfCapacity")  # fmt: skip
_SLIGHT_POTIONS = ("SmokeBomb", "ElixirPotion", "Ancient Potion", "BlessingOfTheForge",
                   "Explosive Potion", "StancePotion")  # fmt: skip


def position_value(game: Game, rates: Rates, turn_over: bool = False) -> float:
    """The HP that the player should end the fight with, plus the worth of lasting gains.

    The position is the start of a turn, with the hand counted as an average one. With `turn_over`
    it is the middle of a turn, valued roughly as if the turn ended now.
    """
    player, combat = game.player, game.combat
    hp: float = player.hp
    lasting = lasting_worth(game)
    doom = 0.5 * DEATH + _potions_worth(game)  # Potions are worth nothing to the dead.
    if not game.in_combat:
        return lasting + hp - doom * _danger(hp + 8, 0) - FLEEING * combat.fled
    if game.over:
        return lasting - doom - 0.5 * DEATH - run_race(combat, rates).cost
    if turn_over:
        cost = run_race(combat, rates).cost
        hp -= max(0, incoming_damage(combat) - player.block - end_of_turn_block(combat))
    else:
        cost = remaining_cost(game, rates)
    heal = min(rates.victory_heal, player.max_hp - hp + cost)
    return lasting + hp + heal - cost - doom * _danger(hp, cost)


def remaining_cost(game: Game, rates: Rates) -> float:
    """The HP that the fight should take from the start of this turn on."""
    race = run_race(game.combat, rates, intents_ahead=True)
    cost = max(0.3 * race.cost, race.cost - 0.7 * game.player.block)
    return cost * max(0.5, 1 - _cards_edge(game.combat, rates, race.turns) / race.damage)


def lasting_worth(game: Game) -> float:
    """Max HP, gold, potions, and changes to the deck."""
    combat = game.combat
    gold: float = game.gold + combat.stolen_gold
    if game.in_combat:
        gold += sum(0.7 * getattr(m, "loot", 0) for m in combat.monsters if m.in_fight)
    worth = MAX_HP * game.player.max_hp + GOLD * gold
    worth += _potions_worth(game)
    for card in game.deck:
        worth += UPGRADE * card.upgrades + card.misc - CURSE * (card.type == "CURSE")
    for relic in game.relics:
        if relic.id == "Lizard Tail" and relic.counter == -1:
            worth += game.player.max_hp
    return worth


def _potions_worth(game: Game) -> float:
    """With a full belt the next potion that is found would be lost, so one is worth less."""
    worths = [potion_worth(game, id) for id in game.potions if id]
    return sum(worths) - (0 if None in game.potions else 0.45 * min(worths, default=0))


def potion_worth(game: Game, id: str) -> float:
    """The HP that it should save in a later fight. Little is worth keeping past a boss."""
    facts = game.ruleset.potions[id]
    if facts.use == "never":
        return 20 + game.player.max_hp * facts.potency / 100
    if game.combat.rank != "boss":
        return _POTIONS[facts.rarity] * potion_edge(id)
    is_last = any(monster.facts.act >= 3 for monster in game.combat.monsters)
    return _POTIONS[facts.rarity] * (0.1 if is_last else 0.25)


def potion_edge(id: str) -> float:
    """How it compares with others of its rarity."""
    return 1.5 if id in _LASTING_POTIONS else 0.6 if id in _SLIGHT_POTIONS else 1


def incoming_damage(combat: Combat) -> int:
    total = 0
    for monster in combat.monsters:
        if not monster.gone and (move := monster.move).damage is not None:
            total += monster.damage(move.damage) * move.hits
    return total


def end_of_turn_block(combat: Combat) -> int:
    block = sum(orb.passive_amount for orb in combat.orbs.held if orb.id == "Frost")
    for power in combat.player.powers:
        if power.id in ("Metallicize", "Plated Armor"):
            block += power.amount
    return block


def _danger(hp: float, cost: float) -> float:
    """The chance that the fight takes more HP than there is."""
    margin = (hp - cost) / (5 + 0.25 * cost)
    return 1 / (1 + exp(min(margin, 30)))


def _cards_edge(combat: Combat, rates: Rates, turns: float) -> float:
    """The damage per turn that the cards still in the fight add, beyond as many average ones."""
    effects, mean, piles = rates.effects, rates.mean_card, combat.piles
    draws = rates.draws * max(0, turns - 0.7) / turns if turns else 0
    once = 1 / max(1, turns)
    edge = 0.0
    for card in piles.in_use():
        size = effects[card.id, card.upgrades, "Neutral"].size
        if card.type == "POWER":
            continue
        if not size or card.type == "STATUS":
            edge -= 0.7 * (mean + 1) * (min(draws, once) if card.facts.ethereal else draws)
        elif card.exhaust:
            edge += 0.6 * size * (once if card.facts.retain else min(draws, once) / 2)
        else:
            edge += 0.8 * (size - mean) * draws
    return edge
