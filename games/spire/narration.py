"""A call's steps in words."""

from spire_mcp.compendium.facts.events import DONE
from spire_mcp.games.spire.numbering import Numbering
from spire_mcp.games.spire.run import SpireRun
from spire_mcp.games.spire.view import changes
from spire_mcp.records.effects import Chose, Effect
from spire_mcp.records.observation import Observation
from spire_mcp.server.run import Move

TOLD_ONE_BY_ONE = 12  # A longer combo is told as its net change.


def narrate(run: SpireRun, moves: list[Move[Observation]], numbering: Numbering) -> str:
    plays = sum([move.step.command.startswith("play") for move in moves])
    lines: list[str] = []
    if plays > TOLD_ONE_BY_ONE:
        after = moves[plays].before if plays < len(moves) else run.session.seen
        net = numbering.renumber(
            changes(moves[0].before, after, None, run.ruleset), moves[0].before
        )
        lines.append(run.view.effects(net))
        moves = moves[plays:]
    pending: list[Effect] = []
    for move in moves:
        if note := _automatic_note(run, move):
            lines += [run.view.effects(pending), note]
            pending = []
        pending += numbering.renumber(_worth_telling(move), move.before)
    lines.append(run.view.effects(pending))
    return "\n".join(filter(None, lines))


def _worth_telling(move: Move[Observation]) -> list[Effect]:
    """An event's only option was no choice, so only what came of it is told."""
    if move.step.automatic and move.before.screen.kind == "event":
        return [effect for effect in move.step.effects if not isinstance(effect, Chose)]
    return move.step.effects


def _automatic_note(run: SpireRun, move: Move[Observation]) -> str:
    """What the model must be told of a step that the harness took for it."""
    if not move.step.automatic:
        return ""
    match move.before.screen.kind:
        case "combat":
            return "Nothing to play, so the turn ends by itself."
        case "event" if move.before.screen.text not in ("", DONE.text):
            return run.view.story(move.before)
        case "shop":
            return "You leave the shop: nothing more can be bought."
    return ""
