"""The package as users get it: installed outside the checkout, with only what it declares."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from mcp import Client, StdioServerParameters

from tests.clients.hosts.machine import Machine
from tests.needs import ROOT, program

# All that uv needs in order to find its cache and a package index.
_FOR_UV = re.compile(r"(UV|PIP|PYENV|SSL|XDG)_|HOME$|PATH$|(HTTPS?|NO)_PROXY$", re.IGNORECASE)


def run(*words, folder, **variables):
    env = {name: value for name, value in os.environ.items() if _FOR_UV.match(name)} | variables
    done = subprocess.run(words, cwd=folder, env=env, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


def copy_of_the_project(folder):
    listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard", folder=ROOT)
    for name in listed.splitlines():
        if (ROOT / name).is_file() and not name.startswith("tests/"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def wheel(source):
    run(program("uv"), "build", "--wheel", "--python", sys.executable, folder=source)
    return shutil.move(next(source.glob("dist/*.whl")), source.parent)


def git_url(source):
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run("git", *words, folder=source)
    return f"git+{source.as_uri()}"


@pytest.mark.anyio
@pytest.mark.parametrize("packaged", [wheel, git_url])
async def test_install_serve_and_bench_work(tmp_path, packaged):
    source = copy_of_the_project(tmp_path / "source")
    places = {"UV_TOOL_DIR": str(tmp_path / "tool"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    install = [program("uv"), "tool", "install", "--python", sys.executable, packaged(source)]
    run(*install, folder=tmp_path, **places)
    shutil.rmtree(source)
    machine = Machine(tmp_path, scripts=tmp_path / "bin")

    machine.run("spire-mcp", "install", "inspector")
    config = json.loads((machine.home / ".mcp-inspector/mcp.json").read_text(encoding="utf-8"))
    entry = config["mcpServers"]["game"]
    assert entry["command"].startswith(str(tmp_path))
    server = StdioServerParameters(command=entry["command"], args=entry["args"], env=machine.env)
    async with Client(server) as client:
        state = await client.call_tool("get_state")
    assert "Ironclad, Ascension 0" in state.content[0].text

    played = machine.run("spire-mcp", "bench", "--policy", "first", "--seeds", "1", "--json")
    assert json.loads(played.stdout)["cohorts"][0]["floor_mean"] >= 1
