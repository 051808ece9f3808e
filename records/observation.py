"""What a player sees at one moment: no seed, no draw order, no hidden intent.

Things are held by game id, so an observation is the same in every language and under every
reskin. `uuid`, `slot` and `index` are handles for telling copies apart and for building commands;
they are never shown.
"""

from typing import Literal

import msgspec

ScreenKind = Literal[
    "combat",
    "map",
    "event",
    "rewards",
    "card_reward",
    "boss_reward",
    "chest",
    "rest",
    "shop_room",
    "shop",
    "grid",
    "hand_select",
    "complete",
    "game_over",
    "menu",
    "unsupported",  # One that the mod cannot drive, such as the settings or a tutorial tip.
]
Room = Literal[
    "start", "monster", "elite", "boss", "event", "rest", "shop", "treasure", "boss_chest", "other"
]
# A card comes from "none" when it is created, and goes there when it is used up or removed.
Pile = Literal["hand", "draw", "discard", "exhaust", "held", "deck", "none"]
# A move is an enemy's in its turn, and a monster is one that reacts. Each goes by the enemy's id.
CauseKind = Literal["card", "relic", "power", "orb", "potion", "move", "monster", ""]
Key = Literal["ruby", "emerald", "sapphire"]
ChoiceKind = Literal[
    "card",
    "relic",
    "potion",
    "gold",
    "key",
    "card_reward",  # Not opened yet.
    "bowl",  # Max HP in place of a card.
    "option",  # Of an event.
    "tile",  # Of the memory game.
    "rest",
    "purge",  # The shop's card removal.
    "node",
    "boss",
    "open",  # A chest.
    "shop",
]


