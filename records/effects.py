"""What a command changed, as data: read by the views, the interruption rules and the metrics.

A command's effects are one flat list. It opens with what was done (`Played`, `Chose`...), and a
`Stage` marks each part of the time between two turns. Each is stored as a short JSON array, so a
new field goes last and has a default. An `enemy` of None is the player.
"""

from typing import Literal

import msgspec

from spire_mcp.records.observation import CauseKind, ChoiceKind, Intent, Key, Orb, Pile, Room

StatName = Literal["hp", "max_hp", "block", "energy", "gold", "orb_slots", "potion_slots"]
StageName = Literal[
    "turn_end",  # The player's end-of-turn effects and discard.
    "enemies_start",  # Enemies lose their block and take poison.
    "enemy",  # One enemy's move.
    "round_end",
    "turn_start",
    "between_turns",  # All of the above as a net change, where the mod gives no snapshots.
]
NEVER_SHOWN = -1  # The index of an enemy that came and went within one command.


class Row(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """Anything stored as an array."""


class CardRef(Row, frozen=True):
    id: str
    upgrades: int = 0


class Foe(Row, frozen=True):
    id: str
    index: int  # As shown before the command or, for a newcomer, after it; else NEVER_SHOWN.
    uid: int


class Cause(Row, frozen=True):
    """One thing's share of a change."""

    kind: CauseKind
    id: str
    amount: int
    times: int = 1


class Entrant(Row, frozen=True):
    """An enemy as it enters a fight."""

    max_hp: int
    powers: tuple[tuple[str, int], ...] = ()  # Each id with its amount.


class HandCard(Row, frozen=True):
    """A card as it was shown in hand. Damage is per hit."""

    id: str
    upgrades: int
    type: str
    cost: int
    playable: bool
    damage: int | None = None
    block: int | None = None
    against: tuple[int, ...] = ()


class Standing(Row, frozen=True):
    id: str
    hp: int
    block: int
    intent: Intent


class Position(Row, frozen=True):
    """The fight as it was shown, for measuring a turn against."""

    hp: int
    block: int
    energy: int
    hand: tuple[HandCard, ...]
    enemies: tuple[Standing, ...]


# What was done


class Played(Row, frozen=True, tag="played"):
    card: HandCard
    target: Foe | None
    # Just before the play:
    block: int
    incoming: int
    could_attack: bool


class PotionUsed(Row, frozen=True, tag="potion_used"):
    id: str
    target: Foe | None = None


class PotionDiscarded(Row, frozen=True, tag="potion_discarded"):
    id: str


class Chose(Row, frozen=True, tag="chose"):
    kind: ChoiceKind
    id: str = ""  # The thing's id, an event option's label, or a tile's position.
    upgrades: int = 0
    price: int | None = None
    undone: bool = False  # It had been picked already, so this put it back.


class TurnEnded(Row, frozen=True, tag="turn_ended"):
    turn: int
    position: Position


class Attacked(Row, frozen=True, tag="attacked"):
    """The enemy whose `Stage` this is attacked."""

    hits: tuple[int, ...]  # The damage of each, before Block.


# Where the run is


class Stage(Row, frozen=True, tag="stage"):
    name: StageName
    enemy: Foe | None = None


class FloorEntered(Row, frozen=True, tag="floor"):
    floor: int
    act: int
    room: Room
    unknown: bool = False  # The map did not say what the room would be.


class EventMet(Row, frozen=True, tag="event"):
    id: str


class FightBegan(Row, frozen=True, tag="fight"):
    enemies: tuple[str, ...]
    entrants: tuple[Entrant, ...] = ()  # One for each of `enemies`.


class CardsOffered(Row, frozen=True, tag="offered"):
    """A card reward was opened. The same one can be opened several times."""

    cards: tuple[CardRef, ...]


class TurnBegan(Row, frozen=True, tag="turn"):
    turn: int
    position: Position


class FightEnded(Row, frozen=True, tag="fight_ended"):
    turns: int
    outcome: Literal["won", "lost", "escaped"]


class RunEnded(Row, frozen=True, tag="run_ended"):
    victory: bool
    score: int | float


# What changed


class Stat(Row, frozen=True, tag="stat"):
    """The net change over a stage, so it can be zero where its `causes` cancel out.

    Only the embedded game tells causes, and it gives none for what the card, potion or move in
    question did alone. Those of HP add up to the change. Those of the rest are only the others.
    """

    name: StatName
    before: int
    after: int
    enemy: Foe | None = None
    causes: tuple[Cause, ...] = ()


class PowerChanged(Row, frozen=True, tag="power"):
    id: str
    before: int | None  # None: it was not there.
    after: int | None
    enemy: Foe | None = None
    causes: tuple[Cause, ...] = ()  # As for a `Stat`.


class IntentChanged(Row, frozen=True, tag="intent"):
    """Within the player's turn. `new_move` is false if only the damage changed."""

    enemy: Foe
    before: Intent
    after: Intent
    new_move: bool


class EnemyJoined(Row, frozen=True, tag="joined"):
    enemy: Foe
    hp: int
    max_hp: int


class EnemyLeft(Row, frozen=True, tag="left"):
    enemy: Foe
    escaped: bool = False
    divided: bool = False  # Those that join in this stage take its place.


class CardsMoved(Row, frozen=True, tag="moved"):
    source: Pile
    to: Pile
    cards: tuple[CardRef, ...]
    expected: bool = False  # The played or picked card going its way: no news to the player.
    played: bool = False


class CardChanged(Row, frozen=True, tag="card"):
    pile: Pile
    card: CardRef  # As it was.
    what: Literal["upgrades", "cost", "grown"]
    before: int
    after: int


class Shuffled(Row, frozen=True, tag="shuffled"):
    """The discard pile became the draw pile."""


class OrbsChanged(Row, frozen=True, tag="orbs"):
    before: tuple[Orb, ...]
    after: tuple[Orb, ...]


class RandomHit(Row, frozen=True, tag="random_hit"):
    """A Lightning orb struck while more than one enemy was alive."""


class StanceChanged(Row, frozen=True, tag="stance"):
    before: str | None
    after: str | None


class RelicChanged(Row, frozen=True, tag="relic"):
    id: str
    before: int | None  # Its counter; None if it was not held.
    after: int | None


class PotionChanged(Row, frozen=True, tag="potion"):
    id: str
    gained: bool


class KeyGained(Row, frozen=True, tag="key"):
    key: Key


class TileShown(Row, frozen=True, tag="tile"):
    position: int
    card: str


Effect = (
    Played
    | PotionUsed
    | PotionDiscarded
    | Chose
    | TurnEnded
    | Attacked
    | Stage
    | FloorEntered
    | EventMet
    | FightBegan
    | CardsOffered
    | TurnBegan
    | FightEnded
    | RunEnded
    | Stat
    | PowerChanged
    | IntentChanged
    | EnemyJoined
    | EnemyLeft
    | CardsMoved
    | CardChanged
    | Shuffled
    | OrbsChanged
    | RandomHit
    | StanceChanged
    | RelicChanged
    | PotionChanged
    | KeyGained
    | TileShown
)
