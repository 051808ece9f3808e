"""The names that a player is shown, and with which the player's calls are matched."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from operator import attrgetter
from typing import NamedTuple, cast

from spire_mcp.compendium.names import Kind, twin_mark
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.games.spire.view.diff.cards import printed_cost
from spire_mcp.games.spire.view.observe.items import Modded
from spire_mcp.records.effects import CardRef
from spire_mcp.records.observation import Choice, Node, Observation, Room, ShownCard
from spire_mcp.reskins.reskin import Reskin
from spire_mcp.reskins.words import plain_label

FLOORS_PER_ACT = 17
NODE_TERMS = {
    "M": "Monster",
    "E": "Elite",
    "R": "Rest Site",
    "T": "Treasure",
    "$": "Shop",
    "?": "Unknown",
}
ROOM_NAMES: dict[Room, str] = {
    "start": "[term:Neow]",
    "monster": "[term:Monster]",
    "elite": "[term:Elite]",
    "boss": "[term:Boss]",
    "event": "Event",
    "rest": "[term:Rest Site]",
    "shop": "[term:Shop]",
    "treasure": "[term:Treasure]",
    "boss_chest": "[term:Boss] chest",
    "other": "Passage",
}
INTENTS = {
    "ATTACK": "Attack{}",
    "ATTACK_BUFF": "Attack{} and buff",
    "ATTACK_DEBUFF": "Attack{} and debuff",
    "ATTACK_DEFEND": "Attack{} and [Block]",
    "BUFF": "Buff",
    "DEBUFF": "Debuff",
    "STRONG_DEBUFF": "Strong debuff",
    "DEFEND": "[Block]",
    "DEFEND_BUFF": "[Block] and buff",
    "DEFEND_DEBUFF": "[Block] and debuff",
    "ESCAPE": "Leave the fight",
    "SLEEP": "Asleep",
    "STUN": "No move",
    "NONE": "hidden",
    "DEBUG": "not shown yet",
}
_LABEL_KEY = attrgetter("id", "upgrades", "cost", "grown", "bottled", "damage", "block", "hits")
_FIXED_CHOICES = {
    "card_reward": "Card reward",
    "purge": "Card removal",
    "open": "Open",
    "shop": "[term:Shop]",
    "bowl": "[relic:Singing Bowl]",
}


class Label(NamedTuple):
    """Two things with the same `name` are interchangeable."""

    base: str
    name: str  # As shown: `base`, with any qualifiers that it needs.
    qualifiers: tuple[str, ...] = ()  # All that are true of it now, shown or not.
    text: str = ""  # What an event's option does.


def counted(names: Iterable[str]) -> str:
    """A list with its copies merged, as in "3x Strike, Bash"."""
    return ", ".join([name if n == 1 else f"{n}x {name}" for name, n in copies_of(names).items()])


def copies_of(names: Iterable[str]) -> dict[str, int]:
    """For lists as short as these, a `Counter` takes longer to set up than to fill."""
    copies: dict[str, int] = {}
    for name in names:
        copies[name] = copies.get(name, 0) + 1
    return copies


def cost_text(cost: int) -> str:
    return "X" if cost == -1 else str(cost)


def character_term(character: str) -> str:
    return "THE_SILENT" if character == "silent" else character.upper()


def node_term(node: Node) -> str:
    return "Burning Elite" if node.burning else NODE_TERMS.get(node.symbol, "Unknown")


class Names:
    def __init__(self, reskin: Reskin, modded: Modded, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.reskin = reskin
        self.modded = modded
        self._names: dict[tuple[Kind, str], str] = {}
        self._labels: dict[tuple[object, ...], Label] = {}
        self._ways: dict[tuple[Node, int], str] = {}
        # Our own words, with the names in their markup replaced.
        self.say = cache(cast(Callable[[str], str], reskin.expand))

    def scan(self, prose: str) -> str:
        """The game's or a mod's words, with every name that is known so far replaced."""
        prose = prose if self.reskin.shows_real_names else plain_label(prose)
        return self.reskin.scan_modded(prose, {own.name: key for key, own in self.modded.items()})

    def name(self, kind: Kind, id: str) -> str:
        name = self._names.get((kind, id))
        if name is None:
            own = self.modded.get((kind, id))
            name = self.reskin.name(kind, id, own.name if own else "")
            if kind == "monster":
                shown = partial(self.reskin.name, kind)
                name += twin_mark(id, shown, self.reskin.shows_real_names)
            self._names[kind, id] = name
        return name

    def in_order(self, kind: Kind, ids: Iterable[str]) -> list[str]:
        """By shown name, since the order of a table would hint at the real names."""
        return sorted(ids, key=lambda id: self.name(kind, id).casefold())

    def card(self, card: ShownCard | CardRef) -> str:
        name = self.name("card", card.id)
        if card.upgrades > 1:
            return f"{name}+{card.upgrades}"
        return f"{name}+" if card.upgrades else name

    def key(self, key: str) -> str:
        return self.name("term", f"{key.capitalize()} Key")

    def character(self, character: str) -> str:
        return self.name("term", character_term(character))

    def room(self, room: Room) -> str:
        return self.say(ROOM_NAMES[room])

    def intent(self, kind: str) -> str:
        """With `{}` where an attack's figures go."""
        return self.say(INTENTS.get(kind, "unknown, no attack"))

    def rest_option(self, id: str) -> str:
        return self.name("term", id.capitalize())

    def floor(self, node: Node, seen: Observation) -> int:
        second_boss = seen.act > 3 and seen.ascension >= self.ruleset.basics.two_bosses_from
        return FLOORS_PER_ACT * (seen.act - 1) + second_boss + node.y + 1

    def node(self, node: Node, seen: Observation) -> str:
        return f"{self.name('term', node_term(node))}({self.floor(node, seen)},{node.x})"

    def node_and_exits(self, node: Node, seen: Observation) -> str:
        key = node, self.floor(node, seen)
        if (text := self._ways.get(key)) is None:
            exits = ",".join(map(str, node.children)) or "boss"
            text = self._ways[key] = f"{self.node(node, seen)}->{exits}"
        return text

    def card_labels(self, cards: Sequence[ShownCard]) -> list[Label]:
        labels = [self._labels.get(_LABEL_KEY(card)) or self._label(card) for card in cards]
        first: dict[str, Label] = {}
        # Where copies differ, each shows what sets it apart, even the one that is as printed.
        differing: dict[str, set[str]] = {}
        for label in labels:
            other = first.setdefault(label.base, label)
            if other is not label and other.qualifiers != label.qualifiers:
                apart = set(other.qualifiers) ^ set(label.qualifiers)
                differing.setdefault(label.base, set()).update(apart)
        if not differing:
            return labels
        return [_qualified(label, differing.get(label.base, set())) for label in labels]

    def _label(self, card: ShownCard) -> Label:
        damage, block = card.damage, card.block
        if card.grown and damage is None and block is None:
            damage, block = (card.grown, None) if card.type == "ATTACK" else (None, card.grown)
        shown_by_qualifier = {
            f"{cost_text(card.cost)} cost" if card.cost > -2 else "": card.cost
            != printed_cost(self.ruleset, card),
            "" if damage is None else f"{damage} damage": bool(card.grown),
            "" if block is None else f"{block} {self.say('[Block]')}": bool(card.grown),
            "" if card.hits is None else f"x{card.hits}": False,
            "bottled" if card.bottled else "": True,
        }
        shown_by_qualifier.pop("", None)
        base = self.card(card)
        shown = {qualifier for qualifier, show in shown_by_qualifier.items() if show}
        label = _qualified(Label(base, base, tuple(shown_by_qualifier)), shown)
        self._labels[_LABEL_KEY(card)] = label
        return label

    def choice_labels(self, seen: Observation) -> list[Label]:
        choices = seen.screen.choices
        cards = iter(self.card_labels([choice.card for choice in choices if choice.card]))
        return [next(cards) if each.card else self._choice_label(each, seen) for each in choices]

    def _choice_label(self, choice: Choice, seen: Observation) -> Label:
        name = self._choice_name(choice, seen)
        return Label(name, name, text=self.scan(choice.text) if choice.text else "")

    def _choice_name(self, choice: Choice, seen: Observation) -> str:
        match choice.kind:
            case "relic" | "potion":
                return self.name(choice.kind, choice.id)
            case "key":
                return self.key(choice.id)
            case "rest":
                return self.rest_option(choice.id)
            case "gold":
                return f"{choice.amount} gold"
            case "option":
                return self.scan(choice.label)
            case "tile":
                return f"Tile {choice.amount}"
            case "boss":
                return self.name("encounter", choice.id)
        return (
            self.node(choice.node, seen) if choice.node else self.say(_FIXED_CHOICES[choice.kind])
        )


def _qualified(label: Label, more: set[str]) -> Label:
    if not more:
        return label
    already = label.name[len(label.base) + 2 : -1].split(", ")
    shown = [each for each in label.qualifiers if each in more or each in already]
    return label._replace(name=f"{label.base} ({', '.join(shown)})") if shown else label
