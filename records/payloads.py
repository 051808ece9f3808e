"""The JSON that the server and its clients exchange, in resources and in `_meta`.

The server builds these types and the clients decode them. docs/payloads.schema.json is generated
from them, so the docstrings and descriptions here are read by users.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from spire_mcp.records.entries import Phase, Status
from spire_mcp.records.observation import ScreenKind
from spire_mcp.records.options.player import Part

META_PREFIX = "spire-mcp/"
PROGRESS_KEY = META_PREFIX + "progress"  # in a result's `_meta`
EXTRA_KEY = META_PREFIX + "extra"  # in a listed tool's `_meta`

Texts = Literal["always", "once", "never"]
TokenCount = Annotated[int, Meta(ge=0, le=10**12)]


def _doc(text: str) -> Meta:
    return Meta(description=text)


class Payload(Struct, frozen=True, gc=False):
    pass


class Progress(Payload, frozen=True):
    """Where the run stands. In a game without floors or HP, those fields are 0."""

    run: Annotated[str, _doc("The run's id. It is empty if no run could be opened.")] = ""
    episode: Annotated[int, _doc("The run's place in its trial, from 1.")] = 0
    phase: Phase = "play"
    conversation: Annotated[str, _doc("Changes where the paper starts a new conversation.")] = ""
    step: Annotated[int, _doc("The number of game actions so far.")] = 0
    floor: int = 0
    act: int = 0
    hp: int = 0
    max_hp: int = 0


class CallProgress(Progress, frozen=True):
    """Where the run stands after a tool call, and what came of the call."""

    status: Status = "ok"
    error: Annotated[str | None, _doc("The kind of mistake: illegal or energy.")] = None
    acted: Annotated[bool, _doc("Whether the call moved the game on.")] = False
    message: Annotated[
        str,
        _doc(
            "What happened, or why the call was refused, without the screen and without advice on "
            "tools. It is filled in only if the request has spire-mcp/message."
        ),
    ] = ""


class UsageReport(Payload, frozen=True, forbid_unknown_fields=True):
    """What one model call used, as an agent reports it."""

    model: str = ""
    input: Annotated[TokenCount, _doc("Includes cached and cache_write.")] = 0
    cached: TokenCount = 0
    cache_write: TokenCount = 0
    output: Annotated[TokenCount, _doc("Includes thinking.")] = 0
    thinking: TokenCount = 0
    cost: Annotated[float, Meta(ge=0, le=1e6, description="In US dollars.")] | None = None


def _meta_key(field: str) -> str:
    return META_PREFIX + ("from" if field == "source" else field)


class RequestMeta(Payload, frozen=True, omit_defaults=True, rename=_meta_key):
    """What a client may put in a request's `_meta`."""

    batch: Annotated[str, _doc("The same on every call of one model response.")] = ""
    call: Annotated[str, _doc("An id. Sent again, it gets the logged reply and does nothing.")] = ""
    last: Annotated[bool, _doc("True on the last call of a batch.")] = False
    source: Annotated[str, _doc("Who chose the call, if not the model. It is logged.")] = ""
    extras: Annotated[bool, _doc("False allows only the paper's tools.")] = True
    texts: Annotated[Texts | None, _doc("How often this reply says what things do.")] = None
    message: Annotated[bool, _doc("True asks for `message` in the result's progress.")] = False
    usage: UsageReport | None = None


class Action(Payload, frozen=True):
    """A tool call that would be accepted now."""

    tool: str
    arguments: dict[str, Any]


class Choice(Action, frozen=True):
    """An action, with the sort of thing that it does."""

    kind: Annotated[str, _doc("Such as card, path, skip, or protocol outside the game itself.")]
    area: Annotated[Part | None, _doc("The part of the game, as --router names it.")] = None
    screen: str = ""
    index: Annotated[int | None, _doc("Its position in the hand or the screen's choices.")] = None


class Bank(Payload, frozen=True):
    """The memory, by key."""

    start: Annotated[dict[str, str], _doc("As the run found it.")]
    now: dict[str, str]


