"""100 games at once on one `serve --http`, each played to its end, and then verified."""

import json
import random
import re
import subprocess
import sys
import tempfile
import time

import anyio
from mcp import Client

from scaffolding.stdio import SERVE
from scaffolding.watching import SPIRE_MCP


async def play(url: str, name: str) -> None:
    async def read(resource: str) -> str:
        return (await client.read_resource(f"game://{resource}")).contents[0].text

    dice = random.Random(name)
    async with Client(f"{url}/{name}", cache=None) as client:
        await client.call_tool("save_note", {"key": "owner", "note": name})
        while actions := json.loads(await read("actions")):
            action = dice.choice(actions)
            assert not (await client.call_tool(action["tool"], action["arguments"])).is_error
        assert re.findall(r"rollout-\d+", await read("notes")) == [name]


async def play_all(url: str, games: int) -> None:
    async with anyio.create_task_group() as tasks:
        for number in range(games):
            tasks.start_soon(play, url, f"rollout-{number}")


def main(games: int = 100) -> None:
    with tempfile.TemporaryDirectory() as out:
        command = [*SERVE, "--http", "0", "--out", out]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                url, start = re.findall(r"http://\S+/mcp", server.stderr.readline())[0], time.time()
                anyio.run(play_all, url, games)
                print(f"{games} games stayed apart, and took {time.time() - start:.0f} s.")
            finally:
                server.terminate()
        verified = subprocess.run([*SPIRE_MCP, "verify", out], capture_output=True, text=True)
        print(f"verify exits with {verified.returncode}: {verified.stdout.splitlines()[-1]}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
