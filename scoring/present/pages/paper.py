"""The paper's results, shown for reference and never pooled with ours."""

from functools import cache
from pathlib import Path

import msgspec

from spire_mcp.scoring.metrics.scores import Score
from spire_mcp.scoring.present.wording import GAMES


class Reference(msgspec.Struct, frozen=True, array_like=True):
    runs: int
    act_percents: list[int]
    acts: float
    floor: float
    cost: float | None = None


@cache
def references() -> dict[str, dict[str, Reference]]:
    """By group and name."""
    table = Path(__file__).with_name("paper.yaml").read_bytes()
    return msgspec.yaml.decode(table, type=dict[str, dict[str, Reference]])


def is_papers_setting(score: Score) -> bool:
    setting = score.character, score.ascension, score.ladder
    is_usual = not (score.suite or score.settings.get("start") or score.settings.get("remix"))
    return score.game in GAMES and is_usual and setting == ("ironclad", 20, None)
