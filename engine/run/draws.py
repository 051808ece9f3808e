"""Random cards and potions, as rewards, shops and events draw them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from spire_mcp.compendium.ruleset import Ruleset, per_ruleset
from spire_mcp.engine.card import Card
from spire_mcp.engine.potion import PotionUse, potion
from spire_mcp.engine.rng import Rng

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game

COLORLESS_RARE_CHANCE = 0.3

_RARE_AND_UNCOMMON_CHANCES = {"MonsterRoomElite": (10, 40), "ShopRoom": (9, 37)}
_USUAL_CHANCES = (3, 37)
_OFFSET_AFTER_RARE, _LOWEST_OFFSET = 5, -40


def offered(game: Game, id: str, upgrades: int = 0) -> Card:
    """A new card, as relics would have it shown."""
    new = game.new_card(id, upgrades)
    for relic in game.outside_relics():
        relic.on_offer(new)
    return new


def roll_rarity(game: Game) -> str:
    run = game.run
    roll = game.rng.card.below(100) + run.rarity_offset
    if run.room == "MonsterRoomBoss":
        return "RARE"
    rare, uncommon = _RARE_AND_UNCOMMON_CHANCES.get(run.room, _USUAL_CHANCES)
    if run.room not in ("ShopRoom", "RestRoom") and (gift := game.relic("Nloth's Gift")):
        rare *= gift.amount
    return "RARE" if roll < rare else "UNCOMMON" if roll < rare + uncommon else "COMMON"


def class_card(game: Game, rarity: str, rng: Rng | None = None) -> str:
    return (rng or game.rng.card).choice(
        game.ruleset.card_pool(game.character, rarity, game.locked)
    )


def class_card_of_type(game: Game, type: str, pick: Callable[[Sequence[str]], str]) -> str:
    return pick(_of_type(game.ruleset, game.character, roll_rarity(game), type, game.locked))


def colorless_card(game: Game, rarity: str) -> str:
    return game.rng.card.choice(_colorless(game.ruleset, rarity))


def shuffled_out_colorless(game: Game) -> str:
    """An uncommon colourless card, as events draw one."""
    game.rng.shuffle.shuffle(game.run.colorless)
    return next(id for id in game.run.colorless if game.ruleset.card(id).rarity == "UNCOMMON")


def curse(game: Game) -> str:
    return game.rng.card.choice(game.ruleset.pools.curses)


def draw_another(ids: list[str], draw: Callable[[], str]) -> None:
    while (id := draw()) in ids:
        pass
    ids.append(id)


def card_reward(game: Game) -> list[Card]:
    run = game.run
    draw = _any_class_card if game.relic("PrismaticShard") else class_card
    ids: list[str] = []
    for _ in range(_offer_size(game)):
        rarity = roll_rarity(game)
        if rarity == "RARE":
            run.rarity_offset = _OFFSET_AFTER_RARE
        elif rarity == "COMMON":
            run.rarity_offset = max(run.rarity_offset - 1, _LOWEST_OFFSET)
        draw_another(ids, partial(draw, game, rarity))
    chance = game.ruleset.acts[run.act].upgrade_chance / (2 if game.ascension >= 12 else 1)
    return [
        offered(game, id, game.ruleset.card(id).rarity != "RARE" and game.rng.card.chance(chance))
        for id in ids
    ]


def colorless_reward(game: Game) -> list[Card]:
    ids: list[str] = []
    for _ in range(_offer_size(game)):
        rare = game.rng.card.chance(COLORLESS_RARE_CHANCE)
        if rare:
            game.run.rarity_offset = _OFFSET_AFTER_RARE
        draw_another(ids, partial(colorless_card, game, "RARE" if rare else "UNCOMMON"))
    return [offered(game, id) for id in ids]


def transformed(game: Game, old: Card, rng: Rng) -> str:
    """Any other card of the same sort: a curse, a colourless card or one of the character's."""
    if old.type == "CURSE":
        pool = game.ruleset.pools.curses
    elif old.facts.color == "colorless":
        pool = game.ruleset.colorless_cards()
    else:
        commons = game.ruleset.card_pool(game.character, "COMMON", game.locked)
        pool = commons + game.ruleset.class_cards(game.character, game.locked)[len(commons) :]
    return rng.choice([id for id in pool if id != old.id])


def any_potion(game: Game, rng: Rng | None = None) -> str:
    """With no regard to rarity."""
    return (rng or game.rng.potion).choice(game.ruleset.potion_pool(game.character))


def random_potion(game: Game, limited: bool = False) -> str:
    """`limited` is for potions made during a fight, which are never Fruit Juice."""
    roll = game.rng.potion.below(100)
    rarity = "COMMON" if roll < 65 else "UNCOMMON" if roll < 90 else "RARE"
    if limited:
        any_potion(game)  # The game always passes over its first draw.
    while True:
        id = any_potion(game)
        if game.ruleset.potions[id].rarity == rarity and not (limited and id == "Fruit Juice"):
            return id


@potion("EntropicBrew")
def entropic_brew(use: PotionUse) -> None:
    game = use.game
    if game.in_combat or game.can_get_potions:
        for _ in game.potions:
            game.obtain_potion(random_potion(game, limited=game.in_combat))


def _offer_size(game: Game) -> int:
    more, fewer = game.relic("Question Card"), game.relic("Busted Crown")
    change = (more.amount if more else 0) - (fewer.amount if fewer else 0)
    return max(1, game.ruleset.basics.card_reward + change)


def _any_class_card(game: Game, rarity: str) -> str:
    game.rng.card.bits()  # The game shuffles the cards, and then sorts them again.
    return game.rng.card.choice(_of_any_class(game.ruleset, rarity, game.locked))


@per_ruleset
def _of_any_class(ruleset: Ruleset, rarity: str, locked: frozenset[str]) -> list[str]:
    playable = [row for row in ruleset.cards.values() if row.type not in ("STATUS", "CURSE")]
    return sorted(row.id for row in playable if row.rarity == rarity and row.id not in locked)


@per_ruleset
def _of_type(
    ruleset: Ruleset, character: str, rarity: str, type: str, locked: frozenset[str]
) -> list[str]:
    ids = sorted(
        id for id in ruleset.card_pool(character, rarity, locked) if ruleset.card(id).type == type
    )
    return ids or _of_type(
        ruleset, character, "UNCOMMON", type, locked
    )  # There are no common powers.


@per_ruleset
def _colorless(ruleset: Ruleset, rarity: str) -> list[str]:
    return sorted(id for id in ruleset.pools.colorless if ruleset.card(id).rarity == rarity)
