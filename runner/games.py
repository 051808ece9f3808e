"""The one list of games, and a harness for whichever of them the settings name."""

from contextlib import AbstractAsyncContextManager, aclosing
from typing import Any

from spire_mcp.games.learn2play.game import Learn2Play
from spire_mcp.games.spire.game import Spire
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.records.settings import Settings
from spire_mcp.runner.backends import open_game
from spire_mcp.server.game import ServedGame
from spire_mcp.server.harness import Harness

GAMES: tuple[ServedGame[Any], ...] = (Spire(open_game), Learn2Play())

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
            return game
    raise BadInput(f"game: write {GAME_CHOICES}, not {settings.game!r:.80}")


def open_harness(
    cohort: Cohort, key: RunKey | None = None, *, raw: bool = False, shared: bool = False
) -> AbstractAsyncContextManager[Harness]:
    """For one run or, with no `key`, for whichever runs come next. Use it with `async with`."""
    return aclosing(Harness(cohort, game_for(cohort.settings), key, raw=raw, shared=shared))
