"""The sandbox in which EvoTest's extractor runs."""

import pytest

from spire_mcp.clients.reference.methods import sandbox
from spire_mcp.clients.reference.methods.sandbox import ProgramFailed, run_extractor

pytestmark = pytest.mark.anyio


def extractor(*lines):
    return "def extract(history):\n" + "".join(f"    {line}\n" for line in lines)


async def test_it_has_the_modules_that_the_prompt_promises_and_its_output_is_bounded(capfd):
    lines = (
        "import json, math, re",
        "print('noise')",
        "return json.dumps(re.findall('[0-9]', history))",
    )
    assert await run_extractor(extractor(*lines), "a1b2") == '["1", "2"]'
    assert len(await run_extractor(extractor("return 'x' * 10**6"), "")) == sandbox.OUTPUT_CHARS
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "lines",
    [
        ["return open(history).read()"],
        ["open(history, 'w').write('changed')"],
        ["import pathlib", "return pathlib.Path(history).read_text()"],
        ["import os", "return os.environ['A_SECRET']"],
        ["import subprocess"],
        ["import socket"],
        ["while True: pass"],
        ["return 'x' * 10**9"],
        ["return extract(history)"],
        ["return ("],
    ],
    ids=lambda lines: lines[-1],
)
async def test_it_has_none_of_the_users_rights_and_is_cut_short(lines, tmp_path, monkeypatch):
    monkeypatch.setattr(sandbox, "SECONDS", 0.5)
    monkeypatch.setenv("A_SECRET", "private")
    (file := tmp_path / "mine.txt").write_text("private", "utf-8")
    with pytest.raises(ProgramFailed):
        await run_extractor(extractor(*lines), str(file))
    assert file.read_text("utf-8") == "private"
