"""What a tool's handler works with."""

from dataclasses import dataclass, field
from typing import LiteralString

from spire_mcp.games.spire.numbering import Numbering
from spire_mcp.games.spire.tools.legal import valid_tools
from spire_mcp.server.run import ServedRun
from spire_mcp.server.tools.refusal import Refusal

_SCREENS = {
    "combat": "in a fight",
    "map": "on the map",
    "event": "at an event",
    "rewards": "at the rewards",
    "card_reward": "while a selection of cards is open",
    "grid": "while a selection of cards is open",
    "hand_select": "while a selection of cards is open",
    "shop": "in the shop",
}
_PHASES = {
    "route": "until you have planned this act's route",
    "reflect": "until you have made your forecast and finished reflecting on this floor",
    "consolidate": "now that the run has ended",
    "done": "now that the run has ended",
}


@dataclass
class Scene:
    run: ServedRun
    tool: str
    numbering: Numbering
    source: str = ""
    remarks: list[str] = field(default_factory=list)  # said after the effects

    def remark(self, template: LiteralString, /, **values: str | int) -> None:
        self.remarks.append(self.run.say(template, **values))

    def not_here(self) -> Refusal:
        run = self.run
        where = _PHASES.get(run.ledger.place.phase) or _SCREENS.get(run.now.screen.kind)
        return Refusal(
            "{tool} is not available {where}. Valid tools here: {tools}.",
            tool=self.tool,
            where=where or "on this screen",
            tools=", ".join(valid_tools(run)) or "none",
        )
