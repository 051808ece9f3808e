"""Outside its folder, a game is known only through the one list."""

import re
import subprocess
import sys

import pytest

from tests.needs import ROOT

SOURCE = [path.parent for path in ROOT.glob("*/py.typed")]


@pytest.mark.parametrize("folder", ["learn2play", "spire2"])
def test_no_other_code_names_it(folder):
    assert len(SOURCE) > 10
    naming = {
        path.relative_to(ROOT).as_posix()
        for top in SOURCE
        for path in top.rglob("*.*")
        if path.suffix in (".py", ".js", ".jinja", ".yaml")
        and not path.is_relative_to(ROOT / "games" / folder)
        and re.search(folder.replace("2", " ?2"), path.read_text("utf-8"), re.IGNORECASE)
    }
    assert naming == {"runner/games.py"}


def test_serving_the_first_game_imports_no_other(tmp_path):
    program = (
        "import sys, spire_mcp.cli.serve, spire_mcp.runner.serve as serve;"
        f"serve.open_harness(serve.served_cohort({{'out': {str(tmp_path)!r}}}));"
        "print(*{name.split('.')[2] for name in sys.modules if 'spire_mcp.games.' in name})"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.split() == ["spire"], done.stderr
