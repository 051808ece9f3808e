"""The strategic thread: the few notes that pass from one decision of a run to the next."""

from collections.abc import Iterable

from spire_mcp.clients.reference.answers import first_words
from spire_mcp.clients.reference.bounded.moves import LoggedDecision
from spire_mcp.clients.reference.bounded.situation import Area, area_of
from spire_mcp.records.options.layers import Mode
from spire_mcp.records.transcript import Decision

NOTE_WORDS = 80
SHOWN = 5  # of the run's notes, and again of the fight's
# Whom a note reaches, by where it was written. Any other reaches everyone.
_READERS: dict[Area, tuple[Area, ...]] = {
    "deck": ("deck", "combat"),
    "combat": ("deck", "combat"),
    "route": ("route",),
}


def notes_for(now: Decision, moves: Iterable[LoggedDecision], mode: Mode) -> list[str]:
    """The notes to show, the latest first.

    In frozen mode a note on the run is never replaced, and in strict mode none is kept.
    """
    of_run: dict[str, str] = {}  # by the kind of screen
    of_fight: list[str] = []
    for then, _, calls in moves:
        for call in calls:
            if call.tool not in ("save_note", "plan_route"):
                continue
            words = (text for name, text in call.arguments.items() if name != "key")
            note = first_words(" ".join(map(str, words)), NOTE_WORDS)
            scope = str(call.arguments.get("key")).strip().lower()
            if then.turn and scope in ("turn", "fight"):
                same_fight = then.floor == now.floor and now.turn
                if same_fight and (scope == "fight" or then.turn == now.turn):
                    of_fight.append(f"- Turn {then.turn}: {note}")
                continue
            kind = "route" if call.tool == "plan_route" else then.kind
            if mode == "on":
                of_run.pop(kind, None)
            if mode != "strict":
                of_run.setdefault(kind, f"- Floor {then.floor}: {note}")
    area = area_of(now.kind)
    relevant = [
        note for kind, note in of_run.items() if area in _READERS.get(area_of(kind), [area])
    ]
    return of_fight[::-1][:SHOWN] + relevant[::-1][:SHOWN]
