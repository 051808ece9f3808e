"""The one reader for files that users write: settings, seed lists and guides."""

import os
import re
from pathlib import Path
from typing import Any

import yaml

from spire_mcp.records.errors import BadInput

MAX_BYTES = 4_000_000
MAX_NESTING = 20

# The keys whose values are prose, paths or commands.
_FREE_TEXT = (
    "text", "name", "agent", "bot", "out", "guide", "bank", "checkout", "record", "start", "suite",
    )  # fmt: skip
_QUOTE_IT = "If a value holds a colon or starts with a sign, put all of it in quotes"


def user_path(text: str, folder: Path = Path()) -> Path:
    """An absolute path from one as typed, which may start with ~ or count from `folder`."""
    return (folder / os.path.expanduser(text)).absolute()  # noqa: PTH111 (Path's form can raise.)


def is_file_name(value: str) -> bool:
    """Tells a path from a built-in name, in settings that take either."""
    return any(mark in value for mark in "./\\")


def read_text(path: Path) -> str:
    """A text file, whatever its line ends, with or without a byte-order mark."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_BYTES + 1)
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8 text: save it as UTF-8") from None
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot read {path}: {getattr(error, 'strerror', error)}") from None
    if len(text) > MAX_BYTES:
        raise BadInput(f"{path} is over the limit of {MAX_BYTES:,} characters")
    return text


def read_yaml(path: Path) -> Any:
    """A YAML file with every scalar left as text, so that the seed 0123 is not read as octal."""
    return parse_yaml(read_text(path).replace(":\xa0", ": "), path)  # as copied from a web page


def parse_yaml(text: str, path: Path) -> Any:
    try:
        _check_shape(text, path)
        return yaml.load(text, _TextLoader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        advice = "" if type(error) is yaml.MarkedYAMLError else f". {_QUOTE_IT}"
        raise BadInput(f"{path}{line}: {error.problem}{advice}") from None
    except yaml.YAMLError as error:
        raise BadInput(f"{path} is not YAML: {error}") from None


def _check_shape(text: str, path: Path) -> None:
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_NESTING:
            raise BadInput(f"{path} is nested more than {MAX_NESTING} deep")
        if isinstance(event, yaml.AliasEvent):  # A few aliases can stand for gigabytes.
            raise BadInput(f"{path} uses the YAML alias *{event.anchor}: write the value out")
        if isinstance(event, yaml.ScalarEvent) and (event.anchor or (event.tag or "")[:1] == "!"):
            word = event.tag or f"&{event.anchor}"
            raise BadInput(f"{path}: YAML would drop the word {word:.40}. {_QUOTE_IT}")


class _TextLoader(yaml.CBaseLoader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._lines = re.split("[\n\x85\u2028\u2029]", text)  # These are YAML's line ends.

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, value in node.value:
            if key.value in seen:
                problem = f"{key.value} is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(key.value)
            if isinstance(value, yaml.ScalarNode) and not value.style and not node.flow_style:
                mapping[key.value] = self._whole_value(key.value.lower(), value)
        return mapping

    def _whole_value(self, key: str, node: yaml.ScalarNode) -> str:
        """YAML starts a comment at any # after a space, and so would cut `name: Run #2` short."""
        if key not in _FREE_TEXT or node.end_mark.line >= len(self._lines):
            return str(node.value)
        rest = self._lines[node.end_mark.line][node.end_mark.column :]
        if not re.match(r" #" if key == "text" else r" #\d", rest):
            return str(node.value)
        return without_comment(node.value + rest)


def without_comment(text: str) -> str:
    """In free text, it takes two spaces before a # to start a comment, and #1 never does."""
    return re.split(r"(?:\s\s|\t)#(?!\d)", text, maxsplit=1)[0].strip()


def is_archive_litter(name: str) -> bool:
    """macOS puts a `._NAME` beside each file that it packs, or all of them in a `__MACOSX`."""
    return name.startswith("._") or name == "__MACOSX"
