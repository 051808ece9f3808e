import http.client
import shutil
import signal
import socket
import sys
from urllib.parse import urlsplit

import pytest

from scaffolding.watching import Watching
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.records.errors import BadInput
from spire_mcp.runner.verification.cohorts import verify_cohort
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.load.watcher import Watcher
from spire_mcp.scoring.present.pages.replay.glossary import glossary_of
from spire_mcp.scoring.present.pages.replay.replayer import Replayer
from tests.scoring import made
from tests.scoring.commands import spire
from tests.scoring.made import append, ending, enter, write_cohort, write_log
from tests.scoring.played import HOSTILE


def test_it_follows_logs_through_half_lines_new_cohorts_and_restarts(tmp_path):
    folder = tmp_path / "runs"
    with Watching(folder) as watch:
        watch.wait_for("does not exist yet")
        log = write_log(folder / "first", 1, enter(1))
        watch.wait_for("first .* floor 1")

        line = made.lines(enter(2))
        with log.open("ab", buffering=0) as file:
            file.write(line[:30])
            write_cohort(folder / "deep" / "second", [20], name=HOSTILE)
            assert watch.wait_for("script.*Acts 1.00").isprintable()
            file.write(line[30:])
        watch.wait_for("first .* floor 2")

        append(log, ending(2, outcome="failed"))
        watch.wait_for("first .*e0001.* stopped on floor 2. Ended by the harness")
        append(log, enter(3))  # A run that the harness ended is taken up again.
        watch.wait_for("first .* floor 3")
        assert "Skipped" not in "".join(watch.said)

        write_log(folder / "first", 1, *map(enter, range(5, 15)), seed="AGAIN")
        watch.wait_for("AGAIN  floor 14")
        (folder / "junk.run").write_text("junk")
        watch.wait_for("Skipped: .*junk.run")

        shutil.rmtree(folder)
        write_cohort(folder / "first", [9, 11])
        watch.wait_for("first .* Runs 2, .* Floor 10.0")


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_the_page_is_for_this_machine_alone_and_ctrl_c_ends_it(tmp_path):
    with Watching(tmp_path, "--http", 0) as watch:
        address = urlsplit(watch.url())
        assert address.hostname == "127.0.0.1"
        answers = []
        for host in ("elsewhere.example", address.netloc):
            connection = http.client.HTTPConnection(address.netloc, timeout=30)
            connection.request("GET", "/events", headers={"Host": host})
            answers.append(connection.getresponse())
        assert [answer.status for answer in answers] == [400, 200]
        watch.process.send_signal(signal.SIGINT)
        assert watch.process.wait(30) == 0


def test_bad_usage_gets_one_line(tmp_path):
    [log] = write_cohort(tmp_path, [3])
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = spire("watch", tmp_path, "--http", taken.getsockname()[1])
    assert ran.code == 2 and "cannot listen" in ran.err
    assert "takes a folder" in spire("watch", log).err


def test_only_what_is_new_is_read(tmp_path):
    """Damage behind the reader goes unseen."""
    log = write_log(tmp_path, 1, *map(enter, range(1, 50)))
    said = made.write_transcript(log, *(made.response(floor, cost=1) for floor in range(99)))
    library = Library()
    library.read(log, follow=True)
    for file in (log, said):
        file.write_bytes(file.read_bytes().replace(b'"floor":25', b"##########"))
    append(log, enter(50))
    append(said, made.response(cost=1))
    library.read(said, follow=True)
    [run] = library.runs.values()
    assert (run.floor, run.spend.cost, library.skipped) == (50, 100, {})


def test_a_replay_has_words_written_since_the_watcher_last_looked(tmp_path):
    log = made.write_log(tmp_path / "mine", 1, made.enter(1))
    (cohort,) = Watcher(tmp_path, Library(), verify_cohort).now.cohorts
    (run,) = cohort.all_runs
    made.write_transcript(log, made.response(batch="b", reasoning="Onwards."))
    made.append(log, made.call(batch="b"))
    assert Replayer(run).replay(run, cohort.name).steps[-1].words == [("thought", "Onwards.")]


def test_a_glossary_that_cannot_be_made_says_why(tmp_path):
    """Its files may vanish or be half copied at any time."""
    write_log(tmp_path, 1, enter(1), remix="mine")
    [cohort] = Library.load([tmp_path]).cohorts()
    rules = STANDARD.changed({("cards", "Bash", "text"): "Hit for {nothing}."}).to_json()
    for stored, names, fault in [
        (rules[:999], b"{}", "ruleset.json is damaged"),
        (rules, b"{}", "a text in .*ruleset.json is damaged"),
        (STANDARD.to_json(), b'{"card": {"Ba', "names.json is damaged"),
        (STANDARD.to_json(), b'{"card": {"\xff": ["", ""]}}', "names.json is damaged"),
    ]:
        (tmp_path / "ruleset.json").write_bytes(stored)
        (tmp_path / "names.json").write_bytes(names)
        with pytest.raises(BadInput, match=fault):
            glossary_of(cohort.setup)
    (tmp_path / "names.json").unlink()
    assert b'"Bash":["Bash","Bash"]' in glossary_of(cohort.setup)
