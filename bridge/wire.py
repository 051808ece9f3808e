"""The mod's messages as typed objects, with the two dialects made one.

A field with a default is one that a mod may leave out; it is left out again when encoded.
The engine builds these objects directly, so they are immutable and parts may be shared.
"""

from array import array
from collections.abc import Sequence
from itertools import accumulate
from typing import Literal

import msgspec

# The largest real messages, late fights with the fork's snapshots, are well under a megabyte
# and nest nine deep.
MAX_BYTES = 16 * 2**20
MAX_DEPTH = 32


class Part(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Any piece of a message. Unknown keys are ignored."""


class Card(Part, frozen=True, cache_hash=True):
    id: str
    name: str
    uuid: str
    type: str
    rarity: str
    cost: int
    upgrades: int
    has_target: bool
    exhausts: bool | None = None
    ethereal: bool | None = None
    misc: int = 0
    is_playable: bool | None = None
    price: int | None = None
    description: str | None = None
    is_glowing: bool = False
    free_to_play_once: bool = False
    bottled: str | None = None


class Relic(Part, frozen=True):
    id: str
    name: str
    counter: int
    price: int | None = None
    description: str | None = None


class Potion(Part, frozen=True):
    id: str
    name: str
    can_use: bool
    can_discard: bool
    requires_target: bool
    price: int | None = None


class Power(Part, frozen=True, cache_hash=True):
    id: str
    name: str
    amount: int
    damage: int | None = None
    misc: int | None = None
    card: Card | None = None
    just_applied: bool | None = None
    description: str | None = None


class Orb(Part, frozen=True):
    name: str
    evoke_amount: int
    passive_amount: int
    id: str | None = None


class Player(Part, frozen=True):
    current_hp: int
    max_hp: int
    block: int
    energy: int
    powers: Sequence[Power]
    orbs: Sequence[Orb]
    stance: str | None = None


class Monster(Part, frozen=True):
    id: str
    name: str
    current_hp: int
    max_hp: int
    block: int
    intent: str
    is_gone: bool
    half_dead: bool
    powers: Sequence[Power]
    move_id: int | None = None
    move_base_damage: int | None = None
    move_adjusted_damage: int | None = None
    move_hits: int | None = None
    last_move_id: int | None = None
    second_last_move_id: int | None = None
    uid: int | None = None


class SnapshotCard(Part, frozen=True):
    name: str
    uuid: str
    destination: str | None = None


class SnapshotPlayer(Part, frozen=True):
    current_hp: int
    block: int
    max_hp: int | None = None
    gold: int | None = None
    powers: Sequence[Power] | None = None
    orbs: Sequence[Orb] | None = None
    stance: str | None = None


class SnapshotMonster(Part, frozen=True):
    name: str
    current_hp: int
    uid: int | None = None
    max_hp: int | None = None
    block: int | None = None
    is_gone: bool | None = None
    half_dead: bool | None = None
    powers: Sequence[Power] | None = None
    escaped: bool | None = None
    dead: bool | None = None


class Snapshot(Part, frozen=True):
    """A moment between two turns or, with fewer fields, around one hit."""

    label: str
    monster_index: int
    player: SnapshotPlayer
    monsters: Sequence[SnapshotMonster]
    monster_name: str | None = None
    relic_counters: dict[str, int] | None = None
    hand: Sequence[SnapshotCard] | None = None
    draw_pile: Sequence[SnapshotCard] | None = None
    discard_pile: Sequence[SnapshotCard] | None = None
    exhaust_pile: Sequence[SnapshotCard] | None = None
    cards_in_flight: Sequence[SnapshotCard] | None = None
    after_player_turn: bool | None = None


class Combat(Part, frozen=True):
    player: Player
    monsters: Sequence[Monster]
    hand: Sequence[Card]
    draw_pile: Sequence[Card]
    discard_pile: Sequence[Card]
    exhaust_pile: Sequence[Card]
    limbo: Sequence[Card] | None = None
    turn: int | None = None
    cards_discarded_this_turn: int | None = None
    times_damaged: int | None = None
    card_in_play: Card | None = None
    cards_played_this_turn: int | None = None
    intermediate_states: Sequence[Snapshot] | None = None
    action_snapshots: Sequence[Snapshot] | None = None
    # By uuid, for the cards in hand whose hits depend on earlier play. No mod sends this.
    hits: dict[str, int] | None = None


class Node(Part, frozen=True):
    x: int
    y: int
    symbol: str | None = None
    children: Sequence["Node"] | None = None
    parents: Sequence["Node"] | None = None
    has_emerald_key: bool = False


class Option(Part, frozen=True):
    text: str
    label: str
    disabled: bool
    choice_index: int | None = None


class Flip(Part, frozen=True):
    position: int
    card_name: str


class Reward(Part, frozen=True):
    reward_type: str
    gold: int | None = None
    relic: Relic | None = None
    potion: Potion | None = None
    link: Relic | None = None


class Screen(Part, frozen=True):
    """`screen_state`. Which fields are set depends on `screen_type`."""

    # EVENT
    event_id: str | None = None
    event_name: str | None = None
    body_text: str | None = None
    options: Sequence[Option] | None = None
    last_flip: Flip | None = None
    # MAP
    current_node: Node | None = None
    next_nodes: Sequence[Node] | None = None
    first_node_chosen: bool | None = None
    boss_available: bool | None = None
    # COMBAT_REWARD, CARD_REWARD, BOSS_REWARD, SHOP_SCREEN
    rewards: Sequence[Reward] | None = None
    cards: Sequence[Card] | None = None
    relics: Sequence[Relic] | None = None
    potions: Sequence[Potion] | None = None
    skip_available: bool | None = None
    bowl_available: bool | None = None
    purge_available: bool | None = None
    purge_cost: int | None = None
    # CHEST, REST
    chest_type: str | None = None
    chest_open: bool | None = None
    has_rested: bool | None = None
    rest_options: Sequence[str] | None = None
    # GRID
    selected_cards: Sequence[Card] | None = None
    num_cards: int | None = None
    any_number: bool | None = None
    for_upgrade: bool | None = None
    for_transform: bool | None = None
    for_purge: bool | None = None
    confirm_up: bool | None = None
    # HAND_SELECT
    hand: Sequence[Card] | None = None
    selected: Sequence[Card] | None = None
    max_cards: int | None = None
    can_pick_zero: bool | None = None
    # GAME_OVER
    score: int | None = None
    victory: bool | None = None


class Keys(Part, frozen=True):
    ruby: bool
    emerald: bool
    sapphire: bool


class Change(Part, frozen=True):
    """One change to the player or a monster, with its cause."""

    snapshots: int  # How many of the snapshots between turns came before it.
    uid: int | None  # Of the monster that it happened to; None for the player.
    what: str  # hp, max_hp, block, energy, gold, a power's id, or attack: a hit, before Block.
    amount: int
    kind: str  # Of the cause: card, relic, power, orb, potion, move, monster, or "" for none.
    id: str  # For a move, the monster's.


class Trace(Part, frozen=True):
    """What the last command did. No mod sends this: only `EmbeddedGame` does."""

    changes: Sequence[Change]
    monsters: dict[int, str]  # The id of each by its uid, even once the fight is over.


class GameState(Part, frozen=True, kw_only=True):
    screen_type: str
    screen_state: Screen
    screen_name: str
    is_screen_up: bool
    room_type: str
    room_phase: str
    action_phase: str
    current_hp: int
    max_hp: int
    gold: int
    floor: int
    act: int
    ascension_level: int
    seed: int
    character: str = msgspec.field(name="class")
    deck: Sequence[Card]
    relics: Sequence[Relic]
    potions: Sequence[Potion]
    map: Sequence[Node]
    act_boss: str | None = None
    current_action: str | None = None
    keys: Keys | None = None
    choice_list: Sequence[str] | None = None
    combat_state: Combat | None = None
    combat_end_intermediates: Sequence[Snapshot] | None = None
    combat_end_monsters: Sequence[SnapshotMonster] | None = None
    trace: Trace | None = None


class State(Part, frozen=True):
    available_commands: Sequence[str]
    ready_for_command: bool
    in_game: bool
    game_state: GameState | None = None


class Error(Part, frozen=True):
    """The mod refused a command. No state follows."""

    error: str
    ready_for_command: bool


class Crash(Part, frozen=True):
    """The game has died. Nothing follows."""

    game_crashed: bool
    error: str = ""
    where: str = ""
    stack_trace: str = ""


Message = State | Error | Crash
Dialect = Literal["plus", "stock"]


class _Kind(Part, frozen=True):
    game_crashed: bool = False
    error: str | None = None


_DEPTH_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'[{]}"')


def check_limits(data: bytes) -> None:
    """Refuse JSON that is too long or too deep, before any parser sees it."""
    if len(data) > MAX_BYTES:
        raise msgspec.DecodeError(f"the message is longer than {MAX_BYTES // 2**20} MiB")
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_strings = unescaped.translate(_DEPTH_STEPS, _NOT_STRUCTURE).split(b'"')[::2]
    if max(accumulate(array("b", b"".join(outside_strings))), default=0) > MAX_DEPTH:
        raise msgspec.DecodeError(f"the message nests more than {MAX_DEPTH} levels deep")


def decode(data: bytes | str) -> Message:
    """Parse one message. Raises `msgspec.DecodeError`, naming the field or limit at fault."""
    raw = data.encode(errors="replace") if isinstance(data, str) else data
    check_limits(raw)
    # The game writes in the JVM's default charset, which may spoil a name but never an id.
    text = raw.decode("utf-8-sig", "replace")
    kind = msgspec.json.decode(text, type=_Kind)
    if kind.game_crashed:
        return msgspec.json.decode(text, type=Crash)
    if kind.error is not None:
        return msgspec.json.decode(text, type=Error)
    return msgspec.json.decode(text, type=State)


def encode(message: Message) -> bytes:
    return msgspec.json.encode(message)
