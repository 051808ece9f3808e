"""The one list of games, and a harness for whichever of them the settings name."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, aclosing
from functools import cache
from typing import Any, NamedTuple

from spire_mcp.games.spire.game import Spire
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.records.settings import Settings
from spire_mcp.runner.backends import open_game
from spire_mcp.server.game import ServedGame
from spire_mcp.server.harness import Harness


class Listing(NamedTuple):
    forms: tuple[str, ...]  # The ways to write `--game`. Capitals stand for the user's part.
    load: Callable[[], ServedGame[Any]]  # A game is imported only when it is asked for.
    needs_checkout: bool = False  # It runs from the user's own copy, which `--checkout` names.


@cache
def _spire() -> ServedGame[Any]:
    return Spire(open_game)


@cache
def _learn2play() -> ServedGame[Any]:
    from spire_mcp.games.learn2play.game import Learn2Play

    return Learn2Play()


@cache
def _spire2() -> ServedGame[Any]:
    from spire_mcp.games.spire2.game import Spire2

    return Spire2()


GAMES = (
    Listing(("embedded", "files:DIR", "steam", "steam:PATH"), _spire),
    Listing(("learn2play:ID",), _learn2play, needs_checkout=True),
    Listing(("spire2", "spire2:URL"), _spire2),
)

_FORMS = [form for game in GAMES for form in game.forms]
GAME_CHOICES = f"{', '.join(_FORMS[:-1])} or {_FORMS[-1]}"
CHECKOUT_GAMES = " or ".join(form for game in GAMES if game.needs_checkout for form in game.forms)


def game_for(settings: Settings) -> ServedGame[Any]:
    for game in GAMES:
        if any(form.partition(":")[:2] == settings.game.partition(":")[:2] for form in game.forms):
            if settings.checkout and not game.needs_checkout:
                raise BadInput(f"--checkout needs --game {CHECKOUT_GAMES}")
            if settings.same_instance and not game.needs_checkout:
                raise BadInput("--same-instance is for games that reshuffle: repeat a --seed here")
            return game.load()
    raise BadInput(f"game: write {GAME_CHOICES}, not {settings.game!r:.80}")


def open_harness(
    cohort: Cohort, key: RunKey | None = None, *, raw: bool = False, shared: bool = False
) -> AbstractAsyncContextManager[Harness]:
    """For one run or, with no `key`, for whichever runs come next. Use it with `async with`."""
    return aclosing(Harness(cohort, game_for(cohort.settings), key, raw=raw, shared=shared))
