"""Each monster's hit points, moves and habits, and the encounters that they make up.

In the tables, a figure that depends on the ascension is written `{0: 11, 2: 12}`: 11 at first, and
12 from Ascension 2 on. Below its lowest level the entry does not exist.
"""

from typing import Any, Literal

from msgspec import field

from spire_mcp.compendium.facts.patterns import Rule, describe, spelled_out
from spire_mcp.compendium.tables import Facts, Table, rows

Kind = Literal["normal", "elite", "boss"]
Span = tuple[int, int]  # Lowest and highest value of a roll.
Powers = dict[str, int | None]  # Amounts by power id; None for a power that has no amount.


class Growth(Facts, frozen=True):
    """What an attack gains for each earlier use of it, or for each earlier turn."""

    per: Literal["use", "turn"]
    damage: int = 0
    hits: int = 0
    every: int = 1
    most: int | None = None  # The most steps.

    @property
    def text(self) -> str:
        gain = f"+{self.damage} damage" if self.damage else f"+{self.hits} to its number of hits"
        step = f"{self.every} earlier {self.per}s" if self.every > 1 else f"earlier {self.per}"
        return f"{gain} per {step}{'' if self.most is None else f', up to {self.most} times'}."


class MoveFacts(Facts, frozen=True):
    name: str
    id: int  # What the mod reports as `move_id`.
    intent: str
    damage: int | None = None  # None if it is no attack, or if the fight decides the figure.
    damage_roll: Span | None = None  # Rolled once for each monster, instead of `damage`.
    hits: int = 1
    growth: Growth | None = None
    block: int = 0
    gain: Powers = field(default_factory=dict)
    allies: bool = False  # Every living monster gets the Block and the powers.
    inflict: Powers = field(default_factory=dict)
    # The cards that it adds to the player's piles.
    draw_pile: dict[str, int] = field(default_factory=dict)
    top_of_draw_pile: dict[str, int] = field(default_factory=dict)
    discard_pile: dict[str, int] = field(default_factory=dict)
    amount: int = 0  # Figures that `note` explains.
    extra: int = 0
    note: str = ""  # Whatever the move does besides the above.

    @property
    def text(self) -> str:
        """All that the move does, in the tables' markup with the figures filled in."""
        sentences = []
        if self.damage is not None or self.damage_roll:
            damage = _span(self.damage_roll) if self.damage_roll else self.damage
            sentences.append(f"Deals {damage}{f'x{self.hits}' if self.hits > 1 else ''} damage.")
        if self.growth:
            sentences.append(self.growth.text)
        gains = [f"{self.block} [Block]"] if self.block else []
        if gains := gains + _counted("power", self.gain):
            who = "All enemies gain" if self.allies else "Gains"
            sentences.append(f"{who} {', '.join(gains)}.")
        if self.inflict:
            sentences.append(f"Inflicts {', '.join(_counted('power', self.inflict))}.")
        for place, cards in (
            ("your draw pile", self.draw_pile),
            ("the top of your draw pile", self.top_of_draw_pile),
            ("your discard pile", self.discard_pile),
        ):
            if cards:
                sentences.append(f"Adds {', '.join(_counted('card', cards))} to {place}.")
        if self.note:
            sentences.append(self.note.format(amount=self.amount, extra=self.extra, hits=self.hits))
        return " ".join(sentences)


class MonsterFacts(Facts, frozen=True):
    id: str
    name: str
    act: int  # Where it is first met.
    hp: Span
    moves: dict[str, MoveFacts]  # By name.
    pattern: tuple[Rule, ...]  # If the table gives none, it repeats its moves in order.
    text: str = ""  # What it does besides, with `numbers` as its fields.
    numbers: dict[str, int] = field(default_factory=dict)
    kind: Kind = "normal"
    block: int = 0  # What it starts a fight with, as are the powers.
    powers: Powers = field(default_factory=dict)
    rolled_powers: dict[str, Span] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if unknown := {move for rule in self.pattern for move in rule.moves()} - self.moves.keys():
            raise ValueError(f"its pattern names {min(unknown)}, which is not one of its moves")

    @property
    def habits(self) -> str:
        """How it starts and how it chooses its moves, in the tables' markup."""
        parts = self.opening, describe(self.pattern), self.text.format_map(self.numbers)
        return " ".join(filter(None, parts))

    @property
    def opening(self) -> str:
        """What it starts a fight with, in the tables' markup; empty if nothing."""
        items = [f"{self.block} [Block]"] if self.block else []
        items += _counted("power", self.powers)
        items += [f"{_span(span)} [power:{id}]" for id, span in self.rolled_powers.items()]
        return f"Starts with {', '.join(items)}." if items else ""


class EncounterFacts(Facts, frozen=True):
    id: str  # The game's key, as in `.run` files and the mod's `act_boss`.
    name: str
    act: int
    monsters: tuple[str, ...]  # Left to right; if `varies`, all that can be picked.
    kind: Kind | Literal["event"] = "normal"
    varies: bool = False


def monsters_at(ascension: int, table: Table) -> dict[str, MonsterFacts]:
    settled = at_ascension(ascension, table)
    for row in settled.values():
        row["moves"] = {name: {"name": name, **move} for name, move in row["moves"].items()}
        row["pattern"] = spelled_out(row.get("pattern") or [{"cycle": list(row["moves"])}])
    return rows(settled, MonsterFacts)


def at_ascension(ascension: int, data: Any) -> Any:
    """`data` with each figure that depends on the ascension settled, or None if it is absent."""
    if isinstance(data, list):
        return [each for item in data if (each := at_ascension(ascension, item)) is not None]
    if not isinstance(data, dict):
        return data
    if data and all(isinstance(level, int) for level in data):
        reached = [level for level in data if level <= ascension]
        return at_ascension(ascension, data[max(reached)]) if reached else None
    settled = {key: at_ascension(ascension, value) for key, value in data.items()}
    return {key: value for key, value in settled.items() if value is not None or data[key] is None}


def _span(span: Span) -> str:
    return f"{span[0]}-{span[1]}"


def _counted(kind: str, amounts: Powers | dict[str, int]) -> list[str]:
    return [
        f"[{kind}:{id}]" if amount is None else f"{amount} [{kind}:{id}]"
        for id, amount in amounts.items()
    ]
