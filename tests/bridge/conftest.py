import pytest

from spire_mcp.bridge.live.timeouts import Timeouts
from tests.bridge.machine import Machine
from tests.bridge.standin import AdaptiveTimeouts


@pytest.fixture
def machine(tmp_path, monkeypatch, request):
    """The test's own process lives in the scratch home too. A parameter gives the mods."""
    machine = Machine(tmp_path, *getattr(request, "param", ()))
    for name in ("XDG_DATA_HOME", "JAVA_HOME"):
        monkeypatch.delenv(name, raising=False)
    for name, value in machine.env.items():
        monkeypatch.setenv(name, value)
    timeouts = AdaptiveTimeouts(
        pickup=lambda: 0.1 if (machine.install / "hung").exists() else 60,
        settle=lambda: 0.02,  # These stand-ins never answer early.
    )
    monkeypatch.setattr(Timeouts, "from_environment", lambda: timeouts)
    yield machine
    machine.close()
