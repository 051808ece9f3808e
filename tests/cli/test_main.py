import subprocess
from importlib.metadata import version

import pytest

from tests.needs import program


def spire(*arguments):
    return subprocess.run([program("spire-mcp"), *arguments], capture_output=True, text=True)


def test_version():
    assert spire("--version").stdout.startswith(f"spire-mcp {version('spire-mcp')}")


@pytest.mark.parametrize(("arguments", "cause"), [((), "give a command"), (("serv",), "serv")])
def test_a_missing_or_unknown_command_gets_one_line(arguments, cause):
    result = spire(*arguments)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert cause in result.stderr
