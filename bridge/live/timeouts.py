"""How long each wait for the real game may last."""

import os
from dataclasses import astuple, dataclass

from spire_mcp.bridge.channel import ChannelError

VARIABLE = "SPIRE_MCP_PATIENCE"


@dataclass(frozen=True)
class Timeouts:
    """In seconds."""

    overdue: float = 1  # for a reply, before asking how things stand
    pickup: float = 10  # for the mod to read a command
    hang: float = 45  # for the game to come ready; hosts give up on a call after 60
    settle: float = 3  # for a change that is known to be on its way
    linger: float = 0.6  # for a card that may be on its way, under the stock mod
    launch: float = 240  # for the main menu
    grace: float = 60  # for a server to come back to a launched game in mid-run

    @classmethod
    def from_environment(cls) -> "Timeouts":
        """The defaults, times the factor that a slow machine's owner may set."""
        text = os.environ.get(VARIABLE) or "1"
        try:
            factor = float(text.replace(",", "."))
        except ValueError:
            factor = 0
        if not 0.01 <= factor <= 100:
            raise ChannelError(f"{VARIABLE} must be a factor from 0.01 to 100, not {text!r:.40}")
        return cls(*(seconds * factor for seconds in astuple(cls())))
