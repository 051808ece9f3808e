"""Fights that a suite may be made of, each with the deck that a run brought to it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from spire_mcp import search
from spire_mcp.engine import Action, Game
from spire_mcp.records.origin import SetFight
from spire_mcp.search.suite.staging import ROOMS, snapshot

RUN_BUDGET = 0.1  # These runs only have to build decks.
_HP_AFTER_LOSS = 0.7  # Of max HP, at least. With less, the run would lose every later fight too.
_MOST_STEPS = 5000


def fights_of_expert(game: Game) -> Iterator[SetFight]:
    """Play a new run to the end of Act 4. It has the keys, and a lost fight counts as won.

    Few runs at a high ascension would come that far otherwise.
    """
    game.run.keys.update(("ruby", "emerald", "sapphire"))
    opening = game
    for _ in range(_MOST_STEPS):
        if game.over and (game.victory or not game.in_combat or opening is game):
            return
        if game.over:
            game = opening
            game.combat.won = True
            game.settle()
            game.player.hp = max(game.player.hp, round(_HP_AFTER_LOSS * game.player.max_hp))
            continue
        if not game.in_combat:
            opening = game
        elif opening is game and game.screen is game.combat:
            opening = game.copy()
        yield from _step(game, search.best_action(game, RUN_BUDGET))


def fights_of_run(game: Game, actions: Iterable[Action]) -> Iterator[SetFight]:
    for action in actions:
        yield from _step(game, action)


def _step(game: Game, action: Action) -> list[SetFight]:
    """Take the action. If it leads to a room's fight, give all that the room might have held."""
    floor = game.run.floor
    before = None if game.in_combat else snapshot(game, "normal", "")
    game.step(action)
    run, rank = game.run, game.combat.rank
    if not (before and game.in_combat and run.floor > floor and run.room == ROOMS[rank]):
        return []
    act = game.ruleset.acts[run.act]
    pools = (act.weak, act.strong, act.elites, act.bosses)
    alike = next((pool for pool in pools if run.encounter in pool), ())
    return [replace(before, rank=rank, encounter=encounter) for encounter in alike]
