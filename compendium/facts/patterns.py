"""How an enemy chooses its moves, as data that the engine follows and the bestiary puts in words.

A pattern is a list of rules, and the first that applies decides. In the tables a rule that is only
a move may be written as the move's name.
"""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import field

from spire_mcp.compendium.tables import Facts

# What a rule can ask, as the bestiary says it. A pair is for the values true and false.
CONDITIONS: dict[str, str | tuple[str, str]] = {
    "turn": "on its turn {}",
    "from_turn": "from its turn {}",
    "every": "once every {} turns",
    "after": "after {}",
    "unless_after": "unless after {}",
    "unless_streak": "unless after {} in a row",
    "used": "once it has used {}",
    "unused": "until it has used {}",
    "allies": "if its allies number {}",
    "hp_below": "below {}% HP",
    "wounds_above": "if its side lacks over {} HP",
    "player_lacks": "if you lack [power:{}]",
    "asleep": ("while asleep", "while awake"),
    "half_dead": ("while down", "while up"),
    "in_pack": ("in a pack", "outside a pack"),
    "in_middle": ("if it stands in the middle", "unless it stands in the middle"),
    "has_room": ("if it has room for a helper", "if it has no room for a helper"),
    "has_implanted": ("once it has added a card to your deck", "until it adds a card to your deck"),
}


class Rule(Facts, frozen=True):
    """Conditions, and one way to choose: `move`, `odds`, `either`, `reroll`, or a sequence."""

    when: dict[str, Any] = field(default_factory=dict)  # By the names in `CONDITIONS`.
    instead: "Rule | None" = None  # What decides if a condition or a limit rules this one out.

    move: str = ""
    limit: int = 0  # The most times in a row.
    gap: int = 0  # The fewest other moves between two uses.
    most: int = 0  # The most times in a fight.

    # The turn's roll from 0 to 99 picks one by its `percent`.
    # If that one is ruled out, the next is tried, and the first after the last.
    odds: tuple["Rule", ...] = ()
    percent: int = 0

    either: tuple["Rule", ...] = ()  # One of two, by a draw of its own.
    chance: float | None = (
        None  # Of the first. None is a coin flip, which the game draws otherwise.
    )

    # Inside `odds`: start again with a new roll, in the entries before or after, or in a range.
    reroll: Literal["earlier", "later"] | tuple[int, int] | None = None

    opening: tuple["Rule", ...] = ()  # One for each of the first turns.
    cycle: tuple["Rule", ...] = ()  # Repeated once the opening is over.

    def __post_init__(self) -> None:
        ways = self.move, self.odds, self.either, self.reroll, self.opening or self.cycle
        if sum(map(bool, ways)) != 1:
            raise ValueError("a rule needs exactly one way to choose a move")
        if self.odds and sum(rule.percent for rule in self.odds) != 100:
            raise ValueError("the percents of a rule's odds must add up to 100")
        if self.either and len(self.either) != 2:
            raise ValueError("`either` takes two rules")
        if unknown := self.when.keys() - CONDITIONS.keys():
            raise ValueError(f"there is no condition {min(unknown)}")

    def moves(self) -> Iterator[str]:
        """Every move that it can choose."""
        if self.move:
            yield self.move
        for rule in (*self.odds, *self.either, *self.opening, *self.cycle, self.instead):
            if rule:
                yield from rule.moves()


def spelled_out(rule: Any) -> Any:
    """A rule from the tables, with each bare name turned into a rule."""
    if isinstance(rule, str):
        return {"move": rule}
    if isinstance(rule, list):
        return [spelled_out(each) for each in rule]
    nested = ("instead", "odds", "either", "opening", "cycle")
    return {key: spelled_out(value) if key in nested else value for key, value in rule.items()}


def describe(pattern: tuple[Rule, ...]) -> str:
    """The pattern in words, in the tables' markup."""
    first, *others = map(_rule, pattern)
    return " Else ".join([f"{first[0].upper()}{first[1:]}.", *(f"{each}." for each in others)])


def _rule(rule: Rule, nested: bool = False) -> str:
    conditions = [_condition(name, value) for name, value in rule.when.items()]
    lead = ""
    if conditions and not nested and not rule.instead:
        lead, conditions = f"{', '.join(conditions)}: ", []
    if rule.limit:
        run = "not twice" if rule.limit == 1 else f"up to {rule.limit}"
        conditions.append(f"{run} in a row")
    if rule.gap:
        conditions.append(f"not if among its last {rule.gap} moves")
    if rule.most:
        conditions.append(f"up to {rule.most} a fight")
    notes = ", ".join(conditions) + (f"; else {_rule(rule.instead)}" if rule.instead else "")
    text = f"{_choice(rule)} ({notes})" if notes else _choice(rule)
    return f"({text})" if nested and (rule.odds or rule.either) else lead + text


def _choice(rule: Rule) -> str:
    if rule.move:
        return f"[move:{rule.move}]"
    if rule.odds:
        listed = ", ".join(f"{each.percent}% {_rule(each, True)}" for each in rule.odds)
        passes_on = any(_is_limited(each) and not each.instead for each in rule.odds)
        unclear = passes_on and len(rule.odds) > 2
        return f"{listed}; one that is ruled out passes to the next" if unclear else listed
    if rule.either:
        percent = 50 if rule.chance is None else round(100 * rule.chance)
        first, second = (_rule(each, True) for each in rule.either)
        return f"{percent}% {first} or {100 - percent}% {second}"
    if rule.reroll:
        among = f" among the {rule.reroll} ones" if isinstance(rule.reroll, str) else ""
        return f"a new pick{among}"
    opening, cycle = (
        ", ".join(_rule(each, True) for each in part) for part in (rule.opening, rule.cycle)
    )
    parts = [f"opens with {opening}"] if opening else []
    parts += [f"repeats {cycle}"] if cycle else []
    return "; then ".join(parts)


def _is_limited(rule: Rule) -> bool:
    return bool(rule.when or rule.limit or rule.gap or rule.most)


def _condition(name: str, value: Any) -> str:
    wording = CONDITIONS[name]
    if isinstance(wording, tuple):
        return wording[not value]
    if isinstance(value, list):
        value = " or ".join(f"[move:{move}]" for move in value)
    elif isinstance(value, dict):
        value = " and ".join(f"[move:{it}]{f' x{n}' * (n > 1)}" for it, n in value.items())
    return wording.format(value)
