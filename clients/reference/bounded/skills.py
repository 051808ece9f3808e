"""Skills: short advice with a trigger, and the choice of those that a decision is shown."""

import random
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from spire_mcp.clients.reference.bounded.situation import Ability, Kind, Situation, area_of
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import read_yaml

AUTHORED = Path(__file__).with_name("skills.yaml")
SHOWN, SHOWN_WITH_OFFERS = 7, 3
SEEDS_FIRST, LEARNED_FIRST = 3, 2

Share = Annotated[float, Meta(ge=0, le=1)]
Text = Annotated[str, Meta(min_length=1)]


class Trigger(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Every condition that is set must hold. Names are the ones that the model sees."""

    screens: list[Kind] = []
    character: str = ""
    enemies: list[str] = []
    acts: tuple[int, int] | None = None
    hp: tuple[Share, Share] | None = None
    cards: list[str] = []  # in hand during a fight; otherwise on offer or in the deck
    hand: list[Ability] = []
    items: list[str] = []
    enemy_buffs: list[str] = []
    deck_size: tuple[int, int] | None = None

    def relevance(self, seen: Situation, character: str) -> float:
        """0 if a condition fails."""
        cards = [card.plain_name for card in (seen.hand if seen.combat else seen.deck)]
        in_sight = _common(self.cards, cards + seen.offered)
        buffs = (buff.name for enemy in seen.enemies for buff in enemy.buffs)
        able = all(any(c.playable and getattr(c, a) for c in seen.hand) for a in self.hand)
        points: list[tuple[object, float]] = [
            (self.screens, 1 * (seen.kind in self.screens)),
            (self.character, 0.5 * (character == self.character)),
            (self.enemies, 2 * bool(_common(self.enemies, (e.name for e in seen.enemies)))),
            (self.acts, 0.5 * _between(self.acts, seen.act)),
            (self.hp, 0.5 * _between(self.hp, seen.hp / max(seen.max_hp, 1))),
            (self.cards, in_sight and 1 + 0.5 * in_sight),
            (self.hand, 1 * able),
            (self.items, 0.3 * _common(self.items, (item.name for item in seen.items))),
            (self.enemy_buffs, 2 * bool(_common(self.enemy_buffs, buffs))),
        ]
        earned = [value for condition, value in points if condition]
        holds = all(earned) and _between(self.deck_size, len(seen.deck))
        return max(sum(earned), 0.1) if holds else 0

    def conditions(self) -> set[str]:
        return {
            f"{name}={each}"
            for name, value in msgspec.to_builtins(self).items()
            for each in (value if isinstance(value, list) else [value])
        }


class Skill(Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: Text
    text: Text
    when: Trigger = msgspec.field(default_factory=Trigger)
    priority: Annotated[int, Meta(ge=0, le=100)] = 50
    confidence: Share = 0.7
    unimproved: int = 0  # runs in a row in which a learned skill was shown and did not help

    def __str__(self) -> str:
        return f"- {self.name}: {' '.join(self.text.split())}"


def read_skills(path: Path) -> list[Skill]:
    try:
        skills = msgspec.convert(_tidy(read_yaml(path)), list[Skill], strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"{path} must list skills, each with a name and a text: {error}") from None
    if len({skill.name for skill in skills}) < len(skills):
        raise BadInput(f"{path} has two skills with the same name")
    return skills


def triggered(
    seeds: list[Skill],
    learned: list[Skill],
    uses: Mapping[str, int],
    seen: Situation,
    character: str,
) -> list[Skill]:
    """The best few skills, with places kept for both seed skills and learned ones."""
    dice = random.Random(f"{seen.floor} {seen.hp} {seen.kind}")  # It only breaks ties.

    def ranked(skills: list[Skill]) -> list[tuple[float, float, Skill]]:
        found = [
            (rank(skill, relevance, uses.get(skill.name, 0)), dice.random(), skill)
            for skill in skills
            if (relevance := skill.when.relevance(seen, character))
        ]
        return _best_first(found)

    old, new = ranked(seeds), ranked(learned)
    shortlist = _best_first(old[:SEEDS_FIRST] + new[:LEARNED_FIRST])
    rest = _best_first(old[SEEDS_FIRST:] + new[LEARNED_FIRST:])
    with_offers = area_of(seen.kind) == "deck" or seen.kind == "hand_select"
    return [skill for *_, skill in shortlist + rest][: SHOWN_WITH_OFFERS if with_offers else SHOWN]


def rank(skill: Skill, relevance: float, uses: int) -> float:
    return relevance * skill.confidence * (skill.priority + 2 * min(uses, 10)) + 5 * (uses == 0)


def _best_first(found: list[tuple[float, float, Skill]]) -> list[tuple[float, float, Skill]]:
    return sorted(found, key=lambda each: each[:2], reverse=True)


def _common(wanted: Iterable[str], present: Iterable[str]) -> int:
    return len({name.casefold() for name in wanted} & {name.casefold() for name in present})


def _between(bounds: tuple[float, float] | None, value: float) -> bool:
    return bounds is None or bounds[0] <= value <= bounds[1]


def _tidy(value: Any, key: str = "") -> Any:
    """As people type it: any letter case, and one name where a list may stand."""
    if isinstance(value, dict):
        named = {name.strip().lower().replace("-", "_"): inner for name, inner in value.items()}
        return {name: _tidy(inner, name) for name, inner in named.items() if inner != ""}
    if isinstance(value, str) and key in (
        "screens",
        "enemies",
        "cards",
        "hand",
        "items",
        "enemy_buffs",
    ):
        value = [name.strip() for name in value.split(",")]
    if isinstance(value, list):
        return [_tidy(inner, "word" if key in ("screens", "hand") else "") for inner in value]
    return value.lower() if isinstance(value, str) and key in ("word", "character") else value
