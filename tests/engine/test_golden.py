"""The rules are those of release 0.1.0. These tests need no data from the real game."""

import json

import pytest

from tests.engine import golden

STORED = json.loads(golden.STORED.read_text(encoding="utf-8"))


@pytest.mark.parametrize("group", ["encounters", "cards", "relics", "runs"])
def test_seeded_play_goes_as_it_did(group):
    played = {name: play() for name, play in golden.cases()[group].items()}
    assert [name for name in STORED[group] if played[name] != STORED[group][name]] == []
