"""Reading the YAML tables in `data/`.

A table maps game ids to rows; `name` defaults to the id. In a row's text, `{field}` stands for a
number and square brackets mark a name that a reskin replaces: `[Block]` is a keyword or else a
power, and any kind can be spelled out, as in `[card:Shiv]` or `[relic:Anchor]`.
"""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

DATA = Path(__file__).parent / "data"

TABLES = (
    "cards", "relics", "potions", "powers", "keywords", "terms", "events", "monsters",
    "encounters", "characters", "pools", "acts", "unlocks", "rules",
)  # fmt: skip

Table = dict[Any, Any]


class Facts(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One row of a table."""


F = TypeVar("F", bound=Facts)


def read_table(name: str) -> Table:
    """One file, or all the files of a folder. Their names give cards a colour, monsters an act."""
    if not (DATA / name).is_dir():
        return _read(DATA / f"{name}.yaml")
    table: Table = {}
    for file in sorted((DATA / name).glob("*.yaml")):
        shared: Table = {"color": file.stem} if name == "cards" else {}
        if name == "monsters":
            shared["act"] = int(file.stem.removeprefix("act"))
        table |= {id: shared | row for id, row in _read(file).items()}
    return table


def _read(file: Path) -> Table:
    table: Table = yaml.load(file.read_bytes(), yaml.CSafeLoader)
    return table


def rows(table: Table, kind: type[F]) -> dict[str, F]:
    """The checked rows of a table, by id."""
    found = {}
    for id, row in table.items():
        try:
            found[id] = msgspec.convert({"id": id, "name": id, **row}, kind)
        except msgspec.ValidationError as error:
            raise ValueError(f"{id}: {error}") from None
    return found
