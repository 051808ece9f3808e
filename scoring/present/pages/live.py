"""The watcher's page, on loopback. The server pushes each change as an event."""

import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

import anyio
import msgspec
import uvicorn
from markupsafe import Markup
from msgspec.structs import replace
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from spire_mcp.records.errors import BadInput
from spire_mcp.scoring.analysis.analyses import Analyst
from spire_mcp.scoring.load.runs import ScoredRun
from spire_mcp.scoring.load.watcher import Snapshot, Watcher
from spire_mcp.scoring.metrics.cohorts import Cohort, under_way
from spire_mcp.scoring.present.pages import render
from spire_mcp.scoring.present.pages.replay.glossary import glossary_of
from spire_mcp.scoring.present.pages.replay.replayer import Replayer, replay_id

LOOPBACK = "127.0.0.1"
OPEN_REPLAYS = 4


def listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise BadInput(f"cannot listen on {LOOPBACK}:{port}: {error.strerror}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Site:
    def __init__(self, watcher: Watcher, open_live_run: bool) -> None:
        self._watcher = watcher
        self._open_live_run = open_live_run
        self._analyst = Analyst()
        self._drawing = anyio.Lock()
        self._details = "", ""  # the runs that it is for, and its HTML
        self._replayers: dict[str, Replayer] = {}

    async def serve(self, listener: socket.socket) -> None:
        routes = [
            Route("/", self._page),
            Route("/events", self._events),
            Route("/details", self._details_part),
            Route("/replay/{id}", self._replay),
            Route("/glossary/{id}", self._glossary),
        ]
        # A web page that points its own name at this address must not read the logs.
        guard = Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"])
        app = Starlette(routes=routes, middleware=[guard])
        config = uvicorn.Config(app, log_config=None, log_level="critical", lifespan="off")
        await _Server(config).serve([listener])

    async def _page(self, request: Request) -> Response:
        now = self._watcher.now
        live = under_way(now.cohorts) if self._open_live_run else []
        settings = {"live": True, "open": replay_id(live[0][1]) if live else None}
        page = render.page(_standings(now), Markup(), {}, settings)
        return HTMLResponse(page.encode(errors="replace"), headers={"X-Frame-Options": "DENY"})

    async def _events(self, request: Request) -> Response:
        async def events() -> AsyncIterator[bytes]:
            async for now in self._watcher.snapshots():
                news = {"standings": _text(_standings(now)), "ended": _ended(now)}
                yield b"retry: 500\ndata: %b\n\n" % msgspec.json.encode(news)

        return StreamingResponse(events(), media_type="text/event-stream")

    async def _details_part(self, request: Request) -> Response:
        async with self._drawing:
            now = self._watcher.now
            if self._details[0] != _ended(now):  # In a thread, so that the scores keep moving.
                self._details = _ended(now), await anyio.to_thread.run_sync(self._draw, now)
        return PlainTextResponse(self._details[1])

    def _draw(self, now: Snapshot) -> str:
        analyses = self._analyst.analyse(now.cohorts)
        scores = [replace(score, analyses=analyses.get(score.name)) for score in now.scores]
        return _text(render.details(now.cohorts, scores))

    async def _replay(self, request: Request) -> Response:
        id, known = request.path_params["id"], int(request.query_params.get("known", 0))
        if (found := self._find(id)) is None:
            return PlainTextResponse("This run is no longer in the folder.", 404)
        cohort, run = found
        replayer = self._replayers.pop(id) if id in self._replayers else Replayer(run)
        self._replayers[id] = replayer  # The one that was used longest ago is first.
        if len(self._replayers) > OPEN_REPLAYS:
            del self._replayers[next(iter(self._replayers))]
        try:
            answer = {"replay": replayer.replay(run, cohort.name, known), "glossary": id}
        except BadInput as error:
            return PlainTextResponse(_text(str(error)), 422)
        return Response(msgspec.json.encode(answer), media_type="application/json")

    async def _glossary(self, request: Request) -> Response:
        if (found := self._find(request.path_params["id"])) is None:
            return PlainTextResponse("This run is no longer in the folder.", 404)
        try:
            return Response(glossary_of(found[0].setup), media_type="application/json")
        except BadInput as error:
            return PlainTextResponse(_text(str(error)), 422)

    def _find(self, id: str) -> tuple[Cohort, ScoredRun] | None:
        cohorts = self._watcher.now.cohorts
        everything = ((cohort, run) for cohort in cohorts for run in cohort.all_runs)
        runs = (pair for group in (under_way(cohorts), everything) for pair in group)
        return next((pair for pair in runs if replay_id(pair[1]) == id), None)


def _standings(now: Snapshot) -> Markup:
    return render.standings(now.cohorts, now.scores, now.notes)


def _ended(now: Snapshot) -> str:
    """Changes when a run ends, fails, goes on after a failure, or is removed."""
    runs = (run for cohort in now.cohorts for run in cohort.all_runs)
    ended = (run for run in runs if run.outcome != "unfinished")
    return str(hash(tuple((run.path, run.started, run.outcome, run.bank_after) for run in ended)))


def _text(text: str) -> str:
    """A file's name need not be valid Unicode."""
    return text.encode(errors="replace").decode()


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C ends the whole command at once, open pages or not.
