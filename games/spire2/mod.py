"""The mod's HTTP API. It reads states and posts actions, and never touches the profiles."""

import re
from typing import Any, Self, TypeVar
from urllib.parse import urlencode, urlsplit

import httpx2
import msgspec

from spire_mcp.bridge.channel import ChannelError
from spire_mcp.games.spire2 import wire
from spire_mcp.records.errors import BadInput

DEFAULT_URL = "http://127.0.0.1:15526"
KNOWN_VERSION = "0.4.0"
ANSWER_SECONDS = 20.0
_GAME = "/api/v1/singleplayer"

T = TypeVar("T")
Action = dict[str, str | int]  # as it is posted


class Rejected(Exception):
    """The mod turned an action down, so the game has not seen it."""


class NoAnswer(ChannelError):
    """A request went out, and nothing usable came back. An action may have been carried out."""


class SavedRun(msgspec.Struct, frozen=True):
    run_id: str = ""
    seed: str | int = ""
    win: bool | None = None  # once it has ended


class _History(msgspec.Struct, frozen=True):
    entries: tuple[SavedRun, ...] | dict[str, Any] = ()  # With no runs, it is an empty object.


class _Sections(msgspec.Struct, frozen=True):
    run_history: _History = _History()


class _Found(msgspec.Struct, frozen=True):
    results: tuple[wire.Article, ...] = ()


class Saves(msgspec.Struct, frozen=True):
    """What the mod reads from the game's files. The seed is hidden information."""

    profile_id: int | None = None
    current_run: SavedRun = SavedRun()
    sections: _Sections = _Sections()

    def ended(self, run_id: str) -> SavedRun | None:
        runs = (run for run in self.sections.run_history.entries if isinstance(run, SavedRun))
        return next((run for run in runs if run.run_id == run_id), None) if run_id else None


def address(game: str) -> str:
    """The mod's URL, from the value of `--game`. It may lack its scheme or end in an API path."""
    given = game.partition(":")[2].strip() or DEFAULT_URL
    given = f"127.0.0.1:{given}" if given.isdecimal() else given
    try:
        url = urlsplit(given if "://" in given else f"http://{given}")
        is_valid = url.scheme in ("http", "https") and url.hostname and url.port != 0
        httpx2.URL(url.geturl())
    except (ValueError, httpx2.InvalidURL):
        is_valid = False
    if not is_valid or url.username or " " in given:
        raise BadInput(
            "game: after spire2: write the mod's http URL, with no password, as in "
            f"spire2:{DEFAULT_URL}"
        )
    return f"{url.scheme}://{url.netloc.lower()}{url.path.partition('/api/v1')[0].rstrip('/')}"


class Mod:
    def __init__(self, url: str) -> None:
        self.url = url
        # A proxy from the environment could not reach the user's game, and might repeat a request.
        # Loading certificates is slow, and plain HTTP needs none.
        self._http = httpx2.AsyncClient(
            base_url=url, trust_env=False, timeout=ANSWER_SECONDS, verify=url.startswith("https")
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    async def version(self) -> str:
        greeting = await self._optional("/", dict[str, Any]) or {}
        found = re.search(r"STS2 MCP v([\w.+-]{1,40})", str(greeting.get("message")))
        return found[1] if found else "unknown"

    async def saves(self) -> Saves:
        """Empty for release 0.4.0 of the mod, which does not read them."""
        return await self._optional("/api/v1/compendium", Saves) or Saves()

    async def article(self, kind: str, name: str) -> wire.Article | None:
        """Release 0.4.0 of the mod has none."""
        query = urlencode({"query": name, "item_type": kind})
        try:
            found = await self._optional(f"/api/v1/wiki?{query}", _Found) or _Found()
        except NoAnswer:
            return None
        return next((article for article in found.results if article.name == name), None)

    async def state(self) -> wire.State:
        response = await self._request("GET", _GAME)
        if response.status_code == 409:
            raise ChannelError("the game is in a multiplayer run, and only solo runs are played")
        if response.is_server_error:  # Reading a state can fail while the scene changes.
            raise NoAnswer(f"the mod failed to read the game (HTTP {response.status_code})")
        try:
            if not response.is_success:
                raise msgspec.DecodeError(f"HTTP {response.status_code} for {_GAME}")
            return wire.decode(msgspec.json.decode(response.content))
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise ChannelError(
                f"{self.url} does not speak the API of STS2MCP {KNOWN_VERSION}, or that API has "
                f"changed: {error}"
            ) from None

    async def act(self, action: Action) -> None:
        """Post an action, once. The game carries it out over the next moments."""
        response = await self._request("POST", _GAME, action)
        answer = _decoded(response, dict[str, Any]) or {}
        error = str(answer.get("error") or f"HTTP {response.status_code}")
        if error.startswith("Unknown action"):
            raise ChannelError(f"the mod's API has changed: it has no action {action['action']}")
        if response.is_client_error or (response.is_success and answer.get("status") == "error"):
            raise Rejected(error)
        if answer.get("status") != "ok":
            raise NoAnswer(f"the mod did not confirm the action (HTTP {response.status_code})")

    async def _optional(self, path: str, type: type[T]) -> T | None:
        response = await self._request("GET", path)
        return _decoded(response, type) if response.is_success else None

    async def _request(self, method: str, path: str, body: Action | None = None) -> httpx2.Response:
        try:
            return await self._http.request(method, path, json=body)
        except (httpx2.ConnectError, httpx2.ConnectTimeout):
            raise ChannelError(
                f"nothing answers at {self.url}. Start the game with the STS2MCP mod enabled, and "
                "try again"
            ) from None
        except httpx2.HTTPError as error:
            raise NoAnswer(f"the game gave no answer ({error.__class__.__name__})") from None


def _decoded(response: httpx2.Response, type: type[T]) -> T | None:
    try:
        return msgspec.convert(wire.tidied(msgspec.json.decode(response.content)), type)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
