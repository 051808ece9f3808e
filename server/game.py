"""The interface behind which every game sits.

A game subclasses two things. `ServedGame` has its tools and its texts, and keeps no state.
`ServedRun`, in run.py, holds one run while it is played. tests/games/test_conformance.py checks
both.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import Halt
from spire_mcp.records.options.traits import Traits
from spire_mcp.records.payloads import Choice, GameObservation
from spire_mcp.records.settings import Settings
from spire_mcp.server import limits
from spire_mcp.server.prompts import Prompts
from spire_mcp.server.run import Move, RunSpec, ServedRun
from spire_mcp.server.tools.tool import Result, Tool

R = TypeVar("R", bound=ServedRun[Any])
# A verdict, what was checked, what was found, and how to mend it.
Finding = tuple[Literal["ok", "note", "FAIL"], str, str, str]


class Resource(NamedTuple):
    about: str
    render: Callable[[Any], Any]  # takes the run
    is_json: bool = False
    shows_screen: bool = False  # The reader's next batch goes by the numbers on this screen.
    changes: bool = True  # with play


class ServedGame(ABC, Generic[R]):
    traits = Traits()
    # It needs `instructions`, `over.next`, and under `halt` the words for each halt that occurs.
    prompt: Prompts
    resources: Mapping[str, Resource] = {}  # beyond those that every game has
    outages: tuple[type[Exception], ...] = ()  # what is raised when the game cannot be reached
    has_compendium = False  # If so, it implements `look_up` and `entry_names`.

    # Before a run.

    def complete(self, settings: Settings) -> Settings:
        """The settings with this game's defaults filled in. Raises `BadInput` for a misfit."""
        return settings.for_game(self.traits)

    def seed_as_shown(self, text: str) -> str:
        """A seed as the game spells it. Raises `ValueError` if it is none."""
        if not (text.isascii() and text.isalnum() and len(text) <= limits.SEED_CHARS):
            raise ValueError(
                f"seed {text!r:.40} must be 1 to {limits.SEED_CHARS} letters and digits"
            )
        return text.upper()

    async def diagnose(self, settings: Settings) -> list[Finding]:
        """What `doctor` finds of a game that runs by itself. It must leave that as it is."""
        return []

    @abstractmethod
    def title(self, settings: Settings) -> str:
        """What will be played, in a few words for the user."""

    @abstractmethod
    def tools(self, settings: Settings) -> list[Tool]: ...

    @abstractmethod
    def open(self, spec: RunSpec) -> AbstractAsyncContextManager[R]:
        """Connect to the game and, if the run is new, start its log."""

    @abstractmethod
    async def begin(self, run: R) -> None:
        """Start the game and record a `Sync`, or bring the game to where the log stands."""

    # For programs.

    @abstractmethod
    def observation(self, run: R) -> GameObservation: ...

    @abstractmethod
    def legal_calls(self, run: R) -> list[Choice]:
        """Every call that would move the run on. `protocol.calls_due` has those outside play."""

    # For models.

    @abstractmethod
    def system_prompt(self, run: R, with_entries: bool) -> str:
        """The part that is the same in every run. The harness adds the memory bank."""

    @abstractmethod
    def opening(self, run: R) -> str:
        """The first message of the current conversation."""

    @abstractmethod
    def state(self, run: R) -> str:
        """All that a model needs in order to play on, whatever it has forgotten."""

    @abstractmethod
    def update(self, run: R) -> str:
        """What follows a call's effects when there is something new to decide."""

    @abstractmethod
    def report(self, run: R, moves: list[Move[Any]], in_words: bool) -> tuple[str, Halt | None]:
        """What these moves did, and why a plan made before them no longer holds, if it does not."""

    # The rest is optional.

    def valid_tools(self, run: R) -> list[str]:
        return list(dict.fromkeys(call.tool for call in self.legal_calls(run)))

    def where(self, run: R) -> str:
        """Completes "The tool is not available ..." during play."""
        return "now"

    def reset(self, run: R) -> str:
        """The screen for a model whose calls keep being refused."""
        return self.state(run)

    def brief_update(self, run: R) -> str | None:
        """A line to give within a batch in place of `update`, or None if the screen is needed."""
        return None

    def reminder(self, run: R) -> str:
        """Advice on the batch that has just ended."""
        return ""

    def already_done(self, run: R, tool: str, arguments: dict[str, Any]) -> Result | None:
        """The answer to a skipped call that asks for what has happened by itself."""
        return None

    async def recover(self, run: R, error: Exception) -> str:
        """Go on after one of `outages` broke off a call, and say what happened. Or raise it."""
        raise error

    def reword(self, cohort: Cohort, text: str) -> str:
        """An error's message, made fit to be shown to the player."""
        return text

    def look_up(self, run: R, name: str) -> str:
        """An entry of the compendium or, for the name `compendium`, all of it."""
        raise NotImplementedError

    def entry_names(self, run: R) -> list[str]:
        return []
