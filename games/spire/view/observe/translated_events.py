"""An event in another language, told from the compendium.

No reskin can find the names in foreign prose, so none of it is passed on. The event's id gives its
pages. The digits of each option, and the things of the player's that it names, tell which page and
options are on screen, and fill in their figures.
"""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from spire_mcp.bridge import wire
from spire_mcp.compendium.facts.events import DONE, EventFacts, OptionFacts
from spire_mcp.compendium.markup import with_real_names
from spire_mcp.compendium.names import Kind, real_names

OPENING = "Neow Event"
UNKNOWN = "(not known)"
# The opening blessings have no ids. Only their places tell what sort they are.
BLESSINGS = {
    2: ("Enemies in your next three combats have 1 HP", "More max HP"),
    4: (
        "A change to your deck",
        "A small gift",
        "A large gift, at a cost",
        "Trade your starting Relic for a random boss Relic",
    ),
}

_DIGITS = re.compile(r"[0-9]+")
_FIELD = re.compile(r"\{(\w+)\}")


class RetoldOption(NamedTuple):
    label: str
    text: str = ""
    misfit: int = 0  # How many figures and names are missing or left over.


def figures_only(prose: str) -> str:
    """All that can be kept of a text in another language."""
    digits = _DIGITS.findall(prose)
    return f"Its text cannot be shown, but has the figures {', '.join(digits)}." if digits else ""


def is_ours(facts: EventFacts, story: str) -> bool:
    """Whether this is one of the compendium's pages, as the embedded game's stories are."""
    openings = (page.text.partition("{")[0] for page in (*facts.pages.values(), DONE))
    return any(story.startswith(with_real_names(opening).strip()) for opening in openings)


def retell(
    facts: EventFacts | None, options: Sequence[wire.Option], game: wire.GameState, is_new: bool
) -> tuple[str, list[RetoldOption]]:
    """The story and the options. `is_new` is whether nothing has been chosen here yet."""
    if len(options) == 1:
        return "", [RetoldOption("Continue")]
    is_opening = facts and facts.id == OPENING
    if facts and not is_opening and (readings := _readings(facts, options, game, is_new)):
        return min(readings, key=lambda reading: sum(told.misfit for told in reading[1]))
    labels = BLESSINGS.get(len(options)) if is_opening else None
    return "", [
        RetoldOption(labels[at] if labels else f"Option {at}", figures_only(option.text))
        for at, option in enumerate(options)
    ]


def _readings(
    facts: EventFacts, options: Sequence[wire.Option], game: wire.GameState, is_new: bool
) -> list[tuple[str, list[RetoldOption]]]:
    """Every page and choice of its options that could be on screen, the likeliest first."""
    numbers = facts.numbers_at(game.ascension_level)
    usual = {name: str(number) for name, number in numbers.items()}
    names = _english_names(game)
    pages = [page for name, page in facts.pages.items() if is_new or name != "start"]
    return [
        (
            _FIELD.sub(UNKNOWN, with_real_names(page.text)),
            [_tell(ours, theirs, usual, names) for ours, theirs in zip(some, options, strict=True)],
        )
        for page in [page for page in pages if len(page.options) == len(options)] or pages
        for some in combinations(page.options.values(), len(options))
    ]


def _english_names(game: wire.GameState) -> dict[str, str]:
    """Of all that the player holds, by the name that the game gives it."""
    held: dict[Kind, Sequence[wire.Card | wire.Relic | wire.Potion]] = {
        "card": game.deck,
        "relic": game.relics,
        "potion": game.potions,
    }
    return {
        each.name.partition("+")[0]: real_names(kind)[each.id]
        for kind, items in held.items()
        for each in items
        if each.name and each.id in real_names(kind)
    }


def _tell(
    ours: OptionFacts, theirs: wire.Option, usual: dict[str, str], names: dict[str, str]
) -> RetoldOption:
    if theirs.disabled:
        return RetoldOption("Locked")
    template = with_real_names(f"{ours.label}\n{ours.text}")
    found = _DIGITS.findall(theirs.text)
    fields, values = _FIELD.findall(template), {}
    for digits in _DIGITS.findall(template):
        if digits in found:
            found.remove(digits)
    for field in fields:
        if usual.get(field) in found:
            values[field] = found.pop(found.index(usual[field]))
    open_fields = [field for field in fields if field not in values]
    if open_fields and not found:
        named = [name for name in names if name in theirs.text]
        found = [names[max(named, key=len)]] if named else []
    # The game puts an option's figures in the same order in every language.
    if len(found) == len(open_fields):
        values |= zip(open_fields, found, strict=True)
        misfit = sum(field in usual for field in open_fields)
        found = []
    else:
        misfit = 2 * (len(found) + len(open_fields))
    filled = _FIELD.sub(lambda field: values.get(field[1], UNKNOWN), template)
    label, _, text = filled.partition("\n")
    return RetoldOption(
        label, f"{text} Figures shown: {', '.join(found)}." if found else text, misfit
    )
