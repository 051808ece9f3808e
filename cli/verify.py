"""`spire-mcp verify`: replay recordings, run logs and whole cohorts on the embedded game."""

from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.bridge.recording import recordings
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import is_archive_litter
from spire_mcp.records.log import SUFFIX, read_ends


def command(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", help="Cohorts, run logs, recordings or their folders."),
    ],
) -> None:
    """Replay runs or recordings on the engine. For a cohort, also say whether it is official."""
    agreed: dict[Path, bool] = {}
    sound = True
    try:
        for path, files in [(path, _files(path)) for path in paths]:
            if path.is_dir() and (logs := list(filter(_is_log, files))):
                sound &= _check_cohorts(logs, agreed)
            for file in (file for file in files if file not in agreed):
                check = _check_log if _is_log(file) else _check_recording
                agreed[file] = check(file)
    except recordings.RecordingError as error:
        raise BadInput(str(error)) from None
    titles = [_other_game(file) if same else "" for file, same in agreed.items()]
    if sound and all(titles):
        raise BadInput(f"verify replays runs on our engine, which does not play {min(titles)}")
    if len(agreed) > 1:
        unplayed = sum(map(bool, titles))
        rest = f"; {unplayed} more could not be replayed" if unplayed else ""
        same, played = sum(agreed.values()) - unplayed, len(agreed) - unplayed
        _say(f"{same} of {played} files show no difference{rest}")
    raise typer.Exit(0 if sound and all(agreed.values()) else 1)


def _is_log(file: Path) -> bool:
    return file.name.lower().endswith(SUFFIX)


def _other_game(file: Path) -> str:
    """The title of a sound log's game, if that has floors but is not the first."""
    return read_ends(file)[0].about.get("title", "") if _is_log(file) else ""


def _report(log: Path, difference: str | None) -> None:
    if not difference and (title := _other_game(log)):
        difference = f"its summary fits its lines, but our engine cannot replay {title}"
    _say(f"{log}: {difference or 'no difference'}")


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        if not (_is_log(path) or recordings.is_recording(path)):
            raise BadInput(f"{path} is neither a recording nor a run log (*{SUFFIX})")
        return [path]
    visible = (file for file in path.rglob("*") if not is_archive_litter(file.name))
    candidates = [file for file in visible if file.suffix.lower() in (".jsonl", ".xz")]
    if found := sorted(
        file for file in candidates if _is_log(file) or recordings.is_recording(file)
    ):
        return found
    raise BadInput(f"{path} holds no recording or run log")


def _check_cohorts(logs: list[Path], agreed: dict[Path, bool]) -> bool:
    """False if a cohort's files contradict each other or its settings."""
    from spire_mcp.runner.verification.cohorts import verify_cohort
    from spire_mcp.scoring.load.library import Library
    from spire_mcp.scoring.metrics.official import false_claims, judge

    library, sound = Library(), True
    for log in logs:
        library.read(log)

    def on_log(log: Path, difference: str | None) -> None:
        _report(log, difference)
        agreed[log] = difference is None

    for log in (log for log in logs if str(log) in library.skipped):
        on_log(log, library.skipped[str(log)])
    for cohort in library.cohorts():
        verdict = verify_cohort(cohort, on_log)
        faults = [*false_claims(cohort), *verdict.faults]
        reasons = dict.fromkeys([*judge(cohort, lambda _: verdict).faults, *faults])  # noqa: B023
        _say(f"{cohort.name}: {'not official' if reasons else 'official'}")
        for reason in reasons:
            _say(f"  {'FAULT: ' if reason in faults else ''}{reason}")
        if not cohort.setup.has_floors:
            _say("  This game is not replayed: each summary was worked out again from its log.")
        if cohort.models:
            _say(f"  answered by {', '.join(cohort.models)}")
        _say(f"  digest {verdict.digest}")
        sound &= not faults
    return sound


def _check_recording(file: Path) -> bool:
    from spire_mcp.engine.adapter.verification import verify_recording

    finding = verify_recording(file)
    _say(f"{file}: {finding}")
    return finding.verdict.difference is None


def _check_log(file: Path) -> bool:
    from spire_mcp.runner.verification.logs import verify_log

    difference = verify_log(file)
    _report(file, difference)
    return difference is None


def _say(line: str) -> None:
    from spire_mcp.scoring.present.terminal import plain

    print(plain(line).plain)
