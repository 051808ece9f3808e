"""The mappings that are made from a seed: random, permuted and permuted-themed."""

import re
from collections.abc import Hashable
from itertools import count

from spire_mcp.compendium.grammar import plural
from spire_mcp.compendium.names import KINDS, Kind, real_names
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.reskins.mapping import Mapping, Names
from spire_mcp.reskins.nonsense import nonsense_word, number
from spire_mcp.reskins.reskin import Reskin
from spire_mcp.reskins.words import is_plain

DAGGER = "†"
# "J.A.X." is a word. The s of 's is not, nor is the size in "Acid Slime (M)".
_WORD = re.compile(r"(?:[A-Z]\.){2,}|(?<!['(])\b[A-Za-z]+")


def random_mapping(seed: str) -> Mapping:
    """Each word gets a nonsense word of its own, so names that share a word still do."""
    words: dict[str, str] = {}
    taken: set[str] = set()

    def replace(match: re.Match[str]) -> str:
        word = match[0].casefold()
        if word not in words:
            tries = (nonsense_word(seed, word, attempt) for attempt in count())
            words[word] = next(made for made in tries if made not in taken)
            taken.add(words[word])
            words.setdefault(plural(word), plural(words[word]))
        return words[word]

    names: Names = {
        kind: {
            id: real if is_plain(real) else _WORD.sub(replace, real)
            for id, real in real_names(kind).items()
        }
        for kind in KINDS
    }
    return Mapping(seed=seed, names=names)


def permuted_mapping(seed: str, vocabulary: Reskin) -> Mapping:
    """Each thing gets the name that `vocabulary` gives to another thing of its group."""
    names: Names = {
        kind: {id: vocabulary.name(kind, donor) for id, donor in _donors(kind, seed).items()}
        for kind in KINDS
    }
    for id in names["encounter"]:
        if monster := _namesake(id):
            names["encounter"][id] = names["monster"][monster]
    # Some effects count the cards named Strike, so that family needs a mark that can be seen.
    names["keyword"]["Strike"] = DAGGER
    for id, real in real_names("card").items():
        if "Strike" in real.split():
            names["card"][id] = DAGGER + names["card"][id]
    return Mapping(seed=seed, names=names)


def _donors(kind: Kind, seed: str) -> dict[str, str]:
    """Whose name each id takes. Things that share a real name go on sharing one."""
    ids_by_name: dict[str, list[str]] = {}
    for id, real in real_names(kind).items():
        ids_by_name.setdefault(real, []).append(id)
    groups: dict[Hashable, list[str]] = {}
    for real, ids in ids_by_name.items():
        groups.setdefault(real if is_plain(real) else _group(kind, ids), []).append(real)
    donors = {}
    for group in groups.values():
        # One cycle through the group leaves nothing with its own name, unless it is alone.
        group.sort(key=lambda real: number(seed, kind, real))
        for real, following in zip(group, [*group[1:], group[0]], strict=True):
            donors[real] = ids_by_name[following][0]
    return {id: donors[real] for id, real in real_names(kind).items()}


def _group(kind: Kind, ids: list[str]) -> Hashable:
    if kind == "card":
        card = STANDARD.cards[ids[0]]
        # Strike and Defend belong to every colour, so they can only trade with each other.
        return "every colour" if len(ids) > 1 else (card.color, card.type)
    if kind == "keyword":
        return STANDARD.keywords[ids[0]].group or ids[0]
    if kind == "term":
        return STANDARD.terms[ids[0]].group or ids[0]
    if kind == "encounter":
        return bool(_namesake(ids[0]))
    # An event that is named after a term, as Neow's is, keeps its name as the term does.
    return kind == "event" and real_names(kind)[ids[0]] in STANDARD.terms


def _namesake(encounter_id: str) -> str | None:
    """The enemy that an encounter is named after, so that the map's boss is the one you meet."""
    encounter = STANDARD.encounters[encounter_id]
    first, *others = encounter.monsters
    names = real_names("monster")
    has_name_to_itself = list(names.values()).count(names[first]) == 1
    if has_name_to_itself and not others and encounter.kind != "event":
        return first
    return next((id for id in encounter.monsters if names[id] == encounter.name), None)
