"""A scripted model that plays from the text alone, and `spire-mcp bench` in this process."""

import io
import json
import re
import sys
import zlib
from contextlib import asynccontextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from scaffolding.mock_provider import MODELS, Reply
from scaffolding.player import StagedGame
from spire_mcp.cli.main import main
from spire_mcp.games.spire.game import Spire
from spire_mcp.records.entries import Call
from spire_mcp.records.log import read_log
from spire_mcp.records.transcript import read_transcript
from spire_mcp.runner.games import Listing

_ASK = re.compile(r"^Next: \w+|call plan_route|finish_reflection\.|finish_consolidation\.", re.M)
_CARD = re.compile(r"^(?:(\d+)x )?(.+?): cost (\w+) (?!.*Can't play)", re.M)


def play(request):
    """Its reply depends on nothing but the request, as a resumed run needs."""
    texts = request.texts("user", "result")
    calls = calls_for(texts, tools=request.tools, remembered="".join(request.system[1:]))
    return Reply(calls=calls, reasoning=f"Thinking about {_digest(texts[-1])}.")


def calls_for(texts, tools=(), remembered=""):
    """The calls for the last screen in `texts`."""
    screen = next(text for text in reversed(texts) if _ASK.search(text))
    ask = _ASK.findall(screen)[-1]
    compact = "compact" in tools
    if "plan_route" in ask:
        return [("plan_route", {"route": "leftmost", "notes": "It is near."})]
    if "finish_reflection" in ask:
        note = f"I saw {_digest(screen)}."
        write = ("compact", {"summary": note}) if compact else ("save_note", _entry("note", note))
        forecast = {"act_win_probability": 0.25, "run_win_probability": 0.01}
        writes = [write] if not tools or write[0] in tools else []
        return [*writes, ("predict", forecast), ("finish_reflection", {})]
    if "finish_consolidation" in ask:
        lesson = f"Lesson {_digest(screen + remembered)}."
        entry = _entry("memory", lesson)
        write = ("compact", {"summary": lesson}) if compact else ("save_memory", entry)
        return [write, ("finish_consolidation", {})]
    if ask == "Next: play_card":
        return _turn(screen)
    if ask == "Next: choose_path":
        return [("choose_path", {"choice_index": 0})]
    if ask == "Next: skip" or re.search("to buy|no free slot|barred by", screen):
        return [("skip", {})]
    shown = re.findall(r"^ ?\[(\d+)[\d,]*\] (?!.*(?:DISABLED|\(picked\)|: HP ))", screen, re.M)
    shown = shown or re.findall(r"\[(\d+)\]", screen.rpartition("choose from:")[2])
    return [("choose_by_index", {"choice_index": int(shown[0])})] if shown else [("skip", {})]


def _turn(screen):
    energy = int(re.findall(r"energy (\d+)", screen.rpartition("\nYou: ")[2])[0])
    target = int(re.findall(r"^\[(\d+)\] .*: HP [1-9]", screen.rpartition("Enemies:")[2], re.M)[0])
    calls = []
    for copies, name, cost in _CARD.findall(screen.rpartition("\nHand")[2]):
        for _ in range(int(copies or 1)):
            price = int(cost) if cost.isdigit() else energy
            if price <= energy:
                energy -= price
                calls.append(("play_card", {"card_name": name, "enemy_index": target}))
    return [*calls, ("end_turn", {"expected_energy_remaining": energy})]


def _entry(field, text):
    return {"key": _digest(text), field: text}


def _digest(text):
    return f"{zlib.crc32(text.encode()):08x}"


@dataclass
class Bench:
    code: int
    out: str
    err: str
    folder: Path

    @property
    def cohorts(self):
        return json.loads(self.out)["cohorts"]

    @property
    def scores(self):
        [cohort] = self.cohorts
        return cohort

    def logs(self):
        return [read_log(path) for path in sorted(self.folder.glob("*/*.game.jsonl"))]

    def calls(self):
        return [entry for log in self.logs() for entry in log.entries if isinstance(entry, Call)]

    def commands(self):
        return [[s.command for e in log.entries for s in e.steps] for log in self.logs()]

    def records(self, kind):
        paths = sorted(self.folder.glob("*/*.transcript.jsonl"))
        return [r for path in paths for r in read_transcript(path) if isinstance(r, kind)]


def bench(folder, *arguments):
    words = ["spire-mcp", "bench", "--json", "--out", *map(str, [folder, *arguments])]
    out, err = io.StringIO(), io.StringIO()
    with patch.object(sys, "argv", words), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as exit:
            code = exit.code or 0
    return Bench(code, out.getvalue(), err.getvalue(), Path(folder))


def sturdy_player(cheats=("maxhp 9999", "keys all", *["card Bludgeon 1"] * 10)):
    """While this is entered, the scripted model is strong enough to reach the last act."""

    @asynccontextmanager
    async def open_game(settings, run, ruleset, origin):
        yield StagedGame(settings.rng, lambda game: [game.cheat(line) for line in cheats])

    listing = Listing(("embedded",), lambda: Spire(open_game))
    return patch("spire_mcp.runner.games.GAMES", (listing,))


def model_at(mock, format="chat"):
    return ["--model", MODELS[format], "--base-url", mock.base_url(format)]
