"""Reading and writing a mapping's YAML file."""

import re
from pathlib import Path
from typing import Any, NoReturn

import msgspec
import yaml

from spire_mcp.compendium.names import KINDS, Kind, real_names
from spire_mcp.reskins.mapping import BadReskin, Mapping, Names
from spire_mcp.reskins.words import fold

MAX_BYTES = 1_000_000  # A whole mapping takes about 30,000.
MAX_DEPTH = 3  # The file, its kinds, and their names.
MAX_NAME = 60
# These would be read as markup, as an upgrade, or as the end of an argument in an example call.
RESERVED = '[]{}"\\+'


def to_yaml(mapping: Mapping) -> str:
    return yaml.safe_dump(msgspec.to_builtins(mapping), sort_keys=False, allow_unicode=True)


def read_mapping(path: Path) -> Mapping:
    try:
        fields = _parse(_read(path))
        names = _names(fields.pop("names", None))
        unlisted = fold(str(fields.get("unlisted", "invent")))
        fields |= {"names": names, "unlisted": unlisted}
        return msgspec.convert(fields, Mapping, strict=False)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        hint = "a reskin is plain YAML: indent with spaces, and quote a name that holds a colon"
        raise BadReskin(f"{path}: {line}{error.problem} ({hint})") from error
    except (BadReskin, OSError, yaml.YAMLError, msgspec.ValidationError) as error:
        raise BadReskin(f"{path}: {error}") from error


def _read(path: Path) -> str:
    if path.stat().st_size > MAX_BYTES:
        raise BadReskin(f"a reskin may take at most {MAX_BYTES:,} bytes")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadReskin("the file is not UTF-8; save it as UTF-8") from error


def _parse(text: str) -> dict[str, Any]:
    _check_shape(text)
    # The base loader reads every value as text, so a card may be called No, Null or 7.
    fields = yaml.load(text, yaml.CBaseLoader)
    return {fold(key): value for key, value in _table(fields, "the file").items()}


def _check_shape(text: str) -> None:
    """Refuses what loading would make costly (depth, aliases) or lose silently (keys, words)."""
    open_tables: list[_OpenTable] = []
    lines = [*text.splitlines(), ""]
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.ScalarEvent) and not event.style and (end := event.end_mark):
            is_cut = re.match(r" #\d", lines[end.line][end.column :])
            if is_cut or event.anchor or event.tag:
                _refuse(event, "YAML would drop part of this name: put it in quotes")
        if isinstance(event, yaml.AliasEvent | yaml.SequenceStartEvent):
            _refuse(event, "expected `key: value`, not a list or an alias")
        if isinstance(event, yaml.MappingEndEvent):
            open_tables.pop()
        elif isinstance(event, yaml.NodeEvent) and open_tables:
            table = open_tables[-1]
            if table.expects_key:
                key = getattr(event, "value", "")
                key = fold(key) if len(open_tables) == 1 else key
                if key in table.keys:
                    _refuse(event, f"{key[:MAX_NAME]!r} is given twice")
                table.keys.add(key)
            table.expects_key = not table.expects_key
        if isinstance(event, yaml.MappingStartEvent):
            if len(open_tables) == MAX_DEPTH:
                _refuse(event, "nested too deeply; expected `id: shown name`")
            open_tables.append(_OpenTable())


class _OpenTable(msgspec.Struct):
    keys: set[str] = msgspec.field(default_factory=set)
    expects_key: bool = True


def _refuse(event: yaml.Event, problem: str) -> NoReturn:
    raise BadReskin(f"line {event.start_mark.line + 1}: {problem}" if event.start_mark else problem)


def _table(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadReskin(f"{what} must hold `key: value` lines; `spire-mcp reskin` writes a sample")
    return value


def _names(tables: object) -> Names:
    names: Names = {}
    for written, table in _table(tables, "`names`").items():
        kind = next((kind for kind in KINDS if fold(written) in (kind, f"{kind}s")), None)
        if kind is None:
            raise BadReskin(f"{written!r} is not one of the kinds {', '.join(KINDS)}")
        _add(names.setdefault(kind, {}), kind, _table(table or {}, f"`{written}`"))
    return names


def _add(names: dict[str, str], kind: Kind, table: dict[str, str]) -> None:
    """A key is an id or else a real name, in any letter case. Any other key is a mod's id."""
    ids: dict[str, list[str]] = {}
    for id, real in real_names(kind).items():
        ids.setdefault(fold(real), []).append(id)
    ids |= {fold(id): [id] for id in real_names(kind)}
    for key, written in table.items():
        shown = " ".join(written.split())
        if not shown:
            continue  # Left blank to fill in later: a gap.
        if not _fits(shown):
            raise BadReskin(
                f"the name of {kind} {key[:MAX_NAME]!r} must be at most {MAX_NAME} printable "
                f"characters, none of them {RESERVED}"
            )
        for id in ids.get(fold(key), [key]):
            if names.setdefault(id, shown) != shown:
                raise BadReskin(f"{kind} {id!r} is named both {names[id]!r} and {shown!r}")


def _fits(name: str) -> bool:
    return len(name) <= MAX_NAME and name.isprintable() and not set(name) & set(RESERVED)
