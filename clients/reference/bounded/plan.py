"""Which layers are given and written, and how each is kept within its budget."""

import re
from collections.abc import Iterable

from spire_mcp.clients.reference.bounded.situation import Area
from spire_mcp.records.errors import BadInput
from spire_mcp.records.options.layers import STORED, Layer, Mode
from spire_mcp.records.settings import Settings

CHARS_PER_TOKEN = 4  # as the paper counts
TOKENS: dict[Layer, int] = {
    "protocol": 3_000, "state": 2_000, "rules": 800, "skills": 900, "thread": 400,
}  # fmt: skip
EPISODE_TOKENS: dict[Area, int] = {
    "combat": 300, "route": 250, "deck": 300, "event": 450, "other": 150,
}  # fmt: skip


class LayerPlan:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        unfilled = settings.skills == "self-filled" and not self.writes("skills")
        if not settings.bank and (
            self.mode("episodes") == "frozen" or (unfilled and self.gives("skills"))
        ):
            raise BadInput(
                "a frozen store has to come from earlier runs: give --bank, the folder of a "
                "cohort that was played with --context bounded"
            )

    def mode(self, layer: Layer) -> Mode:
        given = layer in STORED and self.settings.bank
        return self.settings.layers.get(layer, "frozen" if given else "on")

    def gives(self, layer: Layer) -> bool:
        return self.mode(layer) != "off"

    def writes(self, layer: Layer) -> bool:
        settings = self.settings
        return self.mode(layer) == "on" and settings.memory == "consolidate"

    def room(self, layer: Layer, area: Area = "other") -> int:
        """In characters."""
        usual = EPISODE_TOKENS[area] if layer == "episodes" else TOKENS[layer]
        return CHARS_PER_TOKEN * self.settings.layer_tokens.get(layer, usual) * self.gives(layer)


def within(room: int, parts: Iterable[str]) -> list[str]:
    """The parts in order, until one does not fit. That is cut at the end of a line or sentence."""
    kept: list[str] = []
    for part in filter(None, parts):
        if len(part) >= room:
            ends = [end.end() for end in re.finditer(r"[.!?](?=\s)|(?=\n)", part[:room])]
            return [*kept, part[: ends[-1]]] if ends else kept
        kept.append(part)
        room -= len(part) + 1
    return kept


def section(title: str, room: int, parts: Iterable[str]) -> str:
    heading = f"## {title}"
    kept = within(max(room - len(heading) - 1, 0), parts)
    return "\n".join([heading, *kept]) if kept else ""
