"""A scratch home with Steam, the game and its mods in it, under names that are hard on paths."""

import json
import os
import shlex
import subprocess
import sys
import time
import zipfile

import msgspec
import psutil

from spire_mcp.bridge.live.steam.launcher import Launch
from spire_mcp.records.entries import Call, counted
from spire_mcp.records.log import SUFFIX, read_log
from tests.needs import ROOT

FORK_MODS = ("basemod", "stslib", "CommunicationModPlus", "CommunicationMod", "rngFix", "Other")
STOCK_MODS = ("basemod", "CommunicationMod", "rngFix")
COMMAND = (sys.executable, "-c", "from spire_mcp.cli.main import main; main()")


class Machine:
    def __init__(self, folder, mods=FORK_MODS, patience=3):
        self.home = folder / "Zoë O'Brien 尖塔"
        steam, library = self.home / ".steam/steam", self.home / "Spiele & mehr"
        self.install = library / "steamapps/common/SlayTheSpire"
        self.workshop = library / "steamapps/workshop/content/646570"
        self.profile = self.home / ".local/share/spire-mcp/game"
        self.out = self.home / "my runs"
        self.env = {
            "HOME": str(self.home),
            "PATH": os.environ["PATH"],
            "PYTHONPATH": os.environ.get("PYTHONPATH", ""),
            "SPIRE_MCP_PATIENCE": str(patience),
            "SOME_API_KEY": "not for mods",
        }
        write(steam / "steamapps/libraryfolders.vdf", f'"1"\n{{\n\t"path"\t\t"{library}"\n}}')
        write(self.install / "desktop-1.0.jar", "the game")
        write(self.install / "saves/IRONCLAD.autosave", "the owner's run")
        write(self.install / "preferences/STSGameplaySettings", '{"Fast Mode": "true"}')
        write(self.workshop / "1605060445/ModTheSpire.jar", "the loader")
        java = shlex.join([sys.executable, "-m", "tests.bridge.java", str(self.install)])
        script = f'#!/bin/sh\nPYTHONPATH={shlex.quote(str(ROOT))}:$PYTHONPATH exec {java} "$@"\n'
        write(self.install / "jre/bin/java", script).chmod(0o755)
        for number, name in enumerate(mods):
            self.add_mod(number, name)
        self.plan({})

    def add_mod(self, number, name, needs=()):
        manifest = {"modid": name, "version": "1.2", "dependencies": needs}
        with zipfile.ZipFile(write(self.workshop / f"{number}/A Mod.jar", ""), "w") as jar:
            jar.writestr("ModTheSpire.json", json.dumps(manifest))

    def plan(self, mishaps, at_the_end=False):
        write(self.install / "plan.json", json.dumps(mishaps))
        if at_the_end:
            write(self.install / "commands.end", "")

    def run(self, *arguments, timeout=300):
        return subprocess.run(
            [*COMMAND, *map(str, arguments)],
            env=self.env,
            cwd=self.home,
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
        )

    def bench(self, game, *options, policy="first", timeout=300):
        """The logs of a cohort that must finish."""
        out = self.out / game.partition(":")[0]
        arguments = ("--policy", policy, "--game", game, "--out", out, "--json", *options)
        done = self.run("bench", *arguments, timeout=timeout)
        assert done.returncode == 0, done.stderr
        self.scores = json.loads(done.stdout)["cohorts"][0]
        return [read_log(path) for path in sorted(out.rglob(f"*{SUFFIX}"))]

    def launches(self):
        path = self.install / "launches.jsonl"
        return list(map(json.loads, path.read_bytes().splitlines())) if path.exists() else []

    def processes(self):
        """Those that run in the profile: the game, and any relay, Xvfb and watchdog."""
        found = psutil.process_iter(["cwd", "status"])
        live = (each for each in found if each.info["status"] != psutil.STATUS_ZOMBIE)
        return [each for each in live if each.info["cwd"] == str(self.profile)]

    def close(self):
        if (record := self.profile / "launch.json").exists():
            launch = msgspec.json.decode(record.read_bytes(), type=Launch)
            for process in filter(None, (launch.game, launch.watchdog)):
                process.stop()


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def moves(log):
    """The commands that count: those of an abandoned attempt are left out."""
    steps = (step for entry, _ in counted(log.entries) for step in entry.steps)
    return [step.command for step in steps if step.command != "state"]


def calls(log):
    """The player's actions, which unlike commands are the same under either mod."""
    made = (entry for entry, _ in counted(log.entries) if isinstance(entry, Call))
    return [(call.tool, call.arguments) for call in made]


def score(log):
    summary = log.summary
    return summary.outcome, summary.floor, summary.acts, summary.score


def eventually(condition, seconds=120):
    until = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < until, "it never happened"
        time.sleep(0.005)
