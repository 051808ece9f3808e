"""A host's config file, in TOML or JSON, changed without disturbing the rest of it."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import tomlkit
from tomlkit.items import Table

from spire_mcp.clients.hosts import jsonc
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.atomic import write_whole

MAX_BYTES = 100_000_000  # Claude Code keeps its history in the same file as its servers.
_BOM = "\ufeff"
_REMARK = re.compile(r"(?:^|\s)((?:#|//|/\*).*\S)", re.MULTILINE)

T = TypeVar("T", dict[str, Any], list[Any])


class Config:
    def __init__(self, path: Path) -> None:
        """A file that does not exist yet is empty."""
        self.path = path
        saved = _read(path)
        self._mark = _BOM if saved.startswith(_BOM) else ""
        self._newline = "\r\n" if "\r\n" in saved else "\n"
        self._is_toml = path.suffix == ".toml"
        self._original = saved.removeprefix(_BOM).replace("\r\n", "\n")
        self._take(self._original)

    def table(self, *keys: str) -> dict[str, Any]:
        return self._find(keys, {})

    def items(self, *keys: str) -> list[Any]:
        return self._find(keys, [])

    def put(self, keys: Sequence[str], value: Any) -> None:
        if self.table(*keys[:-1]).get(keys[-1]) != value:
            self._take((_put_toml if self._is_toml else jsonc.put)(self.text, keys, value))

    def delete(self, keys: Sequence[str]) -> None:
        if keys[-1] in self.table(*keys[:-1]):
            self._take((_delete_toml if self._is_toml else jsonc.delete)(self.text, keys))

    def include(self, keys: Sequence[str], item: Any) -> None:
        if item not in (items := self.items(*keys)):
            self._take(jsonc.put(self.text, [*keys, len(items)], item))

    def exclude(self, keys: Sequence[str], item: Any) -> None:
        while item in (items := self.items(*keys)):
            self._take(jsonc.delete(self.text, [*keys, items.index(item)]))

    def save(self) -> bool:
        """False if nothing has changed."""
        if changed := self.text != self._original:
            self._write()
        return changed

    @contextmanager
    def guarding_comments(self) -> Iterator[None]:
        """Undo another program's edit if it has cost a comment or the file's line ends."""
        yield
        edited = Config(self.path)
        has_lost = not set(_REMARK.findall(self.text)) <= set(_REMARK.findall(edited.text))
        if has_lost or (edited._mark, edited._newline) != (self._mark, self._newline):
            self._write()

    def _write(self) -> None:
        """All of the file or none of it."""
        target = self.path.resolve()  # A link into a repository of dotfiles stays a link.
        text = (self._mark + self.text).replace("\n", self._newline)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            write_whole(target, text.encode(), target.stat().st_mode if target.exists() else 0o600)
        except OSError as error:
            raise BadInput(f"cannot write {self.path}: {error.strerror}") from None

    def _take(self, text: str) -> None:
        try:
            self._values = tomllib.loads(text) if self._is_toml else jsonc.parse(text)
        except (ValueError, RecursionError) as error:
            form = "TOML" if self._is_toml else "JSON"
            raise BadInput(f"{self.path} is not valid {form}: {error}") from None
        self.text = text

    def _find(self, keys: Sequence[str], empty: T) -> T:
        value: Any = self._values
        for depth in range(len(keys) + 1):
            wanted: Any = type(empty) if depth == len(keys) else dict
            if not isinstance(value, wanted):
                what = "a list" if wanted is list else "a table of names and values"
                raise BadInput(f"{self.path}: {'.'.join(keys[:depth]) or 'it'} must be {what}")
            if depth < len(keys):
                if keys[depth] not in value:
                    return empty
                value = value[keys[depth]]
        found: T = value
        return found


def _read(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise BadInput(f"{path} is over the limit of {MAX_BYTES:,} bytes")
        return path.read_bytes().decode("utf-8")
    except FileNotFoundError:
        return ""
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8 text: save it as UTF-8") from None
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None


def _put_toml(text: str, keys: Sequence[str], value: Any) -> str:
    document = tomlkit.parse(text)
    table: Any = document
    for key in keys[:-1]:
        if key not in table:
            table[key] = {}
        table = table[key]
    table[keys[-1]] = value
    return tomlkit.dumps(document)


def _delete_toml(text: str, keys: Sequence[str]) -> str:
    document = tomlkit.parse(text)
    table: Any = document
    for key in keys[:-1]:
        table = table[key]
    name = r"\.".join(map(re.escape, keys))
    headings = re.compile(rf"(?:^\n)?^\[{name}(?:\.[^\]\n]+)?\][ \t]*\n", re.MULTILINE)
    if not (isinstance(table[keys[-1]], Table) and headings.search(text)):
        del table[keys[-1]]
        return tomlkit.dumps(document)
    # To tomlkit, the comments above the next table are part of this one. So only its lines go.
    _empty(table[keys[-1]])
    return headings.sub("", tomlkit.dumps(document))


def _empty(table: Table) -> None:
    for key, value in list(table.items()):
        if isinstance(value, Table) and not value.is_super_table():
            _empty(value)
        else:
            del table[key]
