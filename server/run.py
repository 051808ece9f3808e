"""One run while it is served: its log, what follows from the log, and what each client has seen."""

import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from spire_mcp.records.bank import apply_edits, tagged
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.cohorts.starting import start_log
from spire_mcp.records.entries import (
    Call,
    Entry,
    Failure,
    Mark,
    Place,
    RunKey,
    Step,
    Sync,
    Thing,
    frames,
)
from spire_mcp.records.frame import Frame
from spire_mcp.records.log import Log, read_log
from spire_mcp.records.payloads import Texts
from spire_mcp.records.summary import Summary, summarize
from spire_mcp.server import limits
from spire_mcp.server.batch import Batch
from spire_mcp.server.log_file import LogFile
from spire_mcp.server.protocol import Stage, move_on
from spire_mcp.server.request import Caller, Request
from spire_mcp.server.tools.tool import Tool

S = TypeVar("S")  # a game's own type for what is on its screen
T = TypeVar("T")
E = TypeVar("E", Call, Sync)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class RunSpec:
    """The run that a game is asked to open."""

    cohort: Cohort
    key: RunKey
    tools: Mapping[str, Tool]
    marks: list[Mark]
    caller: Caller

    def read_log(self) -> Log | None:
        path = self.cohort.log_path(self.key)
        return read_log(path) if path.exists() else None

    def start_log(self, about: dict[str, str], **found: Any) -> Log:
        """`about` is what the game says of itself. `found` is as for `starting.start_log`."""
        log = start_log(self.cohort, self.key, self.marks, self.caller.title, about, **found)
        for name, asked in log.header.not_set.items():
            if name != "seed":  # It is said at once, since the run may cost hours and money.
                logger.warning(
                    "This run has %s %s, not the %s asked for.", name, found[name], asked
                )
        return log


@dataclass(slots=True)
class Move(Generic[S]):
    """A step that has not been logged yet, with the screen on which it was taken."""

    step: Step
    before: S


@dataclass
class ClientState:
    """What one client has been shown. No other client's reading changes it."""

    shown: Any  # the last screen, whose numbers its next batch will use
    batch: Batch
    behind: bool = False  # The game has moved since a result last showed it the screen.
    view: Any = None  # the game's own record of what it need not say again


class Answered(NamedTuple):
    call: Call
    frame: Frame
    acted: bool


