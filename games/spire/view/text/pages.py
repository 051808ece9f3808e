"""The compendium as text: a character's whole page, and single entries."""

from collections.abc import Iterator
from typing import get_args

from spire_mcp.compendium.facts.cards import CardFacts, CardType, Rarity
from spire_mcp.compendium.facts.monsters import MonsterFacts
from spire_mcp.compendium.names import Kind, real_names
from spire_mcp.compendium.ruleset import STANDARD, Ruleset, per_ruleset
from spire_mcp.games.spire.view.text.contents import (
    Entry,
    contents,
    in_sight,
    on_screen,
    rooms_in_sight,
    rules_on,
    terms_in_sight,
)
from spire_mcp.games.spire.view.text.names import NODE_TERMS, Names
from spire_mcp.games.spire.view.text.texts import Texts
from spire_mcp.games.spire.view.text.upgrades import both_versions
from spire_mcp.records.observation import Observation
from spire_mcp.reskins.reskin import Reskin
from spire_mcp.reskins.text import Shown
from spire_mcp.reskins.words import fold

LOOKED_UP: tuple[Kind, ...] = ("card", "relic", "potion", "keyword", "power")
# Under their real names these need no explaining.
SELF_EVIDENT = {"Skill", "Unplayable", "Relic", *NODE_TERMS.values(), "Burning Elite"}
TIERS = {"SPECIAL": "event"}
_UNRANKED = ("STATUS", "CURSE")  # No reward offers these, so their rarity means nothing.


def compendium_page(
    reskin: Reskin,
    character: str,
    bestiary: bool = False,
    ascension: int = 0,
    ruleset: Ruleset = STANDARD,
) -> Shown:
    """All that a player of `character` can read in the game itself, and the bestiary if asked."""
    return _page(ruleset, reskin, character, bestiary, ascension)


@per_ruleset  # Each run asks for it, and an environment begins many runs.
def _page(
    ruleset: Ruleset, reskin: Reskin, character: str, bestiary: bool, ascension: int
) -> Shown:
    names = Names(reskin, {}, ruleset)
    return Shown(
        "\n".join(Pages(names, Texts(names, "always")).whole(character, bestiary, ascension))
    )


