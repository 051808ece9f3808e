"""Turns the mod's states into observations, the effects between them, and text for a player."""

from spire_mcp.games.spire.view.diff.changes import changes
from spire_mcp.games.spire.view.observe.observer import Observer
from spire_mcp.games.spire.view.observe.screens import with_offers
from spire_mcp.games.spire.view.text.history import History
from spire_mcp.games.spire.view.text.names import Label
from spire_mcp.games.spire.view.text.pages import compendium_page
from spire_mcp.games.spire.view.view import View

__all__ = ["History", "Label", "Observer", "View", "changes", "compendium_page", "with_offers"]