class PromptParts(Payload, frozen=True, kw_only=True):
    """The parts of the prompts, for a client that puts them together in its own way."""

    task: str
    rules: str
    guide: str
    map: str
    notes: str
    history: Annotated[str, _doc("One line for each floor played.")]
    last_floor: Annotated[str, _doc("The line of the latest floor.")]
    told: Annotated[str, _doc("What has happened since the conversation began.")]
    overview: str
    screen: str
    ask: Annotated[str, _doc("What the player is asked to do now.")]
    tools: Annotated[list[str], _doc("The tools that apply now.")]
    entries: Annotated[dict[str, str], _doc("The compendium's entry for each thing in sight.")]
    descriptions: Annotated[dict[str, str], _doc("What those things do, without a heading.")]


class GameObservation(Payload, frozen=True, kw_only=True):
    """What the observation of every game has."""

    phase: Phase
    over: bool
    score: Annotated[int | float, _doc("What runs are ranked by. In the Spire it is the floor.")]


class TextObservation(GameObservation, frozen=True, kw_only=True):
    """The observation of a game that is played in text."""

    text: str
    episode: int


class Card(Payload, frozen=True):
    """A card, with its figures as they are now."""

    name: Annotated[str, _doc("As tools take it, with its upgrades and any qualifier.")]
    plain_name: Annotated[str, _doc("Without upgrades or qualifiers.")]
    type: Annotated[str, _doc("attack, action, lasting, clutter, burden or other.")]
    rarity: str
    cost: Annotated[int, _doc("-1 is X, and -2 is unplayable.")]
    upgrades: int
    playable: bool
    targets: Annotated[bool, _doc("Whether it must be aimed at an enemy.")]
    all_enemies: bool
    damage: Annotated[int, _doc("For each hit.")]
    against: Annotated[tuple[int, ...], _doc("The damage to each enemy, if any of them alters it.")]
    defence: int
    text: str


class Item(Payload, frozen=True):
    """A relic."""

    name: str
    counter: Annotated[int, _doc("Negative if it counts nothing.")]


class Potion(Payload, frozen=True):
    name: str
    usable: bool
    targets: bool


class Buff(Payload, frozen=True):
    """A power, good or bad."""

    name: str
    amount: int


class Enemy(Payload, frozen=True):
    name: str
    hp: int
    max_hp: int
    defence: int
    intent: str
    damage: Annotated[int, _doc("Of each hit that it intends.")]
    hits: int
    targetable: bool
    buffs: list[Buff]


class Combat(Payload, frozen=True):
    turn: int
    energy: int
    defence: int
    incoming: Annotated[int, _doc("The damage of all the intents that are shown.")]
    buffs: list[Buff]
    posture: Annotated[str | None, _doc("The stance.")]
    slots: Annotated[list[str], _doc("The orbs. The next to be evoked is first.")]
    hand: list[Card]
    enemies: Annotated[list[Enemy], _doc("A position here is the enemy_index.")]
    piles: Annotated[dict[str, list[str]], _doc("The cards in draw, discard and set_aside.")]


class Node(Payload, frozen=True):
    """A room on the map."""

    x: int
    y: int
    symbol: Annotated[str, _doc("M, E, R, T, $ or ?")]
    children: Annotated[tuple[int, ...], _doc("The x of each room that it leads to.")]
    holds_key: bool


class Option(Payload, frozen=True):
    """An entry of the screen."""

    name: str
    kind: str
    available: bool
    price: int | None
    amount: int | None
    text: str
    effect: Annotated[str | None, _doc("At a rest: heal, upgrade, remove, train, item or key.")]
    card: Card | None
    node: Node | None


class SpireObservation(GameObservation, frozen=True, kw_only=True):
    """What a player of Slay the Spire sees. Its keys avoid the words that a reskin replaces."""

    floor: int
    act: int
    hp: int
    max_hp: int
    gold: int
    screen: ScreenKind
    room: Annotated[str, _doc("Such as fight, hard_fight, boss, event, rest, shop or chest.")]
    victory: bool
    keys: list[str]
    deck: list[Card]
    items: list[Item]
    potions: list[Potion]
    potion_slots: int
    purpose: Annotated[str, _doc("What a selection of cards is for, if that is known.")]
    count: Annotated[int, _doc("How many cards are to be picked.")]
    up_to: Annotated[bool, _doc("Whether fewer will do.")]
    selected: list[Card]
    choices: Annotated[list[Option], _doc("A position here is the choice_index.")]
    combat: Combat | None
    map: list[Node]
    path: Annotated[tuple[tuple[int, int], ...], _doc("The x and y of this act's rooms so far.")]
