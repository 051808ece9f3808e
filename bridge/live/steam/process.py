"""Processes that outlive the server that started them."""

import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
import psutil

_SECRET = re.compile(r"KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_EXIT_SECONDS = 5


class Process(msgspec.Struct, frozen=True):
    """A process, told by its time of creation from a later one that gets the same id."""

    pid: int
    created: float

    def find(self) -> psutil.Process | None:
        with suppress(psutil.Error):
            process = psutil.Process(self.pid)
            is_ours = abs(process.create_time() - self.created) < 2
            if is_ours and process.status() != psutil.STATUS_ZOMBIE:
                return process
        return None

    def stop(self) -> None:
        """End it with its children, such as the relay and Xvfb: by request, then by force."""
        family = []
        with suppress(psutil.Error):
            if process := self.find():
                family = [*process.children(recursive=True), process]
        for end in (psutil.Process.terminate, psutil.Process.kill):
            for member in family:
                with suppress(psutil.Error):
                    end(member)
            _wait_for(family)


def spawn(command: Sequence[str], folder: Path, log: Path, env: Mapping[str, str]) -> Process:
    """Start a process without our streams, which carry MCP, and without our API keys."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    inherited = {name: value for name, value in os.environ.items() if not _SECRET.search(name)}
    with log.open("ab") as output:
        child = subprocess.Popen(
            command,
            cwd=folder,
            env=inherited | dict(env),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            creationflags=flags,
        )
    process = Process(child.pid, psutil.Process(child.pid).create_time())
    threading.Thread(target=child.wait, daemon=True).start()  # It leaves no zombie.
    return process


def _wait_for(family: Sequence[psutil.Process]) -> None:
    until = time.monotonic() + _EXIT_SECONDS
    for member in family:
        with suppress(psutil.Error):
            while member.status() != psutil.STATUS_ZOMBIE and time.monotonic() < until:
                time.sleep(0.01)
