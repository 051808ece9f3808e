"""The mod's routes and status codes over a game, and the faults of a connection."""

import json
import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from scaffolding.spire2.screens import Refused

PLAY = "/api/v1/singleplayer"


class StandIn:
    """Serves `game` on a free port. On leaving, it fails if the client made a mistake that the real
    mod would have let through, such as abandoning a run. Each attribute may be set at any time."""

    def __init__(self, game, *, version="0.4.0", delay=0.0, edit=lambda state: state):
        self.game = game
        self.version = version
        self.delay = delay  # Seconds before each reply is sent.
        self.edit = edit  # Changes each state on its way out, as another version of the mod would.
        self.multiplayer = False
        self.failed_reads = 0  # So many of the next reads get status 500.
        # Faults for the next posts, one each. "lost" carries the action out and hangs up, "500"
        # carries it out and reports an exception, "slow" carries it out and answers a second
        # later, and "ignored" hangs up without carrying it out.
        self.post_faults = []
        self.after_post = lambda body: None  # Runs after an action and before its reply.
        self.posts = []  # The body of every action received, refused or not.
        self.reads = 0
        self.lock = threading.RLock()
        self.port = 0
        self._server, self.late = None, False

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def open(self):
        """Listens, on the same port as before if it was closed."""
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.mod, self._server.connections = self, []
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        server, self._server = self._server, None
        if server:
            server.shutdown()
            server.server_close()
            for connection in server.connections:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def restart(self):
        """The game is closed and started again, which leads to its main menu."""
        self.close()
        with self.lock:
            self.game.restart()
        self.open()

    def __enter__(self):
        self.open()
        return self

    def __exit__(self, kind, *exception):
        self.close()
        assert kind or not self.game.mistakes, self.game.mistakes[0]

    def answer(self, method, path, data):
        """The status and body of the reply, or None to hang up."""
        if path == "/":
            return 200, {"message": f"Hello from STS2 MCP v{self.version}", "status": "ok"}
        if path == "/api/v1/multiplayer" or (path == PLAY and self.multiplayer):
            return 409, {"error": "Multiplayer runs and single-player runs have their own routes."}
        if path == PLAY and method == "GET":
            return self._read()
        if path == PLAY and method == "POST":
            return self._post(data)
        if path == "/api/v1/profiles" and method == "POST":
            self.game.mistakes.append(f"changed a profile: {data}")
            return 200, {"status": "ok", "message": "Done."}
        page = self.game.pages().get(path.removeprefix("/api/v1/"))
        if page is None and path != PLAY:
            return 404, {"error": "Not found"}
        return (200, page) if method == "GET" else (405, {"error": "Method not allowed"})

    def _read(self):
        self.reads += 1
        if self.failed_reads:
            self.failed_reads -= 1
            return 500, {"error": "No state.", "exception_type": "Exception", "stack_trace": ""}
        return 200, self.edit(json.loads(json.dumps(self.game.read())))

    def _post(self, data):
        try:
            body = json.loads(data)
        except ValueError:
            return 400, {"error": "Invalid JSON"}
        if not isinstance(body, dict) or "action" not in body:
            return 400, {"error": "Missing 'action' field"}
        self.posts.append(body)
        fault = self.post_faults.pop(0) if self.post_faults else None
        if fault == "ignored":
            return None
        try:
            self.game.act(body)
            reply = 200, {"status": "ok", "message": "Done."}
        except Refused as refusal:
            reply = 200, {"status": "error", "error": str(refusal)}
        except TypeError as error:
            self.game.mistakes.append(repr(error))
            reply = 500, {"error": f"Action failed: {error}"}
        self.after_post(body)
        self.late = fault == "slow"
        return {"lost": None, "500": (500, {"error": "Action failed."})}.get(fault, reply)


class _Server(ThreadingHTTPServer):
    block_on_close = False

    def handle_error(self, request, client_address):
        """Clients give up on slow replies."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self):
        super().setup()
        self.server.connections.append(self.connection)

    def _serve(self):
        mod = self.server.mod
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with mod.lock:
            try:
                reply = mod.answer(self.command, urlsplit(self.path).path, data)
            except Exception as error:
                mod.game.mistakes.append(f"the stand-in failed: {error!r}")
                reply = 500, {"error": repr(error)}
            is_late, mod.late = mod.late, False
        time.sleep(mod.delay + is_late)
        if reply is None:
            self.close_connection = True
            return
        content = json.dumps(reply[1], ensure_ascii=False).encode()
        self.send_response(reply[0])
        self.send_header("Content-Type", "application/json; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_DELETE = _serve

    def log_message(self, *arguments):
        pass
