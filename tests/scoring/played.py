"""A scripted model for the reference client, whose words would do harm if they were not text."""

import os
import subprocess

from scaffolding import scripted
from scaffolding.mock_provider import MockProvider
from scaffolding.watching import SPIRE_MCP

HOSTILE = (
    "</script><img src=x onerror=\"document.title='broken'\"><b id=injected>\x1b[31m=SUM(A1:A9)"
)


def wary_model(request):
    reply = scripted.play(request)
    reply.reasoning += " This is like Slay the Spire, where I would want Body Slam."
    for tool, arguments in reply.calls:
        if tool == "save_note":
            arguments |= {"key": "__proto__", "note": HOSTILE}
        if tool == "end_turn":
            arguments |= {"predicted_hp_after_turn": 50, "predicted_hp_after_fight": 40}
    return reply


def play_cohort(out):
    """In a process of its own, with no key or proxy in its environment."""
    kept = ("PATH", "PYTHONPATH", "SYSTEMROOT")
    env = {name: os.environ[name] for name in kept if name in os.environ} | {"HOME": str(out)}
    with MockProvider(wary_model) as mock:
        options = [*scripted.model_at(mock), "--price", "1,5", "--seeds", "10", "--out", out]
        ran = subprocess.run([*SPIRE_MCP, "bench", *options], env=env, capture_output=True)
    assert ran.returncode == 0, ran.stderr
    [manifest] = out.glob("*/cohort.json")
    return manifest.parent
