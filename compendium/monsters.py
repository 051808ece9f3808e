"""Each monster's hit points, moves and habits, and the encounters that they make up.

In the tables, a figure that depends on the ascension is written `{0: 11, 2: 12}`: 11 at first, and
12 from Ascension 2 on. Below its lowest level the entry does not exist.
"""

from typing import Any, Literal

from msgspec import field

from spire_mcp.compendium.tables import Facts, Table, rows

Kind = Literal["normal", "elite", "boss"]
Span = tuple[int, int]  # Lowest and highest value of a roll.
Powers = dict[str, int | None]  # Amounts by power id; None for a power that has no amount.


class MoveFacts(Facts, frozen=True):
    name: str
    id: int  # What the mod reports as `move_id`.
    intent: str
    damage: int | None = None  # None if it is no attack, or if the fight decides the figure.
    damage_roll: Span | None = None  # Rolled once for each monster, instead of `damage`.
    hits: int = 1
    block: int = 0
    gain: Powers = field(default_factory=dict)
    allies: bool = False  # Every living monster gets the Block and the powers.
    inflict: Powers = field(default_factory=dict)
    draw_pile: dict[str, int] = field(
        default_factory=dict
    )  # Cards shuffled into the player's draw pile.
    discard_pile: dict[str, int] = field(default_factory=dict)
    amount: int = 0  # A figure that `note` explains.
    note: str = ""  # Whatever the move does besides the above.

    @property
    def text(self) -> str:
        """All that the move does, in the tables' markup with the figures filled in."""
        sentences = []
        if self.damage is not None or self.damage_roll:
            damage = _span(self.damage_roll) if self.damage_roll else self.damage
            sentences.append(f"Deals {damage}{f'x{self.hits}' if self.hits > 1 else ''} damage.")
        gains = [f"{self.block} [Block]"] if self.block else []
        if gains := gains + _counted("power", self.gain):
            who = "All enemies gain" if self.allies else "Gains"
            sentences.append(f"{who} {', '.join(gains)}.")
        if self.inflict:
            sentences.append(f"Inflicts {', '.join(_counted('power', self.inflict))}.")
        for pile, cards in (("draw", self.draw_pile), ("discard", self.discard_pile)):
            if cards:
                sentences.append(f"Adds {', '.join(_counted('card', cards))} to your {pile} pile.")
        if self.note:
            sentences.append(self.note.format(amount=self.amount))
        return " ".join(sentences)


class MonsterFacts(Facts, frozen=True):
    id: str
    name: str
    act: int  # Where it is first met.
    hp: Span
    text: str  # How it chooses its moves.
    moves: dict[str, MoveFacts]  # By name.
    kind: Kind = "normal"
    block: int = 0  # What it starts a fight with, as are the powers.
    powers: Powers = field(default_factory=dict)
    rolled_powers: dict[str, Span] = field(default_factory=dict)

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
    settled = _at(ascension, table)
    for row in settled.values():
        row["moves"] = {name: {"name": name, **move} for name, move in row["moves"].items()}
    return rows(settled, MonsterFacts)


def _at(ascension: int, table: Table) -> Table:
    """The table with each figure that depends on the ascension settled."""
    settled: dict[str, Any] = {}
    for key, value in table.items():
        if not isinstance(value, dict):
            settled[key] = value
        elif not all(isinstance(level, int) for level in value):
            settled[key] = _at(ascension, value)
        elif reached := [level for level in value if level <= ascension]:
            settled[key] = value[max(reached)]
    return settled


def _span(span: Span) -> str:
    return f"{span[0]}-{span[1]}"


def _counted(kind: str, amounts: Powers | dict[str, int]) -> list[str]:
    return [
        f"[{kind}:{id}]" if amount is None else f"{amount} [{kind}:{id}]"
        for id, amount in amounts.items()
    ]
