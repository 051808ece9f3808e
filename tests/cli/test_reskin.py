"""`spire-mcp reskin`."""

import subprocess
import sys

import pytest


@pytest.fixture
def reskin(tmp_path):
    def run(*arguments):
        program = [sys.executable, "-c", "from spire_mcp.cli.main import main; main()", "reskin"]
        return subprocess.run(
            [*program, *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8"
        )

    return run


def test_a_generated_file_passes_its_check_and_is_never_overwritten(reskin, tmp_path):
    assert reskin("permuted", "--seed", "mine", "--out", "a.yaml").returncode == 0
    checked = reskin("a.yaml")
    assert checked.returncode == 0
    assert checked.stdout.startswith("Gaps: 0\nCollisions: 0\n")
    again = reskin("random", "--out", "a.yaml")
    assert (again.returncode, again.stderr.count("\n")) == (2, 1)
    written = (tmp_path / "a.yaml").read_text(encoding="utf-8")
    assert written == reskin("permuted", "--seed", "mine").stdout


def test_a_check_names_each_sort_of_fault(reskin, tmp_path):
    text = "names: {card: {Bash: Chop, Anger: Chop, Bsah: Typo, Flex: Big Shiv}}"
    (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    checked = reskin("a.yaml", "--all")
    assert checked.returncode == 1
    for finding in (
        "relic 'Anchor' has no name",
        "card 'Bash' and card 'Anger' are both shown as 'Chop'",
        "card 'Bsah' is not in the unmodded game",
        "'Big Shiv', which holds 'Shiv'",
    ):
        assert finding in checked.stdout


def test_an_unknown_reskin_gets_one_line(reskin):
    done = reskin("thmed")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.count("\n") == 1
    assert "'thmed' is not a file or one of none, themed" in done.stderr
