"""A stand-in for `java`: it checks what the mod loader would, then plays the game and its mod.

`plan.json` in the install lists mishaps by the count of acting commands, over all launches.
"""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

from spire_mcp.bridge import wire
from spire_mcp.engine.adapter.mod import Mod
from tests.bridge.standin import StandIn


class Mishaps:
    def __init__(self, install):
        self._counter = install / "commands.count"
        self._plan = json.loads((install / "plan.json").read_text(encoding="utf-8"))

    def answer(self, mod, line, publish):
        if line.startswith(("state", "sync", "wait")):
            return mod.answer(line)
        with self._counter.open("ab") as counter:
            counter.write(b".")
            mishap = self._plan.get(str(counter.tell()))
        reply = None if mishap == "kill before" else mod.answer(line)
        game = mod.state.game_state
        if game and game.screen_type == "GAME_OVER" and self._counter.with_suffix(".end").exists():
            self._counter.with_suffix(".end").unlink()
            mishap = "kill after"
        if mishap in ("kill before", "kill after"):
            os.kill(os.getpid(), signal.SIGKILL)
        if mishap == "crash":
            publish(wire.encode(wire.Crash(True, "java.lang.NullPointerException", "render")))
        if mishap == "hang":
            self._counter.with_name("hung").touch()  # The test need wait no longer.
        if mishap:
            threading.Event().wait()  # After a crash too, the JVM lingers.
        return reply


class Fork(StandIn):
    def act(self, line):
        return self.mishaps.answer(self.mod, line, self.publish)


def play_stock(mod, command, mishaps):
    child = subprocess.Popen(command.split(), stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def publish(data):
        child.stdin.write(data + b"\n")
        child.stdin.flush()

    assert child.stdout.readline() == b"ready\n"
    publish(wire.encode(mod.state))
    for line in child.stdout:
        publish(wire.encode(mishaps.answer(mod, line.decode().strip(), publish)))


def read_config(path):
    lines = path.read_text(encoding="ascii").splitlines()
    unescape = lambda match: chr(int(match[1], 16)) if match[1] else match[2]  # noqa: E731
    return dict(re.sub(r"\\(?:u(.{4})|(.))", unescape, line).split("=", 1) for line in lines)


def mod_id(jar):
    with zipfile.ZipFile(jar) as archive:
        return json.loads(archive.read("ModTheSpire.json"))["modid"]


def main(install, *arguments):
    if arguments == ("-version",):
        print('openjdk version "1.8.0_252"', file=sys.stderr)
        return
    install = Path(install)
    (install / "hung").unlink(missing_ok=True)
    assert not Path("jre1.8.0_51").exists(), "the loader would restart, without our options"
    ids = arguments[arguments.index("--mods") + 1].split(",")
    for needed in (arguments[arguments.index("-jar") + 1], "desktop-1.0.jar", "jre/bin/java"):
        assert Path(needed).is_file(), needed
    assert set(ids) <= set(map(mod_id, Path("mods").glob("*.jar")))
    launch = {"pid": os.getpid(), "cwd": str(Path.cwd()), "mods": ids, "env": dict(os.environ)}
    with (install / "launches.jsonl").open("a", encoding="utf-8") as file:
        print(json.dumps(launch), file=file)
    print("A line on stdout, which must not reach the host", flush=True)

    home = next(word for word in arguments if word.startswith("-Duser.home=")).partition("=")[2]
    name = next(name for name in ids if name.startswith("CommunicationMod"))
    config = read_config(Path(home, ".config/ModTheSpire", name, "config.properties"))
    assert config["runAtGameStart"] == "true"
    Path("saves").mkdir(exist_ok=True)
    dialect = "plus" if name.endswith("Plus") else "stock"
    mod = Mod(dialect, "rngfix" if "rngFix" in ids else "vanilla", saves=Path("saves"))
    if dialect == "stock":
        play_stock(mod, config["command"], Mishaps(install))
        return
    fork = Fork(Path(config["input_file_path"]).parent, mod)
    assert fork.output == Path(config["output_file_path"])
    fork.mishaps = Mishaps(install)
    fork.serve()


if __name__ == "__main__":
    main(*sys.argv[1:])
