"""Renaming in both directions."""

import re
from functools import cache, cached_property, lru_cache
from typing import overload

from spire_mcp.compendium.markup import expand
from spire_mcp.compendium.names import KINDS, Kind, real_names
from spire_mcp.reskins.mapping import Mapping
from spire_mcp.reskins.nonsense import nonsense_name
from spire_mcp.reskins.scanner import Entry, Scanner
from spire_mcp.reskins.text import Shown
from spire_mcp.reskins.words import fold, is_plain

CACHED_TEXTS = 8192


class Reskin:
    def __init__(self, mapping: Mapping) -> None:
        self.mapping = mapping
        self._names = {kind: mapping.names.get(kind, {}) for kind in KINDS}
        self.shows_real_names = mapping.unlisted == "keep" and not mapping.names
        self._expand = lru_cache(CACHED_TEXTS)(lambda template: expand(template, self.name))
        self._scanner = cache(lambda guide: Scanner(self.entries, guide=guide))
        self._scan = lru_cache(CACHED_TEXTS)(lambda text, guide: self._scanner(guide).rename(text))

    def name(self, kind: Kind, id: str, own_name: str = "") -> Shown:
        """The shown name, with no "+". `own_name` is what the mod calls it."""
        return Shown(self._names[kind].get(id) or self._unlisted(kind, id, own_name))

    def _unlisted(self, kind: Kind, id: str, own_name: str) -> str:
        real = real_names(kind).get(id)
        if self.mapping.unlisted == "keep" or (real and is_plain(real)):
            return real or own_name or id
        return nonsense_name(self.mapping.seed, real or id)

    # The first overload of each pair makes it a type error to use text that was renamed twice.
    @overload
    def expand(self, template: Shown, /, **values: int | Shown) -> None: ...  # type: ignore[overload-overlap]
    @overload
    def expand(self, template: str, /, **values: int | Shown) -> Shown: ...
    def expand(self, template: str, /, **values: int | Shown) -> Shown | None:
        """Our own text with its markup renamed. Then `values`, if any, fill its `{fields}`."""
        text = self._expand(template)
        return Shown(text.format_map(values) if values else text)

    @overload
    def scan(self, prose: Shown, *, guide: bool = False) -> None: ...  # type: ignore[overload-overlap]
    @overload
    def scan(self, prose: str, *, guide: bool = False) -> Shown: ...
    def scan(self, prose: str, *, guide: bool = False) -> Shown | None:
        """Text without markup, renamed: the game's or a mod's, or a user's `guide`."""
        return Shown(prose if self.shows_real_names else self._scan(prose, guide))

    def scan_modded(self, prose: str, modded: dict[str, tuple[Kind, str]]) -> Shown:
        """As `scan`, for text that may also mention a mod's content, given by its own names."""
        known = {name.lower(): entry for name, entry in modded.items() if name}
        if not known or self.shows_real_names:
            return self.scan(prose)
        names = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
        pieces = re.split(rf"(?<!\w)({names})(?=s?(?!\w))", prose, flags=re.IGNORECASE)
        return Shown(
            "".join(
                self.name(*known[piece.lower()], piece)
                if piece.lower() in known
                else self.scan(piece)
                for piece in pieces
            )
        )

    def find(self, shown_name: str) -> list[tuple[Kind, str]]:
        """All that is shown under this name, ignoring case and punctuation. Cards come first."""
        return list(self._by_shown_name.get(fold(shown_name), ()))

    @cached_property
    def entries(self) -> list[Entry]:
        """Everything in the compendium, with both its names."""
        return [
            Entry(kind, id, real, self.name(kind, id))
            for kind in KINDS
            for id, real in real_names(kind).items()
        ]

    @cached_property
    def _by_shown_name(self) -> dict[str, list[tuple[Kind, str]]]:
        index: dict[str, list[tuple[Kind, str]]] = {}
        for kind, id, _, shown in self.entries:
            index.setdefault(fold(shown), []).append((kind, id))
        return index

    def to_dict(self) -> dict[str, dict[str, list[str]]]:
        """`{kind: {id: [real name, shown name]}}`, for records that are read without a game."""
        table: dict[str, dict[str, list[str]]] = {}
        for kind, id, real, shown in self.entries:
            table.setdefault(kind, {})[id] = [real, shown]
        return table
