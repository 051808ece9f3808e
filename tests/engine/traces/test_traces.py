"""Logs of the real game replay on the engine, to their end or to a fact that they lack."""

import pytest

from tests.engine.traces import fights_only, runlogger, tracelab
from tests.needs import real_data

# The last floor that matches and, if the log goes on from there, the gap in it.
TRACELAB = {
    "a0-52YDKL7ZDRXZZ": (55, None),
    "a0-3Q3VEE31TF9DJ": (55, None),
    "a0-133NJUN80BVS8": (55, None),
    "a0-1VNR97K970TKP": (27, None),
    "a20-1AB4XS2H9LXAT-2": (25, None),  # Each resumed log includes the first file of its seed.
    "a20-38H53RDJTPQXN-2": (23, None),
    "a0-3K7S4HXIQLLH8": (8, None),
    "a0-2C9G1U": (1, None),
    "a0-85P": (1, None),
    "a0-A20WIN": (1, None),
    "a0-TEST123": (1, None),
    "a0-WATCHER": (1, None),
    "a0-17": (1, "the recorder's bot began the fight before Neow's card had arrived"),
}


def trace(name):
    (path,) = real_data(f"traces/*-{name}.jsonl.xz")
    return path


@pytest.mark.parametrize("name", TRACELAB)
def test_watcher_logs_match_in_every_pile_and_stream_counter(name):
    floor, gap = TRACELAB[name]
    result = tracelab.replay(trace(name))
    assert (result.floor, result.problem is None) == (floor, gap is None), result.problem


def test_the_run_logger_matches_to_the_second_act():
    result = runlogger.replay(trace("1VKGN2DPUYVCJ"))
    assert (result.problem, result.steps, result.floor) == (None, 122, 17)


@pytest.mark.parametrize(
    ("name", "fights", "gaps"),
    [
        ("4B45WXW03YIF", 26, []),
        ("Q70XI43RHP1P", 26, []),
        ("SB8WBJT2NV6U", 9, []),
        ("LQ5R4VKP4Z5D", 12, [14, 16]),  # This log has no relics or potions, and these use them.
    ],
)
def test_ironclad_fights_match_step_by_step(name, fights, gaps):
    results = fights_only.replay(trace(name))
    assert len(results) == fights
    assert [floor for floor, result in results.items() if result.problem] == gaps
