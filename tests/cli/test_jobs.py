"""Players that compute get a core each, unasked."""

import os

from scaffolding.scripted import bench
from tests.clients.test_programs import BOT, python

CORES = 3
WAITS_FOR_THE_OTHERS = f"""
import os, pathlib, runpy, time
here = pathlib.Path(__file__).with_name("workers")
(here / str(os.getppid())).touch()
deadline = time.monotonic() + 30
while len(os.listdir(here)) < {CORES} and time.monotonic() < deadline:
    time.sleep(0.05)
runpy.run_path({str(BOT)!r}, run_name="__main__")
"""


def test_a_cohort_without_a_chain_is_played_by_one_process_for_each_core(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: CORES)
    (tmp_path / "workers").mkdir()
    (tmp_path / "bot.py").write_text(WAITS_FOR_THE_OTHERS, "utf-8")
    done = bench(tmp_path, "--bot", python(tmp_path / "bot.py", "ironclad"), "--seeds", CORES + 1)
    assert done.code == 0, done.err
    assert len(list((tmp_path / "workers").iterdir())) == CORES
