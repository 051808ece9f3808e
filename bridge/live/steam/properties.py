"""Java's `.properties` files, in which the mods keep their settings."""

import re
from collections.abc import Mapping
from pathlib import Path

from spire_mcp.records.io.atomic import write_whole

_CONTINUATION = re.compile(r"(?<!\\)((?:\\\\)*)\\\n[ \t\f]*")
_ENTRY = re.compile(r"[ \t\f]*(?![#! \t\f])((?:\\.|[^\\=: \t\f])+)[ \t\f]*[=:]?[ \t\f]*(.*)")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}


def read_properties(path: Path) -> dict[str, str]:
    """As Java reads them: a lone backslash spoils here what it spoils there."""
    try:
        text = _CONTINUATION.sub(r"\1", path.read_text(encoding="latin-1"))
    except FileNotFoundError:
        return {}
    entries = filter(None, map(_ENTRY.match, text.split("\n")))
    return {_unescaped(entry[1]): _unescaped(entry[2]) for entry in entries}


def write_properties(path: Path, values: Mapping[str, str]) -> None:
    lines = (f"{_escaped(key, spaces=True)}={_escaped(value)}\n" for key, value in values.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, "".join(lines).encode("ascii"))


def _escaped(text: str, spaces: bool = False) -> str:
    def escape(match: re.Match[str]) -> str:
        if match[0].isascii() and match[0].isprintable():
            return f"\\{match[0]}"
        units = match[0].encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
        return "".join(f"\\u{unit}" for unit in units)

    return re.sub(r"[\\=:#!]|[^ -~]|" + (" " if spaces else "^ "), escape, text)


def _unescaped(text: str) -> str:
    def unescape(match: re.Match[str]) -> str:
        code = match[1]
        return chr(int(code[1:], 16)) if len(code) > 1 else _CONTROLS.get(code, code)

    return _ESCAPE.sub(unescape, text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
