"""Cards, relics, potions and powers as the mod reports them.

Each is built once for the values that it shows, so an unchanged one is the same object in
the next state.
"""

from collections.abc import Callable, Iterable
from hashlib import blake2b
from operator import attrgetter
from typing import Any, Generic, TypeVar
from uuid import UUID

from msgspec.structs import replace

from spire_mcp.bridge import wire
from spire_mcp.compendium.facts.cards import UNPLAYABLE
from spire_mcp.compendium.markup import with_real_names
from spire_mcp.compendium.ruleset import Ruleset, per_ruleset
from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.game import Game
from spire_mcp.engine.potion import can_use_potion
from spire_mcp.engine.relic import NO_COUNTER

T = TypeVar("T")
Key = tuple[Any, ...]

_EMPTY_SLOT = wire.Potion("Potion Slot", "Potion Slot", False, False, False)
# Most relics get their counter when they are picked up. These show one before.
_COUNTERS_ON_OFFER = {"Girya": 0, "InkBottle": 0, "Nunchaku": 0, "Pen Nib": 0, "Circlet": 1}
_CHARGES_ON_OFFER = ("Matryoshka", "Omamori", "WingedGreaves")
# The game's names for these powers differ from those by which players know them.
_POWER_NAMES = {
    "Weakened": "Weakened", "Draw": "Draw", "Retain Cards": "Retain Cards",
    "BeatOfDeath": "Beat Of Death",
}  # fmt: skip
_CARD_FIELDS = "uid", "id", "upgrades", "cost_now", "misc", "exhaust", "free_once", "bottled"
_KEY_WITHOUT_FIGURES = attrgetter(*_CARD_FIELDS)
_CARD_KEY = attrgetter(*_CARD_FIELDS, "damage", "block", "magic")
_BRIEF_CARD_KEY = attrgetter("uid", "facts.name")
_RELIC_KEY = attrgetter("id", "counter")
_POWER_KEY = attrgetter("id", "name", "amount", "damage", "misc", "just_applied")


class Memo(dict[Key, T]):
    """What `build` gave for each tuple of arguments."""

    def __init__(self, build: Callable[..., T]) -> None:
        self._build = build

    def __missing__(self, key: Key) -> T:
        value = self[key] = self._build(*key)
        return value


class StableList(Generic[T]):
    """One list of a state. It stays the same object for as long as its keys stay the same."""

    def __init__(self, memo: Memo[T]) -> None:
        self._memo = memo
        self._keys: list[Key] = []
        self._items: tuple[T, ...] = ()

    def of(self, keys: Iterable[Key]) -> tuple[T, ...]:
        if (listed := list(keys)) != self._keys:
            self._keys, self._items = listed, tuple(map(self._memo.__getitem__, listed))
        return self._items


