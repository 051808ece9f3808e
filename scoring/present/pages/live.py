"""The watcher's page, on loopback. The server pushes each change as an event."""

import json
import socket
import traceback
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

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
from spire_mcp.records.io.processes import READERS
from spire_mcp.scoring.analysis.analyses import Analyst, Tally, analyses_of, has_analyses
from spire_mcp.scoring.analysis.forecasts import Forecasts
from spire_mcp.scoring.load.activity import under_way
from spire_mcp.scoring.load.runs import HUMAN, ScoredRun, Setup
from spire_mcp.scoring.load.watcher import Watcher
from spire_mcp.scoring.metrics.cohorts import ScoredCohort
from spire_mcp.scoring.present.pages import render
from spire_mcp.scoring.present.pages.figures.export import vega_script
from spire_mcp.scoring.present.pages.overview import Overview, Palette, id_of
from spire_mcp.scoring.present.pages.replay.glossary import glossary_of
from spire_mcp.scoring.present.pages.replay.replayer import Replayer, replay_id

LOOPBACK = "127.0.0.1"
OPEN_REPLAYS = 4
FEW_CALLS = 1500  # of unread logs, which are not worth sending to a worker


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
        self._palette = Palette()
        self._rendered: tuple[Overview, dict[str, Markup]] | None = None
        self._analyst = Analyst()
        self._analysing: dict[Setup, anyio.Lock] = defaultdict(anyio.Lock)
        self._replayers: dict[str, Replayer] = {}

    async def serve(self, listener: socket.socket) -> None:
        routes = [
            Route("/", self._page),
            Route("/events", self._events),
            Route("/vega", _vega),
            Route("/figures/{id}", self._figures),
            Route("/cohort/{id}", self._cohort),
            Route("/replay/{id}", self._replay),
            Route("/glossary/{id}", self._glossary),
        ]
        # A web page that points its own name at this address must not read the logs.
        guard = Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"])
        handlers = {BadInput: _refusal, Exception: _fault}
        app = Starlette(routes=routes, middleware=[guard], exception_handlers=handlers)
        config = uvicorn.Config(app, log_config=None, log_level="critical", lifespan="off")
        await _Server(config).serve([listener])

    def _current(self) -> tuple[Overview, dict[str, Markup]]:
        if self._rendered is None or self._rendered[0].now is not self._watcher.now:
            overview = Overview(self._watcher.now, self._palette)
            self._rendered = overview, render.parts(overview, self._watcher.folder)
        return self._rendered

    async def _page(self, request: Request) -> Response:
        overview, parts = self._current()
        live = under_way(overview.now.cohorts, overview.now.stopped) if self._open_live_run else []
        settings = {"live": True, "open": replay_id(live[0][1]) if live else None}
        return HTMLResponse(render.page(parts, {}, settings), headers={"X-Frame-Options": "DENY"})

    async def _events(self, request: Request) -> Response:
        async def events() -> AsyncIterator[bytes]:
            sent: dict[str, Markup] = {}
            async for _ in self._watcher.snapshots():
                parts = self._current()[1]
                news = {id: part for id, part in parts.items() if part != sent.get(id)}
                sent = parts
                yield b"retry: 500\ndata: %b\n\n" % json.dumps(news).encode()

        return StreamingResponse(events(), media_type="text/event-stream")

    async def _figures(self, request: Request) -> Response:
        """With `quick`, only the figures for which no log has to be read."""
        overview, query = self._current()[0], request.query_params
        setting = next(
            (it for it in overview.settings if id_of(it) == request.path_params["id"]), ""
        )
        if not setting:
            raise BadInput("This setting is no longer in the folder.")
        also = query.get("also", "").split(",")
        drawn = [each for each in overview.settings[setting] if each.drawn or each.id in also]
        cohorts = [] if "quick" in query else [each.cohort for each in drawn]
        analyses = analyses_of(cohorts, await self._tallies(cohorts))
        scores = [replace(it.score, analyses=analyses.get(it.score.name)) for it in drawn]
        return _json(overview.figures(setting, scores))

    async def _cohort(self, request: Request) -> Response:
        """With `quick`, only its runs and score. With `alone`, all that needs no other's logs."""
        overview, query = self._current()[0], request.query_params
        found = next((it for it in overview.entrants if it.id == request.path_params["id"]), None)
        if found is None:
            raise BadInput("This cohort is no longer in the folder.")
        cohort, analyses = found.cohort, None
        if "quick" not in query and (own := await self._tallies([cohort])):
            # As in `score`, card picks are judged by people's, and forecasts are adjusted to the
            # mix of all the cohorts.
            forecasts = any(own[0].forecasts.pairs.values())
            others = [
                each
                for each in overview.now.cohorts
                if each is not cohort and "alone" not in query
                if each.setup.game == HUMAN or (forecasts and each.setup.has_words)
            ]
            analyses = analyses_of([cohort], [*own, *await self._tallies(others)])[cohort.name]
            if "alone" in query:
                analyses = replace(analyses, forecasts=Forecasts({}, {}, None, {}))
        scored = replace(found.score, analyses=analyses)
        return PlainTextResponse(render.cohort(cohort, scored, overview.now.stopped))

    async def _tallies(self, cohorts: Sequence[ScoredCohort]) -> list[Tally]:
        """A few cohorts at a time, so that a later request need not wait for all of these."""
        cohorts, room = list(filter(has_analyses, cohorts)), anyio.Semaphore(READERS)
        tallies: dict[Setup, Tally] = {}

        async def complete(cohort: ScoredCohort) -> None:
            async with room, self._analysing[cohort.setup]:
                tally = self._analyst.tally_of(cohort)
                if tally.work > FEW_CALLS:
                    tally = await self._watcher.workers.run(Tally.completed, tally)
                tallies[cohort.setup] = self._analyst.keep(tally.completed())

        async with anyio.create_task_group() as tasks:
            for cohort in cohorts:
                tasks.start_soon(complete, cohort)
        return [tallies[cohort.setup] for cohort in cohorts]

    async def _replay(self, request: Request) -> Response:
        id, known = request.path_params["id"], request.query_params.get("known", "")
        cohort, run = await self._find(id)
        replayer = self._replayers.pop(id) if id in self._replayers else Replayer(run)
        self._replayers[id] = replayer  # The one that was used longest ago is first.
        if len(self._replayers) > OPEN_REPLAYS:
            del self._replayers[next(iter(self._replayers))]
        replay = replayer.replay(run, cohort.title, int(known) if known.isdecimal() else 0)
        replay.stopped = self._watcher.now.stopped.get(run.path, "")
        return _json({"replay": replay, "glossary": id})

    async def _glossary(self, request: Request) -> Response:
        cohort, _ = await self._find(request.path_params["id"])
        return Response(glossary_of(cohort.setup), media_type="application/json")

    async def _find(self, id: str) -> tuple[ScoredCohort, ScoredRun]:
        """An address that was kept from an earlier start waits until its run has been read."""
        async for now in self._watcher.snapshots():
            unfinished = ((cohort, run) for cohort in now.cohorts for run in cohort.unfinished)
            everything = ((cohort, run) for cohort in now.cohorts for run in cohort.all_runs)
            for cohort, run in chain(unfinished, everything):
                if replay_id(run) == id:
                    return cohort, run
            if not now.unread:
                break
        raise BadInput("This run is no longer in the folder.")


def _vega(request: Request) -> Response:
    return Response(vega_script(), media_type="text/javascript")


def _json(value: object) -> Response:
    return Response(msgspec.json.encode(value), media_type="application/json")


def _refusal(request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error).encode(errors="replace"), 404)


def _fault(request: Request, error: Exception) -> Response:
    """The terminal shows the table, so the page is the place to say what went wrong."""
    text = "".join(traceback.format_exception_only(error)).strip()
    message = f"watch failed on {request.url.path} ({text}). Start it again if it was upgraded."
    return PlainTextResponse(message.encode(errors="replace"), 500)


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C ends the whole command at once, open pages or not.
