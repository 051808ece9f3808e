"""The smallest whole agent. Replace `decide` with a call to your model.

spire-mcp bench --agent "python examples/agent.py"
"""

import asyncio
import json
import os
import uuid

from mcp import Client


def decide(screen: str, actions: list[dict]) -> tuple[list[dict], dict]:
    """The calls to make, and the tokens that deciding took."""
    usage = {"model": "leftmost", "input": 0, "output": 0, "cost": 0}
    return actions[:1], usage


async def read(game: Client, uri: str) -> str:
    return (await game.read_resource(uri)).contents[0].text


async def play() -> None:
    async with Client(os.environ["SPIRE_MCP_URL"]) as game:
        while actions := json.loads(await read(game, "game://actions")):
            calls, usage = decide(await read(game, "game://state"), actions)
            # One batch: if a call is refused or surprises, the server skips those after it.
            meta = {"spire-mcp/batch": uuid.uuid4().hex, "spire-mcp/usage": usage}
            for call in calls:
                result = await game.call_tool(call["tool"], call["arguments"], meta=meta)
                print(result.content[0].text.encode("ascii", "replace").decode())


asyncio.run(play())
