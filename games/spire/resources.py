"""The resources, declared once."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from spire_mcp.games.spire import pages
from spire_mcp.games.spire.tools.legal import area, legal_calls
from spire_mcp.records.payloads import SpireObservation
from spire_mcp.server.harness import progress
from spire_mcp.server.run import ServedRun

SCHEME = "game://"
ENTRY = f"{SCHEME}compendium/"


class Resource(NamedTuple):
    about: str
    render: Callable[[ServedRun], Any]
    is_json: bool = False
    changes: bool = True  # with play

    @property
    def mime_type(self) -> str:
        return "application/json" if self.is_json else "text/plain"

    def text(self, run: ServedRun) -> str:
        content = self.render(run)
        return msgspec.json.encode(content).decode() if self.is_json else str(content)


def _observation(run: ServedRun) -> SpireObservation:
    run.mark_shown()
    seen = run.view.summary(run.now, run.ledger.place.phase)
    return msgspec.structs.replace(seen, over=True) if run.failed else seen


def _actions(run: ServedRun) -> list[dict[str, Any]]:
    run.mark_shown()
    return [legal.call._asdict() for legal in legal_calls(run)]


def _choices(run: ServedRun) -> list[dict[str, Any]]:
    run.mark_shown()
    where = {"area": area(run.now), "screen": run.now.screen.kind}
    return [
        {"tool": tool, "arguments": arguments, "kind": kind, "index": position, **where}
        for (tool, arguments), kind, position in legal_calls(run)
    ]


RESOURCES = {
    "state": Resource("The current screen in full, as get_state gives it.", pages.state),
    "observation": Resource("What a player sees now, as data.", _observation, True),
    "actions": Resource("Every call that would be accepted now.", _actions, True),
    "map": Resource("The map of this act.", pages.TOPICS["map"]),
    "deck": Resource("Your deck.", pages.TOPICS["deck"]),
    "history": Resource("One line for each floor played.", pages.TOPICS["history"]),
    "notes": Resource("Your notes on this run.", pages.TOPICS["notes"]),
    "memory": Resource("What you have kept from earlier runs.", pages.TOPICS["memory"]),
    "compendium": Resource(
        "The rules, and all that you may find.", pages.compendium, changes=False
    ),
    "choices": Resource("The actions, each with its kind, for programs.", _choices, True),
    "progress": Resource("The run, its phase and its conversation.", progress, True),
    "bank": Resource(
        "The memory as the run found it and as it is now, for programs.",
        lambda run: {"start": run.header.bank, "now": run.ledger.memory},
        True,
    ),
    "context": Resource("The parts of the prompts, for programs.", pages.context, True),
}
