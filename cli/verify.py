"""`spire-mcp verify`: replay recordings and run logs on the embedded game."""

from pathlib import Path
from typing import Annotated

import typer

from spire_mcp.bridge.recording import recordings
from spire_mcp.records.errors import BadInput
from spire_mcp.records.files import is_archive_litter
from spire_mcp.records.log import SUFFIX


def command(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Recordings, run logs or their folders.")
    ],
) -> None:
    """Replay recordings or run logs on the engine, and name the first difference in each."""
    try:
        files = [file for path in paths for file in _files(path)]
        agreed = [_check_log(file) if _is_log(file) else _check_recording(file) for file in files]
    except recordings.RecordingError as error:
        raise BadInput(str(error)) from None
    if len(files) > 1:
        print(f"{sum(agreed)} of {len(files)} files show no difference")
    raise typer.Exit(0 if all(agreed) else 1)


def _is_log(file: Path) -> bool:
    return file.name.lower().endswith(SUFFIX)


def _files(path: Path) -> list[Path]:
    if is_archive_litter(path.name):
        return []
    if not path.is_dir():
        if not (_is_log(path) or recordings.is_recording(path)):
            raise BadInput(f"{path} is neither a recording nor a run log (*{SUFFIX})")
        return [path]
    candidates = [file for file in path.rglob("*") if file.suffix.lower() in (".jsonl", ".xz")]
    candidates = [file for file in candidates if not is_archive_litter(file.name)]
    if found := sorted(
        file for file in candidates if _is_log(file) or recordings.is_recording(file)
    ):
        return found
    raise BadInput(f"{path} holds no recording or run log")


def _check_recording(file: Path) -> bool:
    from spire_mcp.engine.adapter.verification import verify_recording

    finding = verify_recording(file)
    print(f"{file}: {finding}")
    return finding.verdict.difference is None


def _check_log(file: Path) -> bool:
    from spire_mcp.runner.verification.logs import verify_log

    difference = verify_log(file)
    print(f"{file}: {difference or 'no difference'}")
    return difference is None
