"""All that passes between the command and a worker. They share no disk."""

from dataclasses import dataclass, field
from pathlib import Path

from spire_mcp.clients.budget import Spend
from spire_mcp.records.cohorts.cohort import Cohort, output_path
from spire_mcp.records.entries import RunKey


def files_of(cohort: Cohort, key: RunKey) -> list[Path]:
    """What a run writes. The transcript is first, since it must never lag behind the game log."""
    transcript = cohort.transcript_path(key)
    return [transcript, cohort.log_path(key), output_path(transcript)]


@dataclass
class PackedRun:
    """A run, with all that it would read from the command's disk."""

    cohort: Cohort
    key: RunKey
    bank: dict[str, str]
    ascension: int
    given: dict[str, bytes]  # the user's files, such as a guide, by setting
    stored: dict[str, bytes]  # the cohort's own files and the run's logs so far, by name

    @classmethod
    def pack(cls, cohort: Cohort, key: RunKey) -> "PackedRun":
        stored = {path.name: path.read_bytes() for path in cohort.stored_files()}
        for path in filter(Path.exists, files_of(cohort, key)):
            data = path.read_bytes()
            stored[path.name] = data[: data.rfind(b"\n") + 1]  # A torn line stays behind.
        given = {name: path.read_bytes() for name, path in cohort.settings.files().items()}
        return cls(cohort, key, cohort.bank_for(key), cohort.ascension_of(key), given, stored)

    def unpack(self, out: Path) -> Cohort:
        """The same cohort, with its files written to the empty folder `out`."""
        here: dict[str, object] = {"out": out, "ascension": self.ascension}
        for name, original in self.cohort.settings.files().items():
            path = out / name / original.name
            path.parent.mkdir()
            path.write_bytes(self.given[name])
            here[name] = type(getattr(self.cohort.settings, name))(path)
        cohort = self.cohort.moved(self.cohort.settings.model_copy(update=here), self.bank)
        cohort.folder.mkdir()
        for name, data in self.stored.items():
            (cohort.folder / name).write_bytes(data)
        return cohort


@dataclass
class Update:
    """What has happened in a run since its last update."""

    written: dict[str, tuple[int, bytes]] = field(default_factory=dict)  # by name, with an offset
    standing: tuple[int, int, int] = (0, 0, 0)  # floor, HP and max HP
    said: list[str] = field(default_factory=list)
    paid: list[Spend] = field(default_factory=list)
    calling: bool = False  # The model call that was last allowed is still under way.
    wants: Spend | None = None  # The run waits for room for a call that may cost this much.
    over: bool = False
    error: BaseException | None = None
