"""One line of the performance table. A timing module offers `rows()` and can be run alone."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    ours: float
    unit: str
    reference: float | None = None  # Measured in the same run, in the same unit.
    reference_name: str = ""


def show(rows: Iterable[Row]) -> None:
    print("| What | Ours | Reference | Ours / reference |\n|---|---|---|---|")
    for row in rows:
        reference = ratio = ""
        if row.reference:
            reference = f"{row.reference_name}, {_figure(row.reference)} {row.unit}"
            ratio = _figure(row.ours / row.reference)
        print(
            f"| {row.what} | {_figure(row.ours)} {row.unit} | {reference} | {ratio} |", flush=True
        )


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
