"""A mapping: the one format of every reskin, as data and as a YAML file."""

from typing import Literal

import msgspec
import yaml

from spire_mcp.compendium.names import Kind
from spire_mcp.reskins.words import DATA

Names = dict[Kind, dict[str, str]]


class BadReskin(ValueError):
    """A reskin that cannot be used. The message is one line that names the cause."""


class Mapping(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    version: Literal[1] = 1
    seed: str = "0"  # Decides the nonsense names of things that have no entry.
    unlisted: Literal["invent", "keep"] = "invent"
    names: Names = msgspec.field(default_factory=dict)  # Shown names by kind and id.


def themed() -> Mapping:
    """The default mapping, which is split into several files only to keep them short."""
    names: Names = {}
    for file in sorted((DATA / "themed").glob("*.yaml")):
        names |= yaml.load(file.read_bytes(), yaml.CBaseLoader)["names"]
    return Mapping(names=names)
