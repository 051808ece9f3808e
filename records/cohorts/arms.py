"""A cohort's place in the sweeps that played it. It affects no play, so it names no cohort."""

from pathlib import Path

import msgspec

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.atomic import write_whole

ARMS = "arms.json"


class Arm(msgspec.Struct, frozen=True):
    sweep: str  # its file's name
    label: str
    # The sweep as it was when its command was given: when that was, and a digest of each arm's
    # settings by its label. The baseline, with which the other arms are compared, is first.
    planned: float
    design: dict[str, str]
    # The settings outside the arm, from the file or the command line. Cohorts that share them pair.
    point: dict[str, str]

    def __post_init__(self) -> None:
        if self.label not in self.design:
            raise ValueError(f"its sweep has no arm {self.label!r:.80}")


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
    merged = [*arms, *(arm for arm in read_arms(folder) if arm.sweep != arms[0].sweep)]
    write_whole(folder / ARMS, msgspec.json.format(msgspec.json.encode(merged)))
