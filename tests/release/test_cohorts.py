"""What release 0.1.0 stored scores the same, replays in the report and passes `verify`."""

import base64
import gzip
import json
import re

import pytest

from spire_mcp.records.log import SUFFIX, read_log
from tests.release.stored import unpack
from tests.scoring.commands import spire

FOLDERS = ["policy", "fresh", "model", "unfinished", "hosts", "vault"]
WIDENED = {"acts_interval", "floor_interval", "act_win_intervals"}  # They covered too little.


def assert_holds(old, new, where=""):
    """`new` may have more fields than `old`, but agrees on all that `old` has."""
    if isinstance(old, dict):
        for key in old.keys() - WIDENED:
            assert_holds(old[key], new[key], f"{where}.{key}")
    elif isinstance(old, list):
        assert len(old) == len(new), where
        for number, pair in enumerate(zip(old, new, strict=True)):
            assert_holds(*pair, f"{where}[{number}]")
    elif where.endswith("horizon_minutes") and old:
        assert new == pytest.approx(old, rel=0.01)  # The optimiser's end varies with the machine.
    else:
        assert new == (pytest.approx(old) if isinstance(old, float) else old), where


@pytest.mark.parametrize("name", FOLDERS)
def test_it_scores_the_same(name, tmp_path):
    folder = unpack(name, tmp_path)
    ran = spire("score", "--json", "--analyses", folder)
    assert (ran.code, ran.err) == (0, "")
    old, new = json.loads((folder / "scores.json").read_bytes()), ran.json
    for cohort in new["cohorts"]:
        for result in cohort["results"] + cohort["unfinished"]:
            result["file"] = "/".join(re.split(r"[/\\]", result["file"])[-2:])
    assert_holds(old, new)


@pytest.mark.parametrize("name", FOLDERS)
def test_it_passes_verify(name, tmp_path):
    folder = unpack(name, tmp_path)
    ran = spire("verify", folder)
    assert ran.code == 0, ran.out + ran.err
    assert ran.out.count(f"{SUFFIX}: no difference") == len(list(folder.rglob(f"*{SUFFIX}"))) > 0


def test_every_run_replays_in_the_report(tmp_path):
    for name in FOLDERS:
        unpack(name, tmp_path)
    ran = spire("report", tmp_path, "--out", tmp_path / "report.html")
    assert (ran.code, ran.err) == (0, "")
    packed = re.findall(
        r"pack-replay/[^>]*>(H4sI[\w+/=]+)", (tmp_path / "report.html").read_text("utf-8")
    )
    packs = [json.loads(gzip.decompress(base64.b64decode(pack))) for pack in packed]
    replays = [pack["replay"] for pack in packs]
    logs = map(read_log, tmp_path.rglob(f"*{SUFFIX}"))
    assert sorted((replay["seed"], len(replay["steps"])) for replay in replays) == sorted(
        (log.header.seed, len(log.entries)) for log in logs
    )
