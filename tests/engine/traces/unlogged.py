"""The clicks that logs leave out: going on, going back, opening things, picking from the deck."""

from itertools import chain

from spire_mcp.engine import Cancel, Choose, Proceed
from spire_mcp.engine.events.base import Event
from spire_mcp.engine.pickers import GridPick
from spire_mcp.engine.rooms.chests import BossChest, BossRelics
from spire_mcp.engine.rooms.shop import ShopRoom
from spire_mcp.engine.run.rewards import CardReward
from spire_mcp.engine.run.travel import MapScreen
from tests.engine.traces.search import after, fingerprint, picks, settled


def reach(attempt, game):
    """Make such clicks, in every way, until `attempt` can take the logged action."""
    seen, waiting = set(), [[game]]
    for game in chain.from_iterable(waiting):
        if (key := fingerprint(game)) not in seen and not game.over:
            seen.add(key)
            if outcomes := attempt(game):
                yield from outcomes
            else:
                waiting.append(_unlogged_moves(game))


def _unlogged_moves(game):
    screen = game.screen
    if game.in_combat:
        return [] if screen is game.combat else settled(game)
    actions = [Proceed()] if screen.proceed_button() and not isinstance(screen, GridPick) else []
    games = list(picks(game)) if isinstance(screen, GridPick) else []
    if screen.cancel_button() and not isinstance(screen, MapScreen):
        actions.append(Cancel())
    if isinstance(screen, CardReward) and screen.bowl:
        actions.append(Choose(len(screen.cards)))
    boss = isinstance(screen, MapScreen) and screen.boss_available
    if isinstance(screen, ShopRoom | BossChest | BossRelics | Event) or boss:
        actions += [each for each in screen.legal_actions() if isinstance(each, Choose)]
    return games + [after(game, action) for action in actions]
