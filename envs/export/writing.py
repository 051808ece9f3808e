"""Choosing the runs to export, and writing the file."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec

from spire_mcp.envs.export.tables import TABLES, Row, floor_regrets, reviewed_turns
from spire_mcp.records.cohorts.cohort import TRANSCRIPT_SUFFIX
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import SUFFIX
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.load.runs import ScoredRun
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.present.output import cohorts_in, name_skipped, write_csv


@dataclass(frozen=True)
class Filters:
    won: bool = False
    min_floor: int = 0
    max_regret: float | None = None  # in HP, summed over a conversation's floors

    def keep(self, run: ScoredRun) -> bool:
        return run.floor >= self.min_floor and (run.outcome == "won" or not self.won)


def export(paths: Sequence[Path], table: str, out: Path, filters: Filters) -> tuple[int, bool]:
    """Returns the number of rows, and False if a file had to be skipped."""
    table = table.strip().lower()
    suffixes = (".jsonl",) if table == "chat" else (".csv", ".parquet")
    if table not in (*TABLES, "chat"):
        raise BadInput(f"--table is {', '.join(TABLES)} or chat, not {table!r:.40}")
    if out.suffix.lower() not in suffixes or out.name.lower().endswith((SUFFIX, TRANSCRIPT_SUFFIX)):
        raise BadInput(f"--out for {table} must name a {' or '.join(suffixes)} file that is no log")
    if filters.max_regret is not None and table != "chat":
        raise BadInput("--max-regret picks chats; the tables have regret as a column")
    library = Library.load(paths)
    cohorts = cohorts_in(library, paths)
    runs = [(c, run) for c in cohorts for run in (*c.runs, *c.unfinished) if filters.keep(run)]
    rows = _rows(library, runs, table, filters)
    with _replacing(out) as draft:
        count = _write_lines(rows, draft) if table == "chat" else _write_table(rows, draft, out)
        if not count:
            name_skipped(library)
            raise BadInput(f"these runs hold no {table}, so nothing was written")
    return count, name_skipped(library)


def _rows(
    library: Library, runs: Iterable[tuple[ScoredCohort, ScoredRun]], table: str, filters: Filters
) -> Iterator[Row]:
    for cohort, run in runs:
        try:
            if table == "chat":
                yield from list(_chats(run, filters.max_regret))
                continue
            key: Row = {"cohort": cohort.name, "label": cohort.label, "player": run.setup.player}
            key |= {"seed": run.seed, "trial": run.key.trial, "episode": run.key.episode}
            settings = _settings(run)
            yield from [key | row | settings for row in TABLES[table](run)]
        except BadInput as error:
            library.skip(run.path, str(error))


def _settings(run: ScoredRun) -> Row:
    setup = run.setup
    own = {"game": setup.game, "character": setup.character, "ascension": setup.ascension}
    values = setup.settings | own | {"rules": setup.rules, "harness": setup.harness}
    if run.rung is not None:
        values["ascension"] = run.rung
    return {
        f"settings.{name}": msgspec.json.encode(v).decode() if isinstance(v, dict | list) else v
        for name, v in values.items()
    }


def _chats(run: ScoredRun, max_regret: float | None) -> Iterator[Row]:
    from spire_mcp.envs.export.chats import chats_of  # It loads the providers' library.

    if max_regret is not None and not reviewed_turns(run):
        raise BadInput(f"{run.path} has no review: run `spire-mcp review` on it first")
    regrets = floor_regrets(run)
    for chat in chats_of(run):
        regret = sum(regrets.get(floor, 0) for floor in chat.floors)
        if max_regret is None or regret <= max_regret:
            yield {"messages": chat.messages, "tools": chat.tools}


def _write_lines(rows: Iterable[Row], path: Path) -> int:
    with path.open("wb") as file:
        return sum(bool(file.write(msgspec.json.encode(row) + b"\n")) for row in rows)


def _write_table(rows: Iterable[Row], path: Path, named: Path) -> int:
    listed = list(rows)
    if named.suffix.lower() == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            write_csv(listed, file)
    else:
        import pyarrow
        import pyarrow.parquet

        names = dict.fromkeys(name for row in listed for name in row)
        table = pyarrow.table({name: [row.get(name) for row in listed] for name in names})
        pyarrow.parquet.write_table(table, path)
    return len(listed)


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """An export that fails leaves an earlier file of that name as it was."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror or error}") from None
