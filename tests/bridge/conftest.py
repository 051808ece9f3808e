import pytest

from tests.bridge.machine import Machine


@pytest.fixture
def machine(tmp_path, monkeypatch, request):
    """The test's own process lives in the scratch home too. A parameter gives the mods."""
    machine = Machine(tmp_path, *getattr(request, "param", ()))
    for name in ("XDG_DATA_HOME", "JAVA_HOME"):
        monkeypatch.delenv(name, raising=False)
    for name, value in machine.env.items():
        monkeypatch.setenv(name, value)
    yield machine
    machine.close()
