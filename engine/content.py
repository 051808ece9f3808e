"""Importing this registers every card, relic, potion, monster and event under its game id."""

from importlib import import_module
from pathlib import Path

_ENGINE = Path(__file__).parent

for _pattern in (
    "cards/**/*.py",
    "relics/*.py",
    "potions.py",
    "monsters/**/*.py",
    "events/**/*.py",
):
    for _file in sorted(_ENGINE.glob(_pattern)):
        if _file.stem != "__init__":
            _name = ".".join(_file.relative_to(_ENGINE).with_suffix("").parts)
            import_module(f"spire_mcp.engine.{_name}")
