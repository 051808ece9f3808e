"""A cohort's place in the sweeps that played it. It affects no play, so it names no cohort."""

from pathlib import Path

import msgspec

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.atomic import write_whole

ARMS = "arms.json"


class Arm(msgspec.Struct, frozen=True):
    sweep: str  # its file's name
    label: str
    position: int  # 0 for the baseline, with which the other arms are compared
    # The settings outside the arm, from the file or the command line. Cohorts that share them pair.
    point: dict[str, str]


def read_arms(folder: Path) -> list[Arm]:
    """The latest comes first. Sweeps often share their baseline, so there can be several."""
    try:
        return msgspec.json.decode((folder / ARMS).read_bytes(), type=list[Arm])
    except FileNotFoundError:
        return []
    except (OSError, ValueError, RecursionError) as error:
        raise BadInput(f"{folder / ARMS} is damaged; delete it: {error}") from None


def store_arms(folder: Path, arms: list[Arm]) -> None:
    """Replace what the folder holds of the sweep that `arms` belong to."""
    known = read_arms(folder)
    merged = [*arms, *(arm for arm in known if arm.sweep != arms[0].sweep)]
    if merged != known:
        write_whole(folder / ARMS, msgspec.json.format(msgspec.json.encode(merged)))
