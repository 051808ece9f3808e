"""Logs of the real game replay on the engine."""

from tests.engine.traces import tracelab
from tests.needs import real_data


def test_a_heart_kill_matches_in_every_pile_and_stream_counter():
    (path,) = real_data("traces/watcher-a0-52YDKL7ZDRXZZ.jsonl.xz")
    result = tracelab.replay(path)
    assert (result.problem, result.floor) == (None, 55)
    assert all(game.combat.won for game in result.games)
