"""A folder of runs that was zipped on a Mac and unpacked elsewhere."""

import shutil

from spire_mcp.runner.verification.cohorts import verify_cohort
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.load.watcher import Watcher
from tests.release.stored import unpack
from tests.scoring.commands import scored, spire
from tests.scoring.made import write_run_file

APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X        \xff\n"


def test_every_command_passes_over_the_files_that_macos_adds(tmp_path):
    folder = unpack("fresh", tmp_path)
    write_run_file(folder / "me" / "1.run")
    clean = scored(folder)
    for path in list(folder.rglob("*")):
        path.with_name(f"._{path.name}").write_bytes(APPLE_DOUBLE)
    shutil.copytree(folder, folder / "__MACOSX", ignore=shutil.ignore_patterns("[!.]*.*"))

    assert scored(folder) == clean
    assert scored(*(folder / "me").iterdir())[0]["runs"] == 1  # As a shell's * may give them.
    assert not Watcher(folder, Library(), verify_cohort).now.notes
    for words in (["verify"], ["report", "--out", tmp_path / "report.html"]):
        ran = spire(*words, folder)
        assert ran.code == 0 and "._" not in ran.out + ran.err, ran