class Pages:
    def __init__(self, names: Names, texts: Texts) -> None:
        self._names = names
        self._ruleset = names.ruleset
        self._texts = texts

    def rules(self) -> list[str]:
        return [
            self._names.say(line)
            for heading, points in self._ruleset.rules.items()
            for line in (f"## {heading}", *points)
        ]

    def whole(self, character: str, bestiary: bool, ascension: int) -> Iterator[str]:
        names, texts, listed = self._names, self._texts, contents(self._ruleset, character)
        yield from self.rules()
        yield "## Keywords"
        for id in names.in_order("keyword", self._ruleset.keywords):
            if ("keyword", id) in listed:
                yield f"{names.name('keyword', id)}: {texts.keyword(id)}"
        yield "## Buffs and debuffs (X is the amount; others are described when met)"
        for id in names.in_order("power", self._ruleset.powers):
            if ("power", id) in listed:
                yield f"{names.name('power', id)}: {texts.power(id)}"

        yield "## Cards (name, cost: text; a/b is plain/upgraded, shown as +)"
        groups: dict[str, list[str]] = {}
        cards = [self._ruleset.cards[id] for id in names.in_order("card", self._ruleset.cards)]
        for card in sorted(cards, key=lambda card: _card_rank(card, character)):
            if ("card", card.id) in listed:
                cost, text = both_versions(self._ruleset, card.id)
                name = names.name("card", card.id)
                line = f"{name}{f' {cost}' if cost else ''}: {names.say(text)}"
                groups.setdefault(self._card_group(card, character), []).append(line)
        yield from _grouped(groups)

        yield names.say("## [Relic]s")
        groups = {}
        relics = self._ruleset.relics
        for id in sorted(names.in_order("relic", relics), key=lambda id: relics[id].tier):
            if ("relic", id) in listed:
                line = f"{names.name('relic', id)}: {texts.relic(id)}"
                groups.setdefault(_tier(relics[id].tier), []).append(line)
        yield from _grouped(groups)

        yield "## Potions"
        for id in names.in_order("potion", self._ruleset.potions):
            if ("potion", id) in listed:
                yield f"{names.name('potion', id)}: {texts.potion(id)}"
        if bestiary:
            yield names.say("## Enemies, at [term:Ascension] {}").format(ascension)
            monsters = self._ruleset.monsters(ascension)
            by_name = (monsters[id] for id in names.in_order("monster", monsters))
            yield from map(self._monster, sorted(by_name, key=lambda facts: facts.act))

    def _card_group(self, card: CardFacts, character: str) -> str:
        kind = self._names.say(f"[{card.type.capitalize()}]s")
        if card.type in _UNRANKED:
            return self._names.say("{} ([Unplayable] unless a cost is given)").format(kind)
        if card.color == character:
            return f"{card.rarity.lower()} {kind}"
        return f"{self._names.say('[Colorless]')} {kind}"

    def _monster(self, facts: MonsterFacts) -> str:
        names, (low, high) = self._names, facts.hp
        kind = {"normal": "", "elite": " [term:Elite]", "boss": " boss"}[facts.kind]
        hp = str(low) if low == high else f"{low}-{high}"
        about = names.say(f"(act {facts.act}{kind}, HP {hp}): {facts.habits}")
        moves = [
            f" {names.name('move', name)}: {names.say(move.text) or 'Nothing.'}"
            for name, move in facts.moves.items()
        ]
        return "\n".join([f"{names.name('monster', facts.id)} {about}", *moves])

    def entry(self, shown_name: str, bestiary: bool, ascension: int) -> str | None:
        """Everything that is shown under this name, one line each."""
        found = self._names.reskin.find(shown_name)
        enemies: list[Entry] = [("monster", id) for id in real_names("monster")]
        others = (*self._names.modded, *enemies)
        found += [key for key in others if fold(self._names.name(*key)) == fold(shown_name)]
        lines = [self._entry(kind, id) for kind, id in found if kind in LOOKED_UP]
        if bestiary:
            known = self._ruleset.monsters(ascension)
            lines += [
                self._monster(known[id]) for kind, id in found if kind == "monster" and id in known
            ]
        lines += [
            self._entry(kind, id)
            for kind, id in found
            if kind == "term" and rules_on(self._ruleset, id)
        ]
        return "\n".join(dict.fromkeys(lines)) or None

    def in_sight(self, seen: Observation, bestiary: bool) -> dict[str, str]:
        entries = {
            self._names.name(*key): self._entry(*key) for key in in_sight(self._ruleset, seen)
        }
        return entries | (self.foes(seen) if bestiary else {})

    def descriptions(self, seen: Observation) -> dict[str, str]:
        keys = in_sight(self._ruleset, seen)
        return {self._names.name(*key): self._heading_and_text(*key)[1] for key in keys}

    def foes(self, seen: Observation) -> dict[str, str]:
        known = self._ruleset.monsters(seen.ascension)
        met = [e.id for e in (seen.combat.enemies if seen.combat else ()) if e.id in known]
        return {self._names.name("monster", id): self._monster(known[id]) for id in met}

    def glossary(
        self, seen: Observation, last: Observation | None, explained: set[Entry]
    ) -> list[str]:
        """What the words in the texts on screen mean, but for those `explained` already."""
        terms = terms_in_sight(self._ruleset, seen, last)
        if self._texts.policy == "always":  # Other readers have the rules in their prompt.
            terms += rooms_in_sight(seen)
        if explained.issuperset(terms):
            return []
        new = [term for term in dict.fromkeys(terms) if term not in explained]
        explained.update(new)
        inline = ("card", "relic", "power")
        described = {entry for entry in on_screen(self._ruleset, seen) if entry[0] in inline}
        lines = [
            self._texts.legend(self._entry(kind, id), id)
            if kind == "power"
            else self._entry(kind, id)
            for kind, id in new
            if (kind, id) not in described and not self._evident(kind, id)
        ]
        lines = [line for line in lines if line]
        return ["Terms:", *(f" {line}" for line in lines)] if lines else []

    def _evident(self, kind: Kind, id: str) -> bool:
        return id in SELF_EVIDENT and self._names.name(kind, id) == real_names(kind).get(id)

    def entry_names(self, bestiary: bool) -> list[str]:
        kinds = (*LOOKED_UP, "monster") if bestiary else LOOKED_UP
        known = [(entry.kind, entry.id) for entry in self._names.reskin.entries]
        listed = (
            self._names.name(*key) for key in (*known, *self._names.modded) if key[0] in kinds
        )
        return sorted(set(listed))

    def _entry(self, kind: Kind, id: str) -> str:
        return ": ".join(filter(None, self._heading_and_text(kind, id)))

    def _heading_and_text(self, kind: Kind, id: str) -> tuple[str, str]:
        names, texts, ruleset = self._names, self._texts, self._ruleset
        name = names.name(kind, id)
        if (kind, id) in names.modded:
            return name, texts.own(kind, id)
        if kind == "term":
            return "", "\n".join(map(names.say, rules_on(ruleset, id)))
        if kind == "card":
            note = "; a/b is plain/upgraded" if "/" in "".join(both_versions(ruleset, id)) else ""
            facts = ruleset.cards[id]
            rarity = "" if facts.type in _UNRANKED else f"{facts.rarity.lower()} "
            return f"{name} ({rarity}card{note})", texts.with_upgrade(id)
        if kind == "relic":
            tier = _tier(ruleset.relics[id].tier)
            return f"{name} ({tier} {names.say('[Relic]')})", texts.relic(id)
        if kind == "potion":
            return f"{name} ({ruleset.potions[id].rarity.lower()} potion)", texts.potion(id)
        if kind == "power":
            sort = "debuff" if ruleset.powers[id].debuff else "buff"
            return f"{name} ({sort})", texts.power(id)
        return name, texts.keyword(id)


def _card_rank(card: CardFacts, character: str) -> tuple[int, int]:
    """The character's own cards by rarity, and then the rest."""
    rarities = get_args(Rarity)
    rarity = rarities.index(card.rarity) if card.color == character else len(rarities)
    return rarity, get_args(CardType).index(card.type)


def _tier(tier: str) -> str:
    return TIERS.get(tier, tier.lower())


def _grouped(groups: dict[str, list[str]]) -> Iterator[str]:
    for heading, lines in groups.items():
        yield f"### {heading}"
        yield from lines
