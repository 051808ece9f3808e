"""The part of an observation that a replay shows. A log holds only the fields that changed."""

from typing import Any

import msgspec

from spire_mcp.records.effects import CardRef, Row
from spire_mcp.records.errors import BadInput
from spire_mcp.records.observation import (
    Choice,
    ChoiceKind,
    Enemy,
    Key,
    Node,
    Observation,
    Orb,
    Power,
    Relic,
    Room,
    Screen,
    ScreenKind,
)


class InHand(Row, frozen=True):
    id: str
    upgrades: int
    cost: int


class Offer(Row, frozen=True):
    """One choice of a reward, shop, event, rest site or selection."""

    kind: ChoiceKind
    id: str  # as in `Chose`
    upgrades: int
    price: int | None
    amount: int | None  # gold, or the HP that a rest heals
    text: str  # what an event's option does
    available: bool


class Frame(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    screen: str = ""
    act: int = 0
    floor: int = 0
    room: Room = "other"
    hp: int = 0
    max_hp: int = 0
    gold: int = 0
    keys: tuple[Key, ...] = ()
    deck: tuple[CardRef, ...] = ()
    relics: tuple[Relic, ...] = ()  # without their counters, which change with most plays
    potions: tuple[str, ...] = ()
    boss: str = ""
    map: tuple[Node, ...] = ()
    path: tuple[tuple[int, int], ...] = ()
    turn: int = 0  # 0 outside a fight
    energy: int = 0
    block: int = 0
    powers: tuple[Power, ...] = ()
    orbs: tuple[Orb, ...] = ()
    stance: str | None = None
    enemies: tuple[Enemy, ...] = ()
    hand: tuple[InHand, ...] = ()
    piles: tuple[int, int, int] = (0, 0, 0)  # cards in the draw, discard and exhaust piles
    # Release 0.1.0 did not log these:
    orb_slots: int = 0
    offers: tuple[Offer, ...] = ()
    subject: str = ""  # an event's id, or the purpose of a selection

    def changes_to(self, after: "Frame") -> dict[str, Any]:
        values = msgspec.structs.astuple
        named = zip(self.__struct_fields__, values(self), values(after), strict=True)
        return {name: new for name, old, new in named if old is not new and old != new}

    def updated(self, changes: dict[str, Any]) -> "Frame":
        try:
            typed = msgspec.convert(changes, Frame)
        except msgspec.ValidationError as error:
            raise BadInput(f"a log's record of the game is damaged: {error}") from None
        return msgspec.structs.replace(self, **{name: getattr(typed, name) for name in changes})

    def same_game(self, other: "Frame") -> bool:
        """Compares only the fields that every release has logged."""
        return self.changes_to(other).keys() <= {"orb_slots", "offers", "subject"}

    def as_seen(self, screen: ScreenKind = "complete") -> Observation:
        """An observation with enough in it to draw the map, once the game itself has moved on."""
        return Observation(
            Screen(screen),
            act=self.act,
            floor=self.floor,
            room=self.room,
            hp=self.hp,
            max_hp=self.max_hp,
            gold=self.gold,
            relics=self.relics,
            boss=self.boss,
            map=self.map,
            path=self.path,
        )


def frame_of(seen: Observation, earlier: tuple[Observation, Frame] | None = None) -> Frame:
    """An `earlier` observation with its frame spares the parts that are still the same."""
    screen = seen.screen
    if earlier and earlier[0].deck is seen.deck and earlier[0].relics is seen.relics:
        deck, relics = earlier[1].deck, earlier[1].relics
    else:
        deck = tuple([CardRef(card.id, card.upgrades) for card in seen.deck])
        relics = tuple([Relic(relic.id) for relic in seen.relics])
    frame = Frame(
        screen=screen.kind,
        act=seen.act,
        floor=seen.floor,
        room=seen.room,
        hp=seen.hp,
        max_hp=seen.max_hp,
        gold=seen.gold,
        keys=seen.keys,
        deck=deck,
        relics=relics,
        potions=tuple([potion.id for potion in seen.potions]),
        boss=seen.boss,
        map=seen.map,
        path=seen.path,
        offers=() if screen.kind == "map" else tuple(map(_offer, screen.choices)),
        subject=screen.id if screen.kind == "event" else screen.purpose,
    )
    if (combat := seen.combat) is None:
        return frame
    return msgspec.structs.replace(
        frame,
        turn=combat.turn,
        energy=combat.energy,
        block=combat.block,
        powers=combat.powers,
        orbs=combat.orbs,
        stance=combat.stance,
        enemies=combat.enemies,
        hand=tuple([InHand(card.id, card.upgrades, card.cost) for card in combat.hand]),
        piles=(len(combat.draw), len(combat.discard), len(combat.exhaust)),
        orb_slots=combat.orb_slots,
    )


def _offer(choice: Choice) -> Offer:
    card = choice.card
    id, upgrades = (card.id, card.upgrades) if card else (choice.id or choice.label, 0)
    available = choice.index is not None
    return Offer(choice.kind, id, upgrades, choice.price, choice.amount, choice.text, available)
