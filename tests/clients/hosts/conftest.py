import pytest

from tests.clients.hosts.machine import Machine


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path).with_hosts()
