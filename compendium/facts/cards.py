"""Each card's numbers and text, plain and upgraded."""

from typing import Any, Literal

import msgspec

from spire_mcp.compendium.tables import Facts, with_plurals

CardType = Literal["ATTACK", "SKILL", "POWER", "STATUS", "CURSE"]
Rarity = Literal["BASIC", "COMMON", "UNCOMMON", "RARE", "SPECIAL", "CURSE"]
Color = Literal["ironclad", "silent", "defect", "watcher", "colorless", "curse"]
Per = Literal[
    "block", "strength", "mantra", "frost", "strikes", "hand", "draw_pile", "discard_pile"
]
HitsFrom = Literal["magic", "energy", "hand", "orbs", "skills", "enemies", "poison"]

FIGURES = ("damage", "block", "magic", "extra", "hits", "draw", "energy", "count")
FLAGS = ("innate", "retain", "ethereal", "exhaust")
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
    # Further figures, which only an upgrade changes. The text shows what each means.
    extra: int = 0
    hits: int = 0
    draw: int = 0
    energy: int = 0
    count: int = 0
    per: Per | None = None  # What its damage or Block grows with: see `figures.scaled`.
    hits_from: HitsFrom | None = None  # What gives the number of hits, if not `hits` alone.
    makes: tuple[str, ...] = ()  # The cards that it creates, by id.
    channels: tuple[str, ...] = ()  # The orbs, by id; `Orb` is a random one.
    misc: int = 0  # The starting value of a card that grows for the whole run.
    exhaust: bool = False
    ethereal: bool = False
    innate: bool = False
    retain: bool = False
    # `draws`, `random`, `picks`, `fetches`: playing it draws, rolls, asks, or adds to the hand.
    # `repeats`: it may hit more than once. `reads_draw_pile` and the like: it takes from that pile.
    # `evokes`, `evokes_all`, `per_enemy`: what it does with orbs. `healing`: never made at random.
    # `fixed_figures`: no power changes them. `magic_is_block`: `magic` is a second amount of Block.
    tags: tuple[str, ...] = ()
    upgrade: dict[str, Any] | None = None  # The fields that change; None if it cannot upgrade.

    @property
    def figures(self) -> dict[str, int]:
        """What fills the fields of its text."""
        return {name: getattr(self, name) for name in FIGURES}

    @property
    def flags(self) -> list[str]:
        """The keywords that end its text, in markup."""
        return [f"[{flag.capitalize()}]" for flag in FLAGS if getattr(self, flag)]

    @property
    def whole_text(self) -> str:
        return " ".join([self.text, *(f"{flag}." for flag in self.flags)])


def at_upgrade(row: CardFacts, upgrades: int) -> CardFacts:
    """A row of the table as the card that has been upgraded that many times."""
    card = row
    if upgrades and row.upgrade is not None:
        changes = {"name": f"{row.name}+", **row.upgrade}
        if "endless_upgrades" in row.tags:
            # Each upgrade adds one more damage than the one before it.
            first_step = changes["damage"] - row.damage
            changes["damage"] = row.damage + sum(range(first_step, first_step + upgrades))
            changes["name"] = f"{row.name}+{upgrades}"
        card = msgspec.convert(msgspec.structs.asdict(row) | changes, CardFacts)
    if "(s)" not in card.text:
        return card
    return msgspec.structs.replace(card, text=with_plurals(card.text, card.figures))
