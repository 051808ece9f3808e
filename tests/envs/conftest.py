import pytest

from spire_mcp.records.origin import HeldCard, Par, SetFight
from spire_mcp.records.suite import Position, Suite
from tests.clients.conftest import no_real_provider  # noqa: F401

DECK = (HeldCard("Strike_R"),) * 5 + (HeldCard("Defend_R"),) * 4 + (HeldCard("Bash"),)


@pytest.fixture
def suite(tmp_path):
    """A fight that any play wins, and one that any play loses."""
    fights = [
        SetFight(1, 2, "normal", "2 Louse", 900, 1000, 0, DECK, (), (None,)),
        SetFight(1, 16, "boss", "Hexaghost", 1, 50, 0, DECK, (), (None,)),
    ]
    positions = tuple(Position(f"F{n}", Par(900, 0), fight) for n, fight in enumerate(fights))
    made = Suite(
        name="two", rules=1, search=1, character="ironclad", ascension=0, positions=positions
    )
    (path := tmp_path / "two.json").write_bytes(made.encoded())
    return str(path)
