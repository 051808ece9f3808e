"""A bare JSON-RPC client of a server process, for tests and timings that need the real pipes."""

import json
import subprocess
import sys

SERVE = [sys.executable, "-c", "from spire_mcp.cli.main import main; main()", "serve"]


class Process:
    def __init__(self, command):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._id = 0
        client = {"name": "test", "version": "1"}
        self.ask("initialize", protocolVersion="2025-11-25", capabilities={}, clientInfo=client)
        self.send({"method": "notifications/initialized"})

    def send(self, message):
        self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
        self.process.stdin.flush()

    def ask(self, method, **params):
        self._id += 1
        self.send({"id": self._id, "method": method, "params": params})
        return json.loads(self.process.stdout.readline())["result"]

    def call(self, tool, /, **arguments):
        return self.ask("tools/call", name=tool, arguments=arguments)

    def json(self, name):
        return json.loads(self.ask("resources/read", uri=f"game://{name}")["contents"][0]["text"])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.rest = self.process.communicate(timeout=20)[0]
        finally:
            self.process.kill()
