"""`spire-mcp` in this process."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from spire_mcp.cli.main import main


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def spire(*arguments):
    out, err = io.StringIO(), io.StringIO()
    words = ["spire-mcp", *map(str, arguments)]
    with patch.object(sys, "argv", words), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as exit:
            code = exit.code or 0
    return Ran(code, out.getvalue(), err.getvalue())


def scored(*arguments):
    """The cohorts that `score --json` prints."""
    ran = spire("score", "--json", *arguments)
    assert (ran.code, ran.err) == (0, "")
    return ran.json["cohorts"]


def only(*arguments):
    [cohort] = scored(*arguments)
    return cohort


def analysed(*arguments):
    return only("--analyses", *arguments)["analyses"]
