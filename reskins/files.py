"""Reading and writing a mapping's YAML file."""

from pathlib import Path

import msgspec
import yaml

from spire_mcp.reskins.mapping import Mapping


def read_mapping(path: Path) -> Mapping:
    data = yaml.load(path.read_text(encoding="utf-8-sig"), yaml.CBaseLoader)
    return msgspec.convert(data, Mapping, strict=False)
