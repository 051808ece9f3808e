"""Moves for tests of what happens between fights."""

from spire_mcp import engine
from spire_mcp.engine.events.base import begin_event
from spire_mcp.engine.run import travel
from spire_mcp.engine.run.map import Node


def new_game(
    *relics, cards=(), character="ironclad", ascension=0, seed=1, act=1, hp=None, gold=None
):
    """A run on the map at the foot of an act."""
    game = engine.start(character, ascension, seed)
    if act > 1:
        game.run.begin_act(act)
    game.run.room = "EmptyRoom"
    game.screen = travel.MapScreen(game)
    game.deck += [game.new_card(id) for id in cards]
    game.player.hp = hp or game.player.hp
    game.gold = game.gold if gold is None else gold
    for id in relics:
        game.run.relic_pools.discard(id)
        game.obtain_relic(id)
    return game


def enter(game, symbol):
    """Climb into a room of this kind, whatever the map holds."""
    first = game.run.map.rows[0][0]
    travel.enter_node(game, Node(first.x, 0, symbol, first.children))
    game.settle()
    return game.screen


def meet(game, event):
    game.run.room = "EventRoom"
    begin_event(game, event)
    return game.screen


def choose(game, *choices):
    """Choose by name or index. A pick that asks for confirmation gets it."""
    for choice in choices:
        index = choice if isinstance(choice, int) else game.screen.choices().index(choice)
        game.step(engine.Choose(index))
        if getattr(game.screen, "confirming", False):
            game.step(engine.Proceed())
    return game.screen


def win(game):
    """End the current fight as a win, without playing it."""
    combat = game.combat
    combat.actions.clear()
    combat.won = True
    game.screen = combat
    game.settle()
    return game.screen


def deck(game):
    return [card.id + "+" * card.upgrades for card in game.deck]


def relics(game):
    return [relic.id for relic in game.relics]
