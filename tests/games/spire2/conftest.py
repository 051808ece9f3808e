import pytest

from spire_mcp.games.spire2 import settling


@pytest.fixture(autouse=True)
def few_readings(monkeypatch, request):
    """The stand-ins answer at once, so a state that looks complete is taken at its first reading.
    A test that asks for `usual_readings` keeps the real numbers."""
    monkeypatch.setenv(settling.POLL_VARIABLE, "0")
    if "usual_readings" not in request.fixturenames:
        for name, readings in {"QUIET": 1, "PATIENT": 3, "UNCHANGED": 5}.items():
            monkeypatch.setattr(settling, name, readings)


@pytest.fixture
def usual_readings():
    pass