class ServedRun(ABC, Generic[S]):
    """A game implements `now` and `stage`, and appends to `moves` whatever it sends."""

    def __init__(self, spec: RunSpec, log: Log) -> None:
        self.id = spec.cohort.run_id(spec.key)
        self.header = log.header
        self.settings = spec.cohort.settings
        self.tools = spec.tools
        self.log = LogFile(spec.cohort, spec.key, log)
        self.failed = False
        self.moves: list[Move[S]] = []
        self.request = Request("")  # the call under way
        self.drawn: Literal["update", "state"] | None = None  # how its reply shows the screen

        # These follow from the log.
        self.entries: list[Entry] = []
        self.frame = Frame()
        self.place = Place()
        self.notes: dict[str, str] = {}
        if origin := log.header.origin:
            self.place = Place(routed=origin.routed, reflected=origin.floor - 1)
            self.notes = dict(origin.notes)
        self.memory = dict(log.header.bank)
        self.answered: dict[str, Answered] = {}  # by the call's id
        self.act_ends: dict[int, Frame] = {}  # the last frame of each act
        self.told: list[str] = []  # what happened since the conversation began, if nobody acted
        self.refusals = 0  # batches in a row that did nothing
        self._described: dict[tuple[str, str, int], Thing] = {}
        for entry, frame in frames(log.entries):
            self._add(entry, frame)

        self.client = ClientState(None, Batch(None))  # the one being served
        self.clients: dict[str, ClientState] = {}
        self.texts = spec.caller.texts or self._default_texts()

    @property
    @abstractmethod
    def now(self) -> S:
        """What is on the screen. It is never changed in place, so it can be kept."""

    @property
    @abstractmethod
    def stage(self) -> Stage: ...

    def current_frame(self) -> Frame:
        """What a replay shows of the game. While nothing changes it should be `self.frame`."""
        return self.frame

    def things_in_sight(self) -> Iterable[Thing]:
        """Names and texts for the ids in frames and effects, unless the compendium has them."""
        return ()

    def say(self, template: str, /, **values: str | int) -> str:
        """Our own text, in the words that the player knows. The values go in as they are."""
        return template.format_map(values)

    async def settle(self) -> None:
        """Take any automatic actions, and enter the phase that is due."""
        move_on(self.place, self.stage, self.settings)

    @property
    def done(self) -> bool:
        return self.place.phase == "done"

    @property
    def batch(self) -> Batch:
        return self.client.batch

    def memory_text(self) -> str:
        return tagged("memory", self.memory) or "Your memory is empty."

    def serve(self, caller: Caller) -> None:
        """Turn to this client. The first one goes on from what the log says was shown."""
        self.texts = caller.texts or self._default_texts()
        client = self.clients.pop(caller.id, None)
        if client is None:
            client = ClientState(self.now, Batch(self.now)) if self.clients else self.client
            if len(self.clients) >= limits.CLIENTS:  # The one that has been away longest goes.
                del self.clients[next(iter(self.clients))]
        self.client = self.clients[caller.id] = client

    def read(self, render: Callable[[Any], T], shows_screen: bool) -> T:
        """A screen that a client reads counts from its next batch on."""
        if shows_screen:
            self.client.shown = self.now
        return render(self)

    def summary(self) -> Summary:
        return summarize(self.header, self.entries)

    def mark_shown(self) -> None:
        """A result shows the screen, so the client's numbers now refer to it."""
        client = self.client
        client.shown, client.behind = self.now, False
        if not client.batch.planned:
            client.batch.shown = client.shown

    def last_batch(self, id: str | None = None) -> list[Call]:
        """The calls at the end of the log that belong to one batch."""
        calls = []
        id = getattr(self.entries[-1], "batch", "") if id is None and self.entries else id
        for entry in reversed(self.entries):
            if isinstance(entry, Call):
                if not id or entry.batch != id:
                    break
                calls.append(entry)
        return calls[::-1]

    def record(self, kind: type[E], **fields: Any) -> E:
        """Log all that has happened since the last entry."""
        frame = self.current_frame()
        entry = kind(
            seconds=round(time.time() - self.header.started, 3),
            place=replace(self.place),
            steps=[move.step for move in self.moves],
            changed={} if frame is self.frame else self.frame.changes_to(frame),
            things=self._new_things(),
            **fields,
        )
        if self.done:
            self.log.write(entry, summarize(self.header, [*self.entries, entry]))
        else:
            self.log.write(entry)
        self._add(entry, frame)
        if self.moves:
            self.moves.clear()
            for other in self.clients.values():
                other.behind |= other is not self.client
        return entry

    def fail(self, failure: Failure) -> None:
        """End the run as the harness's failure, which is never scored as a death."""
        commands = [*(move.step.command for move in self.moves), *failure.commands]
        self.failed = True
        self.place.phase = "done"
        self.log.write(
            replace(failure, commands=commands), summarize(self.header, self.entries, failed=True)
        )

    def has_acted(self, call: Call, earlier_step: int) -> bool:
        return call.place.step > earlier_step and any(not step.automatic for step in call.steps)

    def _new_things(self) -> list[Thing]:
        """Where copies differ, the first that the game lists stands for them all."""
        new: dict[tuple[str, str, int], Thing] = {}
        for thing in self.things_in_sight():
            new.setdefault((thing.kind, thing.id, thing.upgrades), thing)
        return [thing for key, thing in new.items() if self._described.get(key) != thing]

    def _add(self, entry: Entry, frame: Frame) -> None:
        last = self.entries[-1] if self.entries else None
        began = last is None or last.place.conversation != entry.place.conversation
        if began or (entry.steps and not entry.told):
            self.told = []
        if entry.told:
            self.told.append(entry.told)
        self.entries.append(entry)
        for thing in entry.things:
            self._described[thing.kind, thing.id, thing.upgrades] = thing
        self.frame = self.act_ends[frame.act] = frame
        self.place = replace(entry.place)
        if entry.steps or began:
            self.refusals = 0
        if not isinstance(entry, Call):
            return
        apply_edits(self.notes, entry.notes)
        apply_edits(self.memory, entry.memory)
        if entry.id:
            acted = self.has_acted(entry, last.place.step if last else 0)
            self.answered[entry.id] = Answered(entry, frame, acted)
        only_read = entry.tool in self.tools and self.tools[entry.tool].role == "read"
        if entry.status == "refused" and not (entry.steps or began or only_read):
            self.refusals += not any(call.steps for call in self.last_batch(entry.batch))

    def _default_texts(self) -> Texts:
        """Our own client has the compendium in its prompt, or asks for each text once."""
        if self.settings.player_kind != "model":
            return "always"
        return "never" if self.settings.context in ("floor", "continuous") else "once"