class WireItems:
    """`lean` skips what the harness does not read.

    Then only the cards in hand say whether they are playable, and a card's name in a snapshot may
    lack an upgrade that it has just gained.
    """

    def __init__(self, game: Game, dialect: wire.Dialect, lean: bool) -> None:
        self.game = game
        self.plus = dialect == "plus"
        self.lean = lean
        self.saw_monsters = False  # The mod reports `is_playable` in any room that has had some.
        self._cards = Memo(self._build_card)
        self._uuids = Memo(self._build_uuid)
        self._relics = Memo(self._build_relic)
        self._potions = Memo(self._build_potion)
        self._powers = Memo(self._build_power)
        self._brief_cards = Memo(lambda uid, name: wire.SnapshotCard(name, self._uuids[uid,]))
        self._piles = Memo(lambda name: StableList(self._cards))
        self._briefly_held: list[list[Card]] = []
        self._brief_piles: list[tuple[wire.SnapshotCard, ...]] = []
        self._held_relics = StableList(self._relics)
        self._belt = StableList(self._potions)

    def cards(self, pile: str, held: list[Card]) -> tuple[wire.Card, ...]:
        keys = map(_CARD_KEY, held) if self.lean else map(self._key_with_playability, held)
        return self._piles[pile,].of(keys)

    def card(self, card: Card) -> wire.Card:
        return self._cards[_CARD_KEY(card) if self.lean else self._key_with_playability(card)]

    def hand(self) -> tuple[wire.Card, ...]:
        return self._piles["hand",].of(map(self._key_in_hand, self.game.combat.piles.hand))

    def brief_piles(self) -> list[tuple[wire.SnapshotCard, ...]]:
        """The hand, and the draw, discard and exhaust piles. Most snapshots share the last's."""
        piles = self.game.combat.piles
        held = [piles.hand, piles.draw_pile, piles.discard_pile, piles.exhaust_pile]
        if not self.lean or held != self._briefly_held:
            self._briefly_held = list(map(list, held))
            brief = self._brief_cards.__getitem__
            self._brief_piles = [tuple(map(brief, map(_BRIEF_CARD_KEY, pile))) for pile in held]
        return self._brief_piles

    def held_relics(self) -> tuple[wire.Relic, ...]:
        return self._held_relics.of(map(_RELIC_KEY, self.game.relics))

    def offered_relic(self, id: str) -> wire.Relic:
        if id in _CHARGES_ON_OFFER:
            return self._relics[id, self.game.ruleset.relics[id].amount]
        return self._relics[id, _COUNTERS_ON_OFFER.get(id, NO_COUNTER)]

    def belt(self) -> tuple[wire.Potion, ...]:
        return self._belt.of(map(self._potion_key, self.game.potions))

    def potion(self, id: str) -> wire.Potion:
        return self._potions[self._potion_key(id)]

    def powers(self, held: list[Power]) -> list[wire.Power]:
        if not held:
            return []
        return [
            replace(self._powers[_POWER_KEY(power)], card=self.card(power.card))
            if power.card
            else self._powers[_POWER_KEY(power)]
            for power in held
        ]

    def _key_with_playability(self, card: Card) -> Key:
        game = self.game
        playable = (game.in_combat and game.combat.can_play(card)) if self.saw_monsters else None
        return (*_CARD_KEY(card), playable)

    def _key_in_hand(self, card: Card) -> Key:
        """In hand, a card's figures take the player's powers into account."""
        combat, facts = self.game.combat, card.facts
        damage, block, magic = card.damage, card.block, card.magic
        if self.plus and "fixed_figures" not in facts.tags:
            if facts.damage:
                damage = combat.card_damage(card, None)
            if facts.block:
                block = combat.card_block(card)
            if "magic_is_block" in facts.tags:
                magic = combat.card_block(card, magic)
        return (*_KEY_WITHOUT_FIGURES(card), damage, block, magic, combat.can_play(card))

    def _potion_key(self, id: str | None) -> Key:
        return id, id and can_use_potion(self.game, id), self.game.potions_locked

    def _build_uuid(self, uid: int) -> str:
        # Cards are numbered as they are made, seen or not, so the number must not show.
        digest = blake2b(b"%d:%d" % (self.game.seed, uid), digest_size=16).digest()
        return str(UUID(bytes=digest, version=4))

    def _build_card(
        self, uid: int, id: str, upgrades: int, cost: int, misc: int, exhausts: bool,
        free_once: bool, bottle: str | None, damage: int, block: int, magic: int,
        playable: bool | None = None,
    ) -> wire.Card:  # fmt: skip
        facts, plus = self.game.ruleset.card(id, upgrades), self.plus
        return wire.Card(
            id=id,
            name=facts.name,
            uuid=self._uuids[uid,],
            type=facts.type,
            rarity=facts.rarity,
            cost=cost,
            upgrades=upgrades,
            has_target=facts.target == "enemy",
            exhausts=exhausts,
            ethereal=facts.ethereal,
            misc=misc,
            is_playable=playable,
            description=_card_text(self.game.ruleset, id, upgrades, damage, block, magic)
            if plus
            else None,
            free_to_play_once=plus and free_once,
            bottled=self.game.ruleset.relics[bottle].name if plus and bottle else None,
        )

    def _build_relic(self, id: str, counter: int) -> wire.Relic:
        facts = self.game.ruleset.relics[id]
        description = with_real_names(facts.text) if self.plus else None
        return wire.Relic(id, facts.name, counter, description=description)

    def _build_potion(self, id: str | None, usable: bool, locked: bool) -> wire.Potion:
        if id is None:
            return _EMPTY_SLOT
        facts = self.game.ruleset.potions[id]
        aimed = facts.target if self.plus else facts.thrown
        return wire.Potion(id, facts.name, usable, not locked, aimed)

    def _build_power(
        self, id: str, name: str | None, amount: int, damage: int | None, misc: int | None,
        just_applied: bool | None,
    ) -> wire.Power:  # fmt: skip
        facts = self.game.ruleset.powers[id]
        text = with_real_names(facts.text).format(amount=amount) if self.plus else None
        name = name or _POWER_NAMES.get(id, facts.name)
        return wire.Power(id, name, amount, damage, misc, None, just_applied, text)


@per_ruleset
def _card_text(
    ruleset: Ruleset, id: str, upgrades: int, damage: int, block: int, magic: int
) -> str:
    facts = ruleset.card(id, upgrades)
    flags = ["[Unplayable]"] * (facts.cost == UNPLAYABLE) + facts.flags
    figures = facts.figures | {"damage": damage, "block": block, "magic": magic}
    text = " ".join([facts.text, *(f"{flag}." for flag in flags)])
    return with_real_names(text).format_map(figures).strip()
