"""The one reader for files that users write: settings, seed lists and guides."""

import os
from pathlib import Path
from typing import Any

import yaml

from spire_mcp.records.errors import BadInput

MAX_BYTES = 4_000_000
MAX_NESTING = 20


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
    text = read_text(path)
    try:
        _check_shape(text, path)
        return yaml.load(text, _TextLoader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise BadInput(f"{path}{line}: {error.problem}") from None
    except yaml.YAMLError as error:
        raise BadInput(f"{path} is not YAML: {error}") from None


def _check_shape(text: str, path: Path) -> None:
    depth = 0
    for event in yaml.parse(text, _TextLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_NESTING:
            raise BadInput(f"{path} is nested more than {MAX_NESTING} deep")
        if isinstance(event, yaml.AliasEvent):  # A few aliases can stand for gigabytes.
            raise BadInput(f"{path} uses the YAML alias *{event.anchor}: write the value out")


class _TextLoader(yaml.CBaseLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                problem = f"{key.value} is given twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(key.value)
        return mapping
