"""A loopback server that speaks four providers' wire formats, and answers from a script.

    with MockProvider(lambda request: Reply(calls=[("skip", {})])) as mock:
        ...  # point a client at mock.base_url("anthropic"), then assert on mock.requests

Like a real provider, it signs reasoning, and answers 400 if a signature comes back changed, a call
has no result, or a request passes one of the limits in its format's `check`.
"""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from scaffolding.wire_formats import FORMATS, Failure, Reply, Request

__all__ = ["FORMATS", "MODELS", "Failure", "MockProvider", "Reply", "Request"]

# A `--model` that speaks each format when given `--base-url`.
MODELS = {
    "anthropic": "anthropic:claude-opus-5",
    "responses": "openai-responses:gpt-6-astra",
    "google": "google:gemini-3.8-flash",
    "chat": "openai:local-model",
}


class MockProvider(ThreadingHTTPServer):
    """`script` takes a `Request` and returns a `Reply` or a `Failure`, in the request's thread."""

    request_queue_size = 256

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.requests = []
        self.complaints = []  # what a real provider would have rejected
        self.lock = threading.Lock()

    def base_url(self, format):
        return f"http://127.0.0.1:{self.server_port}{FORMATS[format].base_path}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()
        assert not self.complaints, self.complaints[0]

    def handle_error(self, request, client_address):
        """Tests kill clients in mid-request."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        path = self.path.split("?")[0]
        name = next((n for n, format in FORMATS.items() if format.answers(path)), None)
        if name is None:
            return self._send(404, {"error": {"message": f"no {path} here"}})
        format = FORMATS[name]
        headers = {key.lower(): value for key, value in self.headers.items()}
        request = Request(name, path, headers, body)
        format.read(request)
        with self.server.lock:
            request.number = len(self.server.requests)
            self.server.requests.append(request)
        answer = request.answer = self._answer(request)
        if isinstance(answer, Failure):
            body = answer.body or format.error(answer)
            return self._send(answer.status, body, retry_after=answer.retry_after)
        if answer.breaks:
            first = list(format.events(request, answer))[: 1 if name in ("chat", "google") else 3]
            text = "".join(first) + "data: {garbled\n\n" * (answer.breaks == "garbled")
            self.close_connection = True
            return self._send(200, text, "text/event-stream", missing=answer.breaks == "cut")
        if request.streamed:
            return self._send(200, "".join(format.events(request, answer)), "text/event-stream")
        return self._send(200, format.whole(request, answer))

    def _answer(self, request):
        try:
            FORMATS[request.format].check(request.body)
            request.check()
            return self.server.script(request)
        except Exception as error:
            self.server.complaints.append(repr(error))
            return Failure(400, repr(error))

    def _send(self, status, content, content_type="application/json", retry_after=None, missing=0):
        data = (content if isinstance(content, str) else json.dumps(content)).encode()
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(data) + missing))
        if self.close_connection:  # Else the client may send its retry just as this closes.
            self.send_header("Connection", "close")
        if retry_after and status != 200:
            self.send_header("Retry-After", retry_after)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass
