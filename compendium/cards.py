"""Each card's numbers and text, plain and upgraded."""

from typing import Any, Literal

import msgspec

from spire_mcp.compendium.tables import Facts

CardType = Literal["ATTACK", "SKILL", "POWER", "STATUS", "CURSE"]
Rarity = Literal["BASIC", "COMMON", "UNCOMMON", "RARE", "SPECIAL", "CURSE"]
Color = Literal["ironclad", "silent", "defect", "watcher", "colorless", "curse"]

X_COST = -1
UNPLAYABLE = -2


class CardFacts(Facts, frozen=True):
    id: str
    name: str
    color: Color
    type: CardType
    rarity: Rarity
    cost: int
    text: str
    target: Literal["enemy", "all", "none"] = "none"
    damage: int = 0
    block: int = 0
    magic: int = 0
    extra: int = 0  # A second figure, for the few cards that have one besides `magic`.
    misc: int = 0  # The starting value of a card that grows for the whole run.
    exhaust: bool = False
    ethereal: bool = False
    innate: bool = False
    retain: bool = False
    tags: tuple[str, ...] = ()
    upgrade: dict[str, Any] | None = None  # The fields that change; None if it cannot upgrade.


def upgraded(plain: CardFacts, upgrades: int) -> CardFacts:
    if not upgrades or plain.upgrade is None:
        return plain
    changes = {"name": f"{plain.name}+", **plain.upgrade}
    if "endless_upgrades" in plain.tags:
        # Each upgrade adds one more damage than the one before it.
        first_step = changes["damage"] - plain.damage
        changes["damage"] = plain.damage + sum(range(first_step, first_step + upgrades))
        changes["name"] = f"{plain.name}+{upgrades}"
    return msgspec.structs.replace(plain, **changes)


def cards() -> Any:
    from spire_mcp.compendium.ruleset import STANDARD

    return STANDARD.cards


def card(id: str, upgrades: int = 0) -> Any:
    from spire_mcp.compendium.ruleset import STANDARD

    return STANDARD.card(id, upgrades)
