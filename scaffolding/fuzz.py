"""Random and malformed calls, in any order, among enough legal ones to move the game along."""

import random

from scaffolding.player import playing
from scaffolding.walk import CHARACTERS, RESKINS
from spire_mcp.games.spire.tools import table
from spire_mcp.server.tools import common

TOOLS = {tool.name: tool for tool in (*table.TOOLS, common.end_batch)}
ODD = [
    *(None, True, 0, 1, 2, -1, 99, 10**30, 0.5, 1e308, "1", "nan", "-inf", "1e400", "٣", "²"),
    *("", " ", "...", "skip", "confirm", "cancel", "remove", "rules", "draw pile", "notes page 0"),
    *(
        "{0}{x}",
        "[Block]",
        "%s",
        "\x00\n\x1b[2J",
        "\u202e😀",
        "+",
        "†",
        "()",
        '["a"',
        '[{"',
        "x" * 600,
    ),
    *("1\nkeys all", [], {}, [[]], [None], ["a", 1], {"tool": "skip"}, [{"tool": 3}]),
]
CLIENTS = ("test", "claude-code", "opencode", "codex")


def _odd_call(rng, legal, words, depth=0):
    name = rng.choice([*TOOLS, "", "nothing"])
    if legal and rng.random() < 0.3:
        name, arguments = legal["tool"], dict(legal["arguments"])
    else:
        arguments = dict(TOOLS[name].example.arguments) if name in TOOLS else {}
    params = [*(TOOLS[name].by_name if name in TOOLS else ()), "ack"]
    for _ in range(rng.randrange(3)):
        value = rng.choice(rng.choice([ODD, words, [0, 1, 2]]))
        key = rng.choice(params) if rng.random() < 0.9 else str(rng.choice(ODD))
        arguments[key] = [value, rng.choice(words)] if key.endswith("names") else value
    if name == "play_turn" and depth < 2 and rng.random() < 0.7:
        inner = [_odd_call(rng, legal, words, depth + 1) for _ in range(rng.randrange(4))]
        arguments = {"actions": [{"tool": tool, "arguments": given} for tool, given in inner]}
    return name, arguments


def _position(run):
    place = run.place
    return run.id, run.now, dict(run.notes), dict(run.memory), place.phase, place.step


async def fuzz(out, number, calls):
    """Make `calls` calls in game `number`, and return the folder of their logs."""
    rng = random.Random(number)
    options = {
        "character": CHARACTERS[number % 4],
        "reskin": RESKINS[number % 5],
        "protocol": number % 3 == 0,
        "notes": rng.choice(["keyed", "keyed", "compact"]),
        "actions": rng.choice(["batch", "batch", "single"]),
        "client": rng.choice(CLIENTS),
        "seed": None,
        "seeds": [f"{number}X{n}" for n in range(50)],
    }
    async with playing(out, **options) as player:
        words = ["x"]
        for n in range(calls):
            legal = rng.choice(await player.json("actions") or [None])
            words = [*words[-8:], *map(str, legal["arguments"].values() if legal else ())]
            tool, arguments = _odd_call(rng, legal, words)
            meta = rng.choice([{}, {"spire-mcp/batch": n // 3, "spire-mcp/last": n % 3 == 2}])
            if rng.random() < 0.3:
                legal = legal or {"tool": "new_run", "arguments": {}}
                tool, arguments, meta = legal["tool"], legal["arguments"], {"spire-mcp/batch": -n}
            before = await player.harness.read(_position)
            result = await player.client.call_tool(tool, arguments, meta=meta)
            if tool == "end_batch" and not result.content:
                continue
            status = result.meta["spire-mcp/progress"]["status"]
            assert status != "failed", (tool, arguments, result.content)
            assert result.is_error == (status != "ok") and result.content[0].text
            if status != "ok":
                assert await player.harness.read(_position) == before, (tool, arguments)
        return player.harness.cohort.folder
