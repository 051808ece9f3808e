"""The lines of a game log, all but the summary that ends it."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from msgspec import Struct

from spire_mcp.records.effects import Effect
from spire_mcp.records.frame import Frame
from spire_mcp.records.origin import Origin

VERSION = 1

Phase = Literal["route", "play", "reflect", "consolidate", "done"]
Status = Literal["ok", "refused", "skipped", "failed"]
Mark = Literal[
    "unsupervised",  # Served to a client that may have had other tools, and so read the seed.
    "repeated",  # This player had played the seed before.
    "attached",  # The run was under way when the server found it.
    "touched",  # A person moved in between.
    "replayed",  # A floor was played again after the game crashed.
    "raw",  # The player saw the mod's own messages.
]
Halt = Literal[
    "refused", "cards", "intent", "random", "selection", "ended", "room", "turn", "single", "moved"
]
Edits = dict[str, str | None]  # None deletes the key.


class RunKey(Struct, frozen=True, order=True):
    """A run's place in its cohort. All three count from 1."""

    trial: int = 1
    episode: int = 1
    attempt: int = 1

    def __str__(self) -> str:
        return f"t{self.trial}-e{self.episode:04}-a{self.attempt}"


class Line(Struct, tag_field="type", tag=str.lower, kw_only=True, omit_defaults=True):
    pass


class Header(Line, tag="run", kw_only=True):
    version: int
    rules: int
    harness: int = 1
    package: str
    cohort: str
    key: RunKey
    seed: str
    player: str
    settings: dict[str, Any]  # `Settings.for_log()`, without the seed list
    started: float  # Unix time
    marks: tuple[Mark, ...] = ()
    client: str = ""  # the name and version that the first MCP client gave
    workplace: str = ""  # a digest of the folder that the server was started in
    about: dict[str, str] = {}  # what the back end says of itself
    bank: dict[str, str] = {}  # the memory that the run started with
    origin: Origin | None = None  # where it began, if not at the start of the game
    not_set: dict[str, str] = {}  # what was asked for, where the game could not be made to comply


class Thing(Struct, frozen=True, omit_defaults=True, gc=False):
    """A name and a text that the compendium does not have: an option's, or another game's."""

    kind: str  # card, relic, potion, power, monster, keyword, event, encounter or option
    id: str  # An option's label and its text are each a thing, whose id is the game's own words.
    name: str
    text: str = ""
    upgrades: int = 0
    type: str = ""  # of a card
    cost: int | None = None
    rarity: str = ""
    shown: str = ""  # The name and the text under a reskin.
    shown_text: str = ""


class Step(Struct, frozen=True, omit_defaults=True):
    """One command to the game, and what it changed."""

    command: str
    effects: list[Effect] = []
    automatic: bool = False


class Place(Struct, omit_defaults=True):
    """Where the run stands in the protocol."""

    phase: Phase = "play"
    conversation: int = 0
    step: int = 0  # game actions accepted so far
    routed: int = 0  # the last act with a route plan
    reflected: int = -1  # the last floor whose reflection is over
    forecast: bool = False  # given in the reflection that is under way
    gave_up: bool = False  # The player ended the run, which counts as a loss where it stands.


class Forecast(Struct, frozen=True, omit_defaults=True):
    """Made on this floor and turn, before the call that holds it took effect."""

    act: int
    floor: int
    turn: int = 0
    act_win: float | None = None
    run_win: float | None = None
    hp_after_turn: int | None = None
    hp_after_fight: int | None = None


class Entry(Line, kw_only=True):
    """A line after which the game may stand elsewhere."""

    seconds: float  # since the run started
    place: Place
    steps: list[Step] = []
    changed: dict[str, Any] = {}  # the fields of `Frame` that differ from the entry before
    told: str = ""  # the steps in words, if the next conversation is to open with them
    things: list[Thing] = []  # those in sight that the log does not yet describe in this way


class Sync(Entry, kw_only=True):
    """The game moved without a call."""

    reason: Literal["start", "resumed", "attached", "touched", "replayed", "raw"]


class Call(Entry, kw_only=True):
    """A tool call and its reply, on disk before the reply is sent."""

    tool: str
    arguments: dict[str, Any] = {}
    text: str
    message: str = ""  # `text` without the screen and the advice, if the client asked for that
    status: Status = "ok"
    error: Literal["illegal", "energy", "not_in_hand"] | None = None
    halt: Halt | None = None  # why the rest of its batch was dropped
    screen: Literal["update", "state"] | None = None  # how `text` shows the screen, if it does
    batch: str = ""
    id: str = ""
    source: str = ""  # who wrote it if not the model's tool interface: text, policy, memory, cap
    notes: Edits = {}
    memory: Edits = {}
    forecasts: list[Forecast] = []


class Intent(Line, kw_only=True):
    """Written before each command to the real game, which cannot be replayed."""

    command: str
    tool: str = ""
    batch: str = ""
    id: str = ""  # of the call


class Failure(Line, kw_only=True):
    """The harness gave up. `commands` follow the last entry and lead to the fault."""

    reason: str
    tool: str = ""
    arguments: dict[str, Any] = {}
    commands: list[str] = []
    trace: str = ""


def frames(entries: Iterable[Entry]) -> Iterator[tuple[Entry, Frame]]:
    """Each entry with the game as it stood afterwards."""
    frame = Frame()
    for entry in entries:
        if entry.changed:
            frame = frame.updated(entry.changed)
        yield entry, frame


def counted(entries: Iterable[Entry]) -> list[tuple[Entry, Frame]]:
    """`frames`, without the play that a crash of the real game took back."""
    kept: list[tuple[Entry, Frame]] = []
    for entry, frame in frames(entries):
        if isinstance(entry, Sync) and entry.reason == "replayed":
            # The entry that reached the floor stays: the autosave was made on entering it.
            while len(kept) > 1 and kept[-2][1].floor >= frame.floor:
                if frame.screen == "rewards" and kept[-2][1].turn and not kept[-1][1].turn:
                    break  # The game saves again when a fight is won.
                kept.pop()
        kept.append((entry, frame))
    return kept
