"""What is kept of logs that were read never shows in a result, except as speed."""

import os
import re
import time

import anyio
import pytest

from spire_mcp import runner
from spire_mcp.records.io import processes
from spire_mcp.runner.verification.cohorts import verify_cohort
from spire_mcp.scoring.analysis import analyses
from spire_mcp.scoring.load import cache, finished, logs
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.load.watcher import Watcher
from spire_mcp.scoring.present.pages import report
from tests.scoring import made
from tests.scoring.commands import spire
from tests.scoring.made import append, ending, enter, write_cohort, write_log

SETTLED = 0.05


@pytest.fixture
def kept(tmp_path, monkeypatch):
    """The cache's folder. It takes even small files, as soon as they are at rest."""
    monkeypatch.setenv(cache.FOLDER_VARIABLE, str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "SETTLED_SECONDS", SETTLED)
    monkeypatch.setattr(cache, "LEAST_BYTES", 0)
    return tmp_path / "cache" / "logs"


@pytest.fixture
def runs(tmp_path):
    for episode in (1, 2, 3):
        log = write_log(tmp_path / "runs" / "a", episode, enter(1, hp=70, max_hp=80), ending(12))
        made.write_transcript(log, made.response(cost=1))
    return tmp_path / "runs"


def scored(folder):
    time.sleep(SETTLED)
    ran = spire("score", folder, "--analyses", "--json")
    return ran.code, ran.out, ran.err


