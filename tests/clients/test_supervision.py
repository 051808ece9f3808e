"""A program that plays is ended soon after its run is."""

from unittest.mock import Mock

import anyio
import pytest

from spire_mcp.clients import supervision


@pytest.mark.anyio
async def test_calls_after_the_end_do_not_keep_a_program_running(monkeypatch):
    monkeypatch.setattr(supervision, "SECONDS_TO_LEAVE", 0.2)
    supervisor = supervision.Supervisor(Mock())
    with anyio.fail_after(30), supervisor.waiting():
        while True:
            supervisor.on_call({}, {"phase": "done"})
            await anyio.sleep(0.01)
    assert supervisor.done
