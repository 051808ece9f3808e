"""`spire-mcp watch` as a process of its own."""

import queue
import re
import subprocess
import sys
import threading
import time

SPIRE_MCP = [sys.executable, "-c", "from spire_mcp.cli.main import main; main()"]
PATIENCE = 60


class Watching:
    def __init__(self, *arguments, env=None):
        self.process = subprocess.Popen(
            [*SPIRE_MCP, "watch", *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=env,
        )
        self.said = []
        self._lines = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        self.process.stdout.close()

    def wait_for(self, pattern, patience=PATIENCE):
        """The next match in what it prints."""
        deadline = time.monotonic() + patience
        while True:
            try:
                self.said.append(self._lines.get(timeout=max(deadline - time.monotonic(), 0)))
            except queue.Empty:
                raise AssertionError(f"no {pattern!r} in:\n{''.join(self.said)}") from None
            if found := re.search(pattern, self.said[-1]):
                return found[0]

    def url(self, patience=PATIENCE):
        return self.wait_for(r"http://\S+", patience)
