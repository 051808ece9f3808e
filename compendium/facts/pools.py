"""What each character starts with, and what can turn up in a run, in the game's own order."""

import msgspec

from spire_mcp.compendium.tables import Facts

Ids = tuple[str, ...]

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
