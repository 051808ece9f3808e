"""A quick slice of benchmarks/whole_runs.py and benchmarks/fuzz_tools.py, and `verify` on logs."""

import random

import msgspec
import pytest

from scaffolding.fuzz import fuzz
from scaffolding.player import playing
from scaffolding.walk import walk
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import SUFFIX
from spire_mcp.runner.verification.logs import verify_log

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("number", range(5))
async def test_a_run_through_all_four_acts(tmp_path, number):
    log = await walk(tmp_path, number, probe_share=0.05)
    assert log.summary.acts >= 3


@pytest.mark.parametrize("number", range(4))
async def test_random_calls_break_nothing_and_leave_logs_that_verify(tmp_path, number):
    logs = list((await fuzz(tmp_path, number, 600)).glob("*" + SUFFIX))
    assert logs and [verify_log(path) for path in logs] == [None] * len(logs)


@pytest.fixture
async def finished(tmp_path):
    async with playing(tmp_path, protocol=True, rng="rngfix") as player:
        await player.play_until(rng=random.Random(1))
        return player.harness.cohort.log_path(player.log().header.key)


@pytest.mark.parametrize(
    ("line", "old", "new", "complaint"),
    [
        (-1, b'"acts":0', b'"acts":4', "summary: acts is 4"),
        (0, b'"ascension":0', b'"ascension":20', "the first command"),
        (0, b'"rng":"rngfix"', b'"rng":"vanilla"', "entry"),
        (1, b'"hp":80', b'"hp":81', "hp is 81 in the log, but 80"),
    ],
)
async def test_verify_names_a_change(finished, line, old, new, complaint):
    assert verify_log(finished) is None
    lines = finished.read_bytes().splitlines(keepends=True)
    assert old in lines[line]
    lines[line] = lines[line].replace(old, new)
    finished.write_bytes(b"".join(lines))
    assert complaint in verify_log(finished)


async def test_verify_does_not_cross_rules_versions(finished):
    header, rest = finished.read_bytes().split(b"\n", 1)
    finished.write_bytes(
        msgspec.json.encode(msgspec.json.decode(header) | {"rules": 0}) + b"\n" + rest
    )
    with pytest.raises(BadInput, match="rules version 0"):
        verify_log(finished)


async def test_a_log_with_any_byte_changed_is_read_or_refused_cleanly(finished):
    whole, rng = finished.read_bytes(), random.Random(0)
    outcomes = set()
    for _ in range(150):
        at = rng.randrange(len(whole))
        finished.write_bytes(
            whole[:at] + rng.choice([b"", b"9", b'"', b"\xff", b"\n", b"-"]) + whole[at + 1 :]
        )
        try:
            outcomes.add(type(verify_log(finished)))
        except BadInput:
            outcomes.add(BadInput)
    assert outcomes == {str, type(None), BadInput}
