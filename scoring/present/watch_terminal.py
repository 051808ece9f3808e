"""The watcher's table: redrawn in place on a terminal, and a line for each change elsewhere."""

from collections.abc import Iterator
from dataclasses import replace

from rich.console import Console, Group, RenderableType
from rich.live import Live

from spire_mcp.scoring.load.activity import under_way
from spire_mcp.scoring.load.watcher import Snapshot, Watcher
from spire_mcp.scoring.present import terminal, wording
from spire_mcp.scoring.present.wording import Row, Table

LIVE_ROWS = 10


async def show(watcher: Watcher, heading: str) -> None:
    out = terminal.console()
    out.print(terminal.plain(heading))
    if not out.is_terminal:
        await _print_changes(watcher, out)
        return
    with Live(console=out, auto_refresh=False) as live:
        async for now in watcher.snapshots():
            tables: list[RenderableType] = []
            tables += (terminal.drawn(it) for it in _tables(now, out.height) if it.rows)
            notes = [terminal.plain(note, "dim") for note in now.notes]
            if now.unread:
                tables.insert(0, terminal.plain(wording.reading(now.unread), "dim"))
            spaced = (part for table in tables for part in ("", table))
            live.update(Group(*spaced, *notes) if tables or notes else "No runs yet.", refresh=True)


def _tables(now: Snapshot, height: int) -> Iterator[Table]:
    rows: list[Row] = [
        [
            cohort.name,
            run.seed,
            str(run.floor),
            "{}/{}".format(*run.hp or (0, 0)),
            str(run.tool_calls),
            wording.dollars(run.spend.settled_cost if run.spend else None),
        ]
        for cohort, run in under_way(now.cohorts, now.stopped)[:LIVE_ROWS]
    ]
    yield Table("Under way", ["Seed", "Floor", "HP", "Calls", "Cost"], sorted(rows, key=list))
    for board in wording.leaderboards(now.scores):  # Rows below the window are slow and unseen.
        yield replace(board, rows=board.rows[:height])


async def _print_changes(watcher: Watcher, out: Console) -> None:
    said: set[str] = set()
    async for now in watcher.snapshots():
        lines = list(_lines(now))
        for line in lines:
            if line not in said:
                out.print(terminal.plain(line))
        said = set(lines)


def _lines(now: Snapshot) -> Iterator[str]:
    for cohort, run in under_way(now.cohorts, now.stopped):
        yield f"{cohort.name}  {run.key}  {run.seed}  floor {run.floor}"
    for cohort in now.cohorts:
        for run in cohort.unfinished:
            if why := now.stopped.get(run.path):
                yield f"{cohort.name}  {run.key}  {run.seed}  stopped on floor {run.floor}. {why}"
    for board in wording.leaderboards(now.scores):
        for name, *cells in board.rows:
            pairs = zip(board.headings[1:], cells, strict=True)
            yield f"{name}  " + ", ".join(f"{heading} {cell}" for heading, cell in pairs)
    yield from now.notes
    if now.unread:
        yield wording.reading(now.unread)
