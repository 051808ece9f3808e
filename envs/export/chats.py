"""A run's conversations: as its model had them or, for a policy, as a model would have."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from spire_mcp.clients.reference.chat import Chat, chats_in
from spire_mcp.envs.episodes import Episode
from spire_mcp.envs.text import TextEnv
from spire_mcp.records import effects as fx
from spire_mcp.records.cohorts.cohort import RESKIN
from spire_mcp.records.entries import Call
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import Log, read_log
from spire_mcp.records.settings import RESKINS
from spire_mcp.records.transcript import Prefix, Record
from spire_mcp.scoring.analysis.floors import effects_of
from spire_mcp.scoring.load.logs import transcript_records
from spire_mcp.scoring.load.runs import ScoredRun

_OF_THE_GAME = ("character", "ascension", "rng", "actions", "choices", "bestiary", "remix")


def chats_of(run: ScoredRun) -> Iterator[Chat]:
    records = transcript_records(run)
    if any(isinstance(record, Prefix) and record.system for record in records):
        return chats_in(records)
    if not (run.setup.settings.get("policy") and run.setup.game == "embedded"):
        if run.setup.settings.get("policy"):
            raise BadInput(f"{run.path} is a policy's, whose text only our engine can make again")
        raise BadInput(
            f"{run.path} does not hold its requests, as runs of a host, an agent or a person, and "
            "those of release 0.1.0, do not"
        )
    return chats_in(_retold(read_log(Path(run.path)), run.setup.folder))


def _retold(log: Log, folder: Path) -> Sequence[Record]:
    """A policy reads no text, so its calls are made again for their words."""
    header, reskin = log.header, log.header.settings["reskin"]
    options = {name: header.settings[name] for name in _OF_THE_GAME if name in header.settings}
    options["reskin"] = reskin if reskin in RESKINS else str(folder / RESKIN)
    with TextEnv(protocol=False, **options) as env:
        env.begin(Episode(header.seed, header.origin))
        for batch in _batches(log, single=options["actions"] == "single"):
            *_, info = env.step([(call.tool, call.arguments) for call in batch])
            if info["errors"]:
                raise BadInput(
                    f"{folder / str(header.key)} was played with other names or tools than this "
                    "version has: play it again to export its chats"
                )
        return env.records


def _batches(log: Log, single: bool) -> Iterator[list[Call]]:
    """A turn's plays go in one response, up to anything that a model would want to see first."""
    batch: list[Call] = []
    for call in (entry for entry in log.entries if isinstance(entry, Call) and entry.steps):
        batch.append(call)
        renumbers = any(isinstance(e, fx.EnemyLeft | fx.EnemyJoined) for e in effects_of(call))
        if single or call.tool not in ("play_card", "use_potion") or call.halt or renumbers:
            yield batch
            batch = []
    if batch:
        yield batch
