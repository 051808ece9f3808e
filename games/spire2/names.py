"""The names that a player is shown, and the `random` reskin.

No list of the sequel's names exists here, but the game writes each with a capital. So the reskin
replaces every such word that is not known to be an ordinary one.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from spire_mcp.compendium.names import Kind
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.games.spire.view.observe.items import Modded
from spire_mcp.games.spire.view.text.names import Label, Names
from spire_mcp.games.spire2.prompts import prompt
from spire_mcp.records.observation import Node, Observation, Room, ShownCard
from spire_mcp.reskins.mapping import Mapping
from spire_mcp.reskins.nonsense import nonsense_word
from spire_mcp.reskins.reskin import CACHED_TEXTS, Reskin
from spire_mcp.reskins.text import Shown

_PLAIN = frozenset(prompt("words", "plain").split())
_OPENERS = frozenset(prompt("words", "openers").split())
_WORD = re.compile(r"[^\W\d_]+")
_SENTENCE_START = re.compile(r"(?:^|[.!?:]\s)\Z")
_ENDING = re.compile(r"(?<=...)(?:(?<!s)s|ed)$")
_INTENTS = {
    "ATTACK": "Attack{}",
    "DEATHBLOW": "dies after it",
    "BUFF": "buff",
    "DEBUFF": "debuff",
    "DEBUFFSTRONG": "strong debuff",
    "CARDDEBUFF": "afflict your cards",
    "STATUSCARD": "add [Status] cards",
    "DEFEND": "[Block]",
    "ESCAPE": "leave the fight",
    "SUMMON": "call more enemies",
    "HEAL": "heal",
    "SLEEP": "asleep",
    "STUN": "no move",
    "NONE": "hidden",
    "HIDDEN": "hidden",
    "UNKNOWN": "unknown",
}


class SequelReskin(Reskin):
    def __init__(self, choice: str) -> None:
        super().__init__(Mapping(unlisted="keep" if choice == "none" else "invent"))
        self._scan = lru_cache(CACHED_TEXTS)(lambda text, guide: renamed(text, is_prose=True))

    def name(self, kind: Kind, id: str, own_name: str = "") -> Shown:
        return Shown(id if self.shows_real_names else renamed(id, is_prose=False))

    def find(self, shown_name: str) -> list[tuple[Kind, str]]:
        return []  # It would search the first game's compendium.


@lru_cache(CACHED_TEXTS)
def renamed(text: str, is_prose: bool) -> str:
    """A word always becomes the same word, so names that share one still do."""
    name_ends = -2  # where the last word with a capital ended

    def replace(found: re.Match[str]) -> str:
        nonlocal name_ends
        word, start = found[0], found.start()
        key = word.casefold()
        opens = is_prose and _SENTENCE_START.search(text, max(0, start - 2), start)
        if word.islower() or (opens and key in _OPENERS):
            return word
        # "Attack Potion" is a name, though both its words are plain.
        ends_a_name, name_ends = key == "potion" and start == name_ends + 1, found.end()
        ending = match[0] if (match := _ENDING.search(key)) else ""
        stem = key.removesuffix(ending)
        if not ends_a_name and (key in _PLAIN or stem in _PLAIN):
            return word
        return nonsense_word("spire2", stem) + ending

    return _WORD.sub(replace, text)


class SequelNames(Names):
    def __init__(self, reskin: Reskin, words: Modded, ruleset: Ruleset) -> None:
        super().__init__(reskin, words, ruleset)
        self._variants: dict[tuple[str, int], list[str]] = {}

    def scan(self, prose: str) -> str:
        return self.reskin.scan(prose)

    def name(self, kind: Kind, id: str) -> str:
        return self.reskin.name(kind, id)

    def character(self, character: str) -> str:
        return self.name("term", character.title())

    def room(self, room: Room) -> str:
        return self.name("term", "Ancient") if room == "start" else super().room(room)

    def rest_option(self, id: str) -> str:
        return self.name("term", id.title())

    def intent(self, kind: str) -> str:
        parts = []
        for part in kind.split("_"):
            name = part.rstrip("0123456789")
            words = (
                self.say(_INTENTS[name]) if name in _INTENTS else self.name("term", name.title())
            )
            parts.append(f"{words} ({figure})" if (figure := part[len(name) :]) else words)
        return " and ".join(parts)

    def floor(self, node: Node, seen: Observation) -> int:
        """Acts differ in length, so it counts from where the player stands."""
        choices = seen.screen.choices
        before_first_room = seen.screen.kind == "map" and any(c.kind == "option" for c in choices)
        past_last_row = seen.room == "boss" and bool(seen.path)
        return seen.floor - len(seen.path) + before_first_room - past_last_row + node.y + 1

    def card_labels(self, cards: Sequence[ShownCard]) -> list[Label]:
        """Copies whose words differ, as when one is enchanted, get lasting numbers."""
        labels, numbers = super().card_labels(cards), [self._variant(card) for card in cards]
        kinds: dict[str, set[int]] = {}
        for label, number in zip(labels, numbers, strict=True):
            kinds.setdefault(label.name, set()).add(number)
        return [
            label._replace(
                name=f"{label.name} (variant {number})"
                if len(kinds[label.name]) > 1
                else label.name,
                qualifiers=(*label.qualifiers, f"variant {number}"),
            )
            for label, number in zip(labels, numbers, strict=True)
        ]

    def _variant(self, card: ShownCard) -> int:
        known = self._variants.setdefault((card.id, card.upgrades), [])
        if (words := re.sub(r"\d+", "", card.text)) not in known:
            known.append(words)
        return known.index(words) + 1
