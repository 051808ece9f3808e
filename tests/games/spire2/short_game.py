"""A stand-in for the sequel whose runs are lost in their first fight."""

import pytest

from scaffolding.spire2.game import Game
from scaffolding.spire2.server import StandIn
from spire_mcp.games.spire2.settling import POLL_VARIABLE


@pytest.fixture
def short_sequel(monkeypatch):
    monkeypatch.setenv(POLL_VARIABLE, "0")
    with StandIn(Game(acts=[["ancient", "deadly"]])) as mod:
        yield mod