class Seen(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Any part of an observation."""


class ShownCard(Seen, frozen=True):
    id: str
    upgrades: int
    type: str
    cost: int  # Now: -1 is X, -2 is unplayable.
    uuid: str
    targets: bool = False
    playable: bool = False
    grown: int = 0  # Its lasting value, once that has passed the printed one.
    bottled: bool = False
    # In hand only: per hit, after the player's own modifiers.
    damage: int | None = None
    block: int | None = None
    against: tuple[int, ...] = ()  # Damage to each enemy, where an enemy's powers change it.
    text: str = ""  # The mod's own, for a card that the compendium lacks.
    second_block: int | None = None  # In hand, for a card that gives more Block on a condition.
    rarity: str = ""  # The mod's own, as `text` is.
    hits: int | None = None  # In hand, if they depend on earlier play and the game tells them.


class Relic(Seen, frozen=True):
    id: str
    counter: int = -1


class Potion(Seen, frozen=True):
    id: str
    slot: int
    usable: bool = False
    discardable: bool = False
    targets: bool = False


class Power(Seen, frozen=True):
    id: str
    amount: int
    extra: int | None = None  # A second figure, such as a bomb's damage.
    card: str | None = None  # The id of a card that it holds.
    text: str = ""  # The mod's own, for a power that the compendium lacks.


class Orb(Seen, frozen=True, array_like=True):
    id: str
    passive: int
    evoke: int


class Intent(Seen, frozen=True, array_like=True):
    kind: str  # The game's own, such as ATTACK_DEBUFF; NONE when hidden.
    damage: int | None = None  # Per hit.
    hits: int = 1

    @property
    def total(self) -> int:
        return (self.damage or 0) * self.hits


class Enemy(Seen, frozen=True):
    id: str
    uid: int  # Stays the same through a fight.
    slot: int  # The target number that the mod expects.
    hp: int
    max_hp: int
    block: int
    intent: Intent
    powers: tuple[Power, ...] = ()
    down: bool = False  # At 0 HP and about to revive; it cannot be targeted.


class Combat(Seen, frozen=True):
    turn: int
    energy: int
    block: int
    powers: tuple[Power, ...]
    enemies: tuple[Enemy, ...]  # Without the dead: a position here is the index shown.
    hand: tuple[ShownCard, ...]  # A position here is the mod's card number.
    draw: tuple[ShownCard, ...]  # Sorted, or top first if `draw_in_order`.
    discard: tuple[ShownCard, ...]
    exhaust: tuple[ShownCard, ...]
    held: tuple[ShownCard, ...] = ()  # In no pile: being played, or picked from the hand.
    draw_in_order: bool = False
    orbs: tuple[Orb, ...] = ()  # The next to be evoked is first.
    orb_slots: int = 0
    stance: str | None = None  # None if it cannot be known.
    new_turn: bool = False  # This is the first chance to play in this turn.

    @property
    def incoming(self) -> int:
        return sum(enemy.intent.total for enemy in self.enemies)


class Body(Seen, frozen=True):
    """The player or an enemy within a `Moment`."""

    hp: int
    max_hp: int
    block: int
    powers: tuple[Power, ...]


class Moment(Seen, frozen=True):
    """One of the mod's snapshots between two turns."""

    label: str
    actor: int | None  # The uid of the enemy that is about to move.
    player: Body
    enemies: dict[int, Body]  # By uid, without the dead.
    gold: int
    orbs: tuple[Orb, ...]
    stance: str | None
    piles: dict[str, Pile]  # Each card's pile, by uuid.


class Change(Seen, frozen=True):
    """One change with its cause, as the embedded game tells it."""

    moments: int  # How many of the observation's `moments` came before it.
    uid: int | None  # Of the enemy that it happened to; None for the player.
    what: str  # hp, max_hp, block, energy, gold, a power's id, or attack: a hit, before Block.
    amount: int
    kind: CauseKind
    id: str


class Node(Seen, frozen=True):
    x: int
    y: int
    symbol: str  # M, E, R, T, $ or ?
    children: tuple[int, ...] = ()  # Columns in the next row; none if the boss is next.
    burning: bool = False


class Choice(Seen, frozen=True):
    """One entry of a screen. Its position in `Screen.choices` is the number shown."""

    kind: ChoiceKind
    index: int | None  # For the mod's `choose`; None if disabled or too dear.
    id: str = ""  # Of a relic, potion, key or rest option, or of the card that a tile just showed.
    card: ShownCard | None = None
    node: Node | None = None
    amount: int | None = None  # Gold, HP that a rest heals, a tile's position.
    price: int | None = None
    label: str = ""  # An event option's, in the game's own words.
    text: str = ""
    selected: bool = False  # Picked already, or a tile that is face up.
    forfeits: str = ""  # The relic that the sapphire key replaces.
    pick: int | None = None  # In the merged rewards: choose `index`, then this.


class Screen(Seen, frozen=True):
    kind: ScreenKind
    choices: tuple[Choice, ...] = ()
    can_proceed: bool = False  # The mod's `proceed` or `confirm`.
    can_cancel: bool = False  # Its `skip`, `cancel`, `return` or `leave`.
    id: str = ""  # An event's id, a chest's size, or the name of an unsupported screen.
    text: str = ""  # An event's story, in the game's own words.
    # Selections
    purpose: str = ""  # upgrade, transform, remove, discard, exhaust, scry...; "" if unknown.
    source: ShownCard | None = None  # The card that opened it.
    count: int = 0  # Cards to pick, or tries left in the memory game.
    up_to: bool = False  # Fewer than `count` will do.
    selected: tuple[ShownCard, ...] = ()
    confirming: bool = False
    # The end
    victory: bool = False
    score: int = 0


class Observation(Seen, frozen=True):
    screen: Screen
    character: str = ""  # ironclad, silent, defect or watcher.
    ascension: int = 0
    act: int = 0
    floor: int = 0
    room: Room = "other"
    hp: int = 0
    max_hp: int = 0
    gold: int = 0
    keys: tuple[Key, ...] = ()
    deck: tuple[ShownCard, ...] = ()
    relics: tuple[Relic, ...] = ()
    potions: tuple[Potion, ...] = ()  # Without the empty slots.
    potion_slots: int = 0
    boss: str = ""
    map: tuple[Node, ...] = ()
    path: tuple[tuple[int, int], ...] = ()  # The (x, y) visited in this act, as far as seen.
    combat: Combat | None = None
    moments: tuple[Moment, ...] = ()  # Since the observation before this one.
    fled: dict[int, int] = {}  # The HP of each enemy that left this fight alive, by uid.
    met: dict[int, str] = {}  # The id of each enemy that has been in this fight, by uid.
    trace: tuple[Change, ...] | None = None  # Of the last command; None if the game tells none.
    whole_deck: bool = True  # False if `deck` has only the cards that have been seen so far.

    @property
    def over(self) -> bool:
        return self.screen.kind == "game_over"

    def has_relic(self, id: str) -> bool:
        return any(relic.id == id for relic in self.relics)
