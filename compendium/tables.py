"""Reading the YAML tables in `data/`.

A table maps game ids to rows; `name` defaults to the id. Each number is written once. In a text,
`{field}` stands for a number of the same row, and `{/powers/Frail/magic}` for one anywhere in the
ruleset; the second kind can also be a field's whole value. `(s)` after a word makes it plural
unless the `{field}` before it is 1. Square brackets mark a name that a reskin replaces:
see `markup`.
"""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

DATA = Path(__file__).parent / "data"

TABLES = (
    "cards", "relics", "potions", "powers", "keywords", "terms", "events", "monsters",
    "encounters", "characters", "pools", "acts", "unlocks", "rules", "basics",
)  # fmt: skip

_REFERENCE = re.compile(r"\{/([^{}]+)\}")
_FIELD = re.compile(r"\{(\w+)\}")
_PLURAL = re.compile(r"(\{(\w+)\}[^{}]*?)\(s\)")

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


def resolved(data: Any, table: Callable[[str], Table]) -> Any:
    """`data` with each `{/table/key/...}` replaced by the value that it refers to."""
    if isinstance(data, dict):
        return {key: resolved(value, table) for key, value in data.items()}
    if isinstance(data, list):
        return [resolved(item, table) for item in data]
    if not isinstance(data, str) or "{/" not in data:
        return data

    def look_up(reference: re.Match[str]) -> Any:
        name, *keys = reference[1].split("/")
        value = table(name)
        for key in keys:
            value = value[key]
        return value

    if whole := _REFERENCE.fullmatch(data):
        return look_up(whole)
    return _REFERENCE.sub(lambda reference: str(look_up(reference)), data)


def with_plurals(text: str, numbers: Mapping[str, Any]) -> str:
    """`text` with each `(s)` made to agree with the number before it."""
    return _PLURAL.sub(lambda found: found[1] + "s" * (numbers[found[2]] != 1), text)


def with_own_numbers(table: dict[str, F], but: str = "") -> dict[str, F]:
    """The rows with their numbers written into their texts, `but` for one that varies in play."""

    def filled(row: Any) -> Any:
        numbers = msgspec.structs.asdict(row) | {but: f"{{{but}}}"}
        text = _FIELD.sub(lambda field: str(numbers[field[1]]), with_plurals(row.text, numbers))
        return msgspec.structs.replace(row, text=text)

    return {id: filled(row) for id, row in table.items()}
