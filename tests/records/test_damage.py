"""A log damaged anywhere is read or refused by name, by all that reads logs."""

import json
import random
from contextlib import suppress

import pytest

from scaffolding.fuzz import ODD
from scaffolding.player import playing
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import read_ends, read_log
from spire_mcp.runner.verification.logs import verify_log

DAMAGES = 300


def _with_a_value_changed(rng, value):
    if not value or not isinstance(value, dict | list) or rng.random() < 0.1:
        return rng.choice(ODD)
    place = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del value[place]
    else:
        value[place] = _with_a_value_changed(rng, value[place])
    return value


def _damaged(rng, whole):
    lines = whole.splitlines(keepends=True)
    at = rng.choice([0, 1, -1, rng.randrange(len(lines))])
    cut = rng.randrange(len(lines[at]))
    lines[at] = rng.choice(
        [
            b"",
            rng.choice(lines),
            lines[at][:cut],
            lines[at][:cut] + rng.randbytes(3) + lines[at][cut:],
            *[json.dumps(_with_a_value_changed(rng, json.loads(lines[at]))).encode() + b"\n"] * 8,
        ]
    )
    return b"".join(lines)


@pytest.mark.anyio
async def test_no_damage_to_a_log_crashes_a_reader_or_a_server(tmp_path):
    async with playing(tmp_path) as player:
        await player.play_until(lambda seen: seen["floor"] == 2)
        path = player.harness.cohort.log_path(player.log().header.key)
    whole, rng, refused = path.read_bytes(), random.Random(0), 0
    for number in range(DAMAGES):
        path.write_bytes(_damaged(rng, whole))
        with suppress(BadInput):
            read_ends(path)
        try:
            read_log(path).summarize()
            verify_log(path)
        except BadInput as error:
            refused += 1
            assert path.name in str(error) or "damaged" in str(error)
        if number % 3 == 0:
            async with playing(tmp_path) as player:
                assert (await player.call("get_state")).status == "ok", path.read_bytes()
            for other in set(path.parent.glob("*.jsonl")) - {path}:
                other.unlink()
    assert 0 < refused < DAMAGES
