"""What the game has said of its cards, relics and the rest. A thing's id is its name."""

import re
from collections.abc import Iterable, Sequence

from spire_mcp.compendium.facts.cards import UNPLAYABLE, X_COST
from spire_mcp.compendium.names import KINDS, Kind
from spire_mcp.games.spire.view.observe.items import Modded, OwnWords
from spire_mcp.games.spire2 import wire
from spire_mcp.records.entries import Thing
from spire_mcp.records.observation import ShownCard

Key = tuple[str, str, int]  # the kind, the id and the upgrades

AIMED = "AnyEnemy"
_UPGRADED = re.compile(r"(.+?)\+(\d{0,3})")
_DAMAGE = re.compile(r"(?:^|\. )Deal (\d{1,9}) damage")
_BLOCK = re.compile(r"(?:^|\. )Gain (\d{1,9}) Block")


class Things:
    def __init__(self, logged: Iterable[Thing] = ()) -> None:
        self.known: dict[Key, Thing] = {}
        self.in_sight: dict[Key, None] = {}  # those of the latest state, in order
        self.words: Modded = {}  # `known`, in the form that the views take
        for thing in logged:
            self._keep(thing)

    def note(self, kind: Kind, named: wire.Named) -> str:
        """Remember a thing's text, and give its id."""
        id = name_of(named)
        self._keep(Thing(kind, id, id, named.description or self.text(kind, id)))
        self.note_tips(getattr(named, "keywords", ()))
        return id

    def note_tips(self, tips: Iterable[wire.Named]) -> None:
        for tip in tips:
            if tip.name and tip.description:
                self.note("keyword", tip)

    def card(self, card: wire.Card, in_hand: bool = False) -> ShownCard:
        id, upgrades = name_and_upgrades(name_of(card))
        upgrades = upgrades or int(card.is_upgraded)
        old = self.known.get(("card", id, upgrades)) or Thing("card", id, id)
        type, rarity = card.type.upper() or old.type, card.rarity.upper() or old.rarity
        text, cost = card.description, _cost(card)
        if card.star_cost is not None:
            text = f"Also costs {card.star_cost} Stars. {text}"
        # The figures of a card in hand include passing buffs, so an earlier text is the better one.
        kept = (old.text, old.cost) if in_hand and old.text else (text, cost)
        self._keep(Thing("card", id, id, kept[0], upgrades, type, kept[1], rarity))
        self.note_tips(card.keywords)
        text += _more_tips(text, card.keywords)
        damage, block = (
            pattern.search(text) if card.type else None for pattern in (_DAMAGE, _BLOCK)
        )
        return ShownCard(
            id,
            upgrades,
            type,
            cost,
            f"{id}/{upgrades}/{cost}/{text}",  # The mod does not tell like copies apart.
            targets=card.target_type == AIMED,
            playable=card.can_play,
            damage=int(damage[1]) if damage else None,
            block=int(block[1]) if block else None,
            text=text,
            rarity=rarity,
        )

    def text(self, kind: Kind, id: str, upgrades: int = 0) -> str:
        thing = self.known.get((kind, id, upgrades))
        return thing.text if thing else ""

    def recalled(self, id: str, upgrades: int, uuid: str = "") -> ShownCard:
        """A card of the deck, which has no text if the game has only named it."""
        thing = self.known.get(("card", id, upgrades)) or Thing("card", id, id)
        cost = thing.cost or 0
        return ShownCard(id, upgrades, thing.type, cost, uuid, text=thing.text, rarity=thing.rarity)

    def _keep(self, thing: Thing) -> None:
        key = thing.kind, thing.id, thing.upgrades
        self.known[key], self.in_sight[key] = thing, None
        kind = next(kind for kind in KINDS if kind == thing.kind)
        self.words[kind, thing.id] = OwnWords(thing.name, thing.text)


def name_of(named: wire.Named) -> str:
    return named.name or getattr(named, "id", "").replace("_", " ").title() or "Unknown"


def name_and_upgrades(name: str) -> tuple[str, int]:
    found = _UPGRADED.fullmatch(name)
    return (found[1], int(found[2] or 1)) if found else (name, 0)


def _more_tips(text: str, tips: Sequence[wire.Named]) -> str:
    """Names the tips that nothing else mentions. An enchantment shows only as such a tip."""
    said = {
        tip.name: " ".join([text, *(it.description for it in tips if it != tip)]) for tip in tips
    }
    names = [name for name, elsewhere in said.items() if name.lower() not in elsewhere.lower()]
    return f" See {', '.join(names)}." if names else ""


def _cost(card: wire.Card) -> int:
    if "Unplayable" in card.unplayable_reason or "Unplayable." in card.description.split():
        return UNPLAYABLE if not card.can_play else 0
    cost = str(card.cost)
    return X_COST if cost == "X" else int(cost) if cost.isdecimal() else UNPLAYABLE
