"""Reading the autosave while the game writes it."""

from pathlib import Path
from unittest import mock

import pytest

from spire_mcp.bridge.live.saves import read_saves


@pytest.mark.parametrize("start", range(5))
def test_a_save_is_read_whole_at_whatever_step_the_game_is(tmp_path, start):
    save, spare = tmp_path / "IRONCLAD.autosave", tmp_path / "IRONCLAD.autosave.backUp"
    save.write_bytes(b"floor 1")
    steps = [
        lambda: spare.write_bytes(b"floor 1"),
        save.unlink,
        save.touch,
        lambda: save.write_bytes(b"flo"),
        lambda: save.write_bytes(b"floor 2"),
    ]
    for _ in range(start):
        steps.pop(0)()
    read_bytes = Path.read_bytes

    def read_after_a_step(path):
        if steps:
            steps.pop(0)()
        return read_bytes(path)

    with mock.patch.object(Path, "read_bytes", read_after_a_step):
        assert read_saves([tmp_path], "ironclad") == {save: b"floor 2", spare: b"floor 1"}


def test_every_slot_and_a_beta_builds_save_are_read(tmp_path):
    ours = {"IRONCLAD.autosave", "1_IRONCLAD.autosave", "IRONCLAD.autosaveBETA"}
    for name in (*ours, "DEFECT.autosave", "IRONCLAD.autosave.1-1.tmp"):
        (tmp_path / name).write_bytes(b"a run")
    assert {path.name for path in read_saves([tmp_path], "ironclad")} == ours