def edit_in_secret(path, old, new):
    """The size and the date stay as they were."""
    before = path.stat()
    assert old in path.read_bytes() and len(old) == len(new)
    path.write_bytes(path.read_bytes().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_a_second_score_reads_no_log(kept, runs, monkeypatch):
    first = scored(runs)
    monkeypatch.delattr(logs.LoggedRun, "read")
    monkeypatch.delattr(analyses, "read_log")
    assert scored(runs) == first and first[0] == 0


CHANGES = {
    "summary": lambda log: edit_in_secret(log, b'"floor":12', b'"floor":15'),
    "middle": lambda log: edit_in_secret(log, b'"hp":70', b'"hp":10'),
    "damage": lambda log: edit_in_secret(log, b'"hp":70', b"#######"),
    "cost": lambda log: append(logs.transcript_of(log), made.response(cost=5)),
    "no transcript": lambda log: logs.transcript_of(log).unlink(),
    "resumed": lambda log: append(log, enter(13)),
    "removed": lambda log: log.unlink(),
    "another run": lambda log: write_log(log.parent, 4, enter(1, hp=5, max_hp=80), ending(3)),
    "moved": lambda log: log.parent.rename(log.parent.with_name("b")),
}


@pytest.mark.skipif(os.name == "nt", reason="a file has no time of its last change there")
@pytest.mark.parametrize("change", CHANGES)
def test_any_change_gives_what_no_cache_would(kept, runs, change):
    before = scored(runs)
    CHANGES[change](min(runs.glob("a/*.game.jsonl")))
    after = scored(runs)
    for entry in kept.iterdir():
        entry.unlink()
    assert scored(runs) == after != before


def test_a_report_takes_a_replay_from_the_cache_until_its_run_changes(kept, runs, monkeypatch):
    def replays():
        time.sleep(SETTLED)
        assert spire("report", runs, "--out", runs / "report.html").code == 0
        return re.findall('id="pack-replay.*', (runs / "report.html").read_text("utf-8"))

    first = replays()
    with monkeypatch.context() as patch:
        patch.delattr(report, "Replayer")
        assert replays() == first
    made.write_transcript(min(runs.glob("a/*.game.jsonl")), made.response(reasoning="Hm."))
    assert [a == b for a, b in zip(first, replays(), strict=True)] == [False, True, True]


def test_an_entry_that_is_damaged_or_from_other_code_is_not_used(kept, runs, monkeypatch):
    first = scored(runs)
    for entry in kept.iterdir():
        entry.write_bytes(entry.read_bytes().replace(b"died", b"lost")[:-1] + b".")
    assert scored(runs) == first
    (entry := cache.Entry("name")).save(1)
    assert entry.load() == 1
    monkeypatch.setattr(cache, "_CODE", bytes(32))
    entry.save(2)
    assert cache.Entry("name").load() is None


def test_a_file_that_has_only_just_changed_is_not_kept(kept, runs, monkeypatch):
    monkeypatch.setattr(cache, "SETTLED_SECONDS", 3600)
    assert scored(runs)[0] == 0 and not kept.exists()


def test_a_cache_that_cannot_be_written_does_no_harm(kept, runs):
    kept.parent.write_text("not a folder")
    assert scored(runs)[0] == 0


@pytest.mark.skipif(os.name == "nt", reason="files have no such owner or mode there")
def test_an_entry_that_someone_else_could_have_written_is_not_used(kept, monkeypatch):
    (entry := cache.Entry("name")).save(1)
    [file] = kept.iterdir()
    for mode, value in ((0o620, None), (0o602, None), (0o600, 1)):
        file.chmod(mode)
        assert entry.load() == value
    monkeypatch.setattr(os, "geteuid", lambda: file.stat().st_uid + 1)
    assert entry.load() is None


@pytest.mark.parametrize(("most_bytes", "left"), [(10**6, [0, 1, 2]), (2500, [0, 1])])
def test_the_oldest_entries_go_and_no_other_file(kept, monkeypatch, most_bytes, left):
    for days in (31, 2, 1):
        cache.Entry(str(days)).save(bytes(1000))
        newest = max(kept.iterdir(), key=lambda file: file.stat().st_mtime)
        os.utime(newest, (0, time.time() - days * 86_400))
    (other := kept / "mine.txt").touch()
    os.utime(other, (0, 0))
    monkeypatch.setattr(cache, "MOST_BYTES", most_bytes)
    cache._remove_old_entries.cache_clear()
    cache.Entry("0").save(bytes(1000))
    assert [days for days in (0, 1, 2, 31) if cache.Entry(str(days)).load()] == left
    assert other.exists()


def test_bench_from_python_writes_nothing_to_the_cache(kept, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "SETTLED_SECONDS", -1)
    runner.bench(policy="first", seeds=1, out=tmp_path / "runs")
    assert not kept.exists()
    assert scored(tmp_path / "runs")[0] == 0 and kept.exists()


def dies_unless_in(pid):
    return "done" if os.getpid() == pid else os._exit(9)


def test_a_call_whose_worker_is_killed_is_made_without_one(monkeypatch):
    monkeypatch.setattr(processes, "READERS", 2)
    assert list(processes.spread(dies_unless_in, [(os.getpid(),)], heavy=True)) == ["done"]


def test_workers_write_the_same_report(runs, tmp_path, monkeypatch):
    def page():
        ran = spire("report", runs, "--out", tmp_path / "report.html")
        assert ran.code == 1 and "damaged" in ran.err
        return (tmp_path / "report.html").read_text("utf-8")

    edit_in_secret(min(runs.glob("a/*.game.jsonl")), b'"hp":70', b'"hp":""')
    monkeypatch.setattr(cache, "SETTLED_SECONDS", 3600)
    alone = page()
    monkeypatch.setattr(processes, "READERS", 2)
    for module in (finished, analyses, report):
        monkeypatch.setattr(module, "WORTH_WORKERS", 0)
    assert page() == alone


@pytest.mark.anyio
async def test_the_watcher_shows_many_runs_as_it_reads_them_a_whole_cohort_at_a_time(tmp_path):
    for name in "abc":
        write_cohort(tmp_path / name, [5] * 20)
    live = write_log(tmp_path / "c", 21, enter(1))
    watcher = Watcher(tmp_path, Library(), verify_cohort)
    assert (watcher.now.unread, watcher.now.scores) == (61, [])
    with anyio.fail_after(120):
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(watcher.run)
            append(live, ending(26))
            async for now in watcher.snapshots():
                assert all(score.runs >= 20 for score in now.scores)
                if [score.floor_mean for score in now.scores] == [5, 5, 6]:
                    assert not now.unread
                    tasks.cancel_scope.cancel()
