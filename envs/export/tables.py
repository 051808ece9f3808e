"""Tidy tables: a row for each run, floor, turn, call or forecast."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from spire_mcp.records import effects as fx
from spire_mcp.records.entries import Call, Entry, counted
from spire_mcp.records.frame import Frame
from spire_mcp.records.log import read_log
from spire_mcp.records.review import Fight, Review, Turn
from spire_mcp.records.transcript import Response
from spire_mcp.scoring.analysis.floors import effects_of, human_floors, logged_floors
from spire_mcp.scoring.analysis.play.decks import human_holdings, logged_holdings
from spire_mcp.scoring.analysis.predictions import predictions_of
from spire_mcp.scoring.load.logs import transcript_records
from spire_mcp.scoring.load.run_files import read_run_file
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun
from spire_mcp.scoring.metrics.regret import accuracies, stored_review, turn_regrets
from spire_mcp.scoring.metrics.statistics import mean

Row = dict[str, Any]


def runs(run: ScoredRun) -> Iterator[Row]:
    spend, review, fights = run.spend, _review(run), _reviewed_fights(run)
    row: Row = {"outcome": run.outcome, "floor": run.floor, "acts": run.acts}
    row |= {"score": float(run.score), "seconds": float(run.seconds), "tool_calls": run.tool_calls}
    row["points"] = float(run.par.points(run.score)) if run.par and run.ended else None
    row |= {"model_calls": spend and spend.calls, "cost": spend and spend.cost}
    for name in ("input", "cached", "output", "thinking"):
        row[f"{name}_tokens"] = spend and getattr(spend, name)
    for name, values in (("accuracy", accuracies), ("regret_per_turn", turn_regrets)):
        row[name] = mean(value for fight in fights for value in values(fight))
    yield row | {"judge": str(review.judge) if review else None, "file": run.path}


def floors(run: ScoredRun) -> Iterator[Row]:
    if run.setup.game == HUMAN:
        file = read_run_file(run.path)
        passed, held = human_floors(file), human_holdings(run.path, file)
    else:
        played = _played(run)
        passed = logged_floors(entry for entry, _ in played) if run.setup.has_floors else []
        held = logged_holdings(frame for _, frame in played)
    regrets = floor_regrets(run)
    for floor in (floor for floor in passed if floor.number >= run.setup.first_floor):
        row: Row = {"floor": floor.number, "act": floor.act, "room": floor.room}
        row |= {"hp": floor.hp, "max_hp": floor.max_hp, "rested": floor.rested}
        row |= {"took_card": floor.took_card, "turns": sum(f.turns for f in floor.fights)}
        row["damage"] = sum(fight.damage for fight in floor.fights)
        row |= held[floor.number]._asdict() if floor.number in held else {}
        yield row | {"regret": regrets.get(floor.number)}


def turns(run: ScoredRun) -> Iterator[Row]:
    reviews: dict[tuple[int, int], list[Turn]] = {}
    for fight, turn in reviewed_turns(run):
        reviews.setdefault((fight.floor, turn.number), []).append(turn)
    for row in _turns(run):
        review = next(iter(waiting := reviews.get((row["floor"], row["turn"]), [])), None)
        del waiting[:1]  # A floor can hold two fights.
        row["regret"] = review and review.regret
        row["mistake"] = review and review.mistake and review.mistake.kind
        yield row


def _turns(run: ScoredRun) -> list[Row]:
    rows: list[Row] = []
    row: Row | None = None
    place = fx.FloorEntered(0, 1, "start")
    for effect in (effect for entry, _ in _played(run) for effect in effects_of(entry)):
        match effect:
            case fx.FloorEntered():
                place = effect
            case fx.TurnBegan(turn, at):
                row = {"floor": place.floor, "act": place.act, "room": place.room, "turn": turn}
                row |= {"hp": at.hp, "block": at.block, "energy": at.energy}
                row |= {"hand": _listed(at.hand), "enemies": _listed(at.enemies)}
                row["enemy_hp"] = sum(enemy.hp for enemy in at.enemies)
                rows.append(row := row | {"played": "", "potions": 0, "hp_lost": 0})
            case fx.Played(card) if row:
                row["played"] += ("; " if row["played"] else "") + _listed([card])
            case fx.PotionUsed() if row:
                row["potions"] += 1
            case fx.Stat("hp", before, after, None) if row:
                row["hp_lost"] += max(before - after, 0)
            case fx.FightEnded():
                row = None
    return rows


def calls(run: ScoredRun) -> Iterator[Row]:
    """Tool calls. A model call's usage stands on the first of its batch, so that sums are true."""
    said = {r.batch: r for r in transcript_records(run) if isinstance(r, Response) and r.batch}
    before = Frame()
    for entry, frame in _played(run):
        if isinstance(entry, Call):
            row: Row = {"floor": before.floor, "turn": before.turn, "seconds": float(entry.seconds)}
            row |= {"batch": entry.batch, "tool": entry.tool}
            row["arguments"] = msgspec.json.encode(entry.arguments).decode()
            row |= {"status": entry.status, "error": entry.error, "halt": entry.halt}
            response = said.pop(entry.batch, None)
            row |= {"model": response and response.model, "cost": response and response.cost}
            for name in ("input", "cached", "output", "thinking"):
                row[f"{name}_tokens"] = response and getattr(response.usage, name)
            yield row | {"text": entry.text}
        before = frame


def forecasts(run: ScoredRun) -> Iterator[Row]:
    for each in predictions_of(run, (entry for entry, _ in _played(run))) if run.ended else ():
        yield each._asdict() | {"said": float(each.said), "actual": float(each.actual)}


TABLES: dict[str, Callable[[ScoredRun], Iterator[Row]]] = {
    table.__name__: table for table in (runs, floors, turns, calls, forecasts)
}


def _review(run: ScoredRun) -> Review | None:
    return None if run.setup.game == HUMAN else stored_review(Path(run.path))


def _reviewed_fights(run: ScoredRun) -> list[Fight]:
    return review.fights if (review := _review(run)) else []


def reviewed_turns(run: ScoredRun) -> list[tuple[Fight, Turn]]:
    return [(fight, turn) for fight in _reviewed_fights(run) for turn in fight.turns]


def floor_regrets(run: ScoredRun) -> dict[int, float]:
    totals: dict[int, float] = defaultdict(float)
    for fight, turn in reviewed_turns(run):
        totals[fight.floor] += turn.regret
    return dict(totals)


def _played(run: ScoredRun) -> list[tuple[Entry, Frame]]:
    return [] if run.setup.game == HUMAN else counted(read_log(Path(run.path)).entries)


def _listed(things: Any) -> str:
    return "; ".join(thing.id + "+" * bool(getattr(thing, "upgrades", 0)) for thing in things)
