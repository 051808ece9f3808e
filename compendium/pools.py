"""What each character starts with, and what can turn up in a run, in the game's own order."""

from functools import cache

import msgspec

from spire_mcp.compendium.tables import Facts, read

Ids = tuple[str, ...]

STARTING_GOLD = 99
POOL_RARITIES = ("COMMON", "UNCOMMON", "RARE")


class CharacterFacts(Facts, frozen=True):
    name: str
    hp: int
    hp_penalty: int  # Max HP lost from Ascension 14.
    relic: str
    deck: dict[str, int]
    signature_card: str  # The starter card dealt in Match and Keep.
    cards: dict[str, Ids]  # By rarity.
    relics: dict[str, Ids]  # By tier.
    potions: Ids
    orb_slots: int = 0


class SharedPools(Facts, frozen=True):
    colorless: Ids
    curses: Ids
    relics: dict[str, Ids]
    potions: Ids
    one_time_events: Ids
    last_floor: dict[str, int]  # Relics that stop turning up after a floor.
    not_sold: Ids  # Relics that never turn up in a shop.
    replaces: dict[str, str]  # Relics that need a starter relic, and take its place.


class ActFacts(Facts, frozen=True):
    name: str
    upgrade_chance: float  # Of a reward card; halved from Ascension 12.
    elites: dict[str, float]
    bosses: Ids
    weak_fights: int = 0
    weak: dict[str, float] = msgspec.field(default_factory=dict)
    strong: dict[str, float] = msgspec.field(default_factory=dict)
    not_after: dict[str, Ids] = msgspec.field(default_factory=dict)
    events: Ids = ()
    shrines: Ids = ()


class _Pools(Facts, frozen=True):
    shared: SharedPools
    characters: dict[str, CharacterFacts]


@cache
def _pools() -> _Pools:
    return msgspec.convert(read("pools"), _Pools)


def shared() -> SharedPools:
    return _pools().shared


def characters() -> dict[str, CharacterFacts]:
    """By `ironclad`, `silent`, `defect` and `watcher`."""
    return _pools().characters


@cache
def acts() -> dict[int, ActFacts]:
    return msgspec.convert(read("acts"), dict[int, ActFacts])


@cache
def card_pool(character: str, rarity: str, locked: frozenset[str] = frozenset()) -> Ids:
    return tuple(id for id in characters()[character].cards[rarity] if id not in locked)


@cache
def class_cards(character: str, locked: frozenset[str] = frozenset()) -> Ids:
    """All of a character's cards, in the order of effects that make any random card."""
    pools = [card_pool(character, rarity, locked) for rarity in POOL_RARITIES]
    return tuple(id for pool in pools for id in reversed(pool))


@cache
def colorless_cards() -> Ids:
    """All colourless cards, in the order of effects that make any random one."""
    return shared().colorless[::-1]


@cache
def relic_pool(character: str, tier: str) -> Ids:
    """The relics of a tier before they are shuffled."""
    return shared().relics[tier] + characters()[character].relics[tier]


@cache
def potion_pool(character: str) -> Ids:
    return characters()[character].potions + shared().potions
