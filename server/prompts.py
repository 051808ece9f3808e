"""What is said to a model, kept in YAML files, and the helpers that join it into messages."""

from functools import cached_property
from pathlib import Path
from typing import Any

import yaml


class Prompts:
    """The texts of the prompts.yaml beside a module."""

    def __init__(self, module_file: str) -> None:
        self._path = Path(module_file).with_name("prompts.yaml")

    def __call__(self, *keys: str) -> str:
        found = self._texts
        for key in keys:
            found = found[key]
        return str(found)

    @cached_property
    def _texts(self) -> Any:
        return yaml.load(self._path.read_bytes(), yaml.CBaseLoader)


prompt = Prompts(__file__)


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def section(title: str, text: str) -> str:
    return f"## {title}\n{text}" if text else ""
