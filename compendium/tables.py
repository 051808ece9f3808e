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

Table = dict[str, Any]


class Facts(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One row of a table."""


F = TypeVar("F", bound=Facts)


def read(name: str) -> Table:
    table: Table = yaml.load((DATA / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
    return table


def read_folder(folder: str) -> dict[str, Table]:
    files = sorted((DATA / folder).glob("*.yaml"))
    return {file.stem: read(f"{folder}/{file.stem}") for file in files}


def load(name: str, kind: type[F]) -> dict[str, F]:
    """The rows of one table, or of all tables in a folder, by id."""
    tables = read_folder(name).values() if (DATA / name).is_dir() else [read(name)]
    return {
        id: msgspec.convert({"id": id, "name": id, **row}, kind)
        for table in tables
        for id, row in table.items()
    }
