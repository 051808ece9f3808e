"""Playing a set fight on the engine, as the two players who fix its scale do."""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean

from spire_mcp import search
from spire_mcp.bridge.commands import Action, End, Play, UsePotion
from spire_mcp.engine import Game
from spire_mcp.engine.card import Card
from spire_mcp.records.origin import Par
from spire_mcp.records.suite import result_of_loss, result_of_win

RANDOM_PLAYS = 32  # of each position, for its zero
LEAST_GAP = 12  # HP between the expert and random play. With less, one HP would be many points.
_MOST_STEPS = 2000  # Some fights can be neither won nor lost.


def par_of(start: Game) -> Par:
    """The expert counts as at least 2 HP above random play, so that there is a scale."""
    dice = Random(start.seed)
    random = [played(start, partial(random_action, dice)) for _ in range(RANDOM_PLAYS)]
    zero = round(fmean(result_of(end, start) for end in random), 1)
    # A log gives its par back as floats, and the digest must come out the same.
    expert = float(result_of(played(start, _expert_action), start))
    return Par(max(expert, zero + 2), zero)


def played(start: Game, player: Callable[[Game], Action]) -> Game:
    """The fight at its end."""
    game = start.copy()
    for _ in range(_MOST_STEPS):
        if game.over:
            break
        game.step(player(game))
    return game


def result_of(end: Game, start: Game) -> float:
    """In HP, as a log's summary would give it."""
    if end.victory:
        return result_of_win(end.player.hp, sum(map(bool, end.potions)))
    return result_of_loss(start.player.max_hp, _enemy_hp(end), _enemy_hp(start))


def random_action(dice: Random, game: Game) -> Action:
    """As `--policy random` fights: potions first, then cards while any can be played."""
    legal = game.legal_actions()
    if game.screen is not game.combat:
        return dice.choice(legal)
    potions: list[Action] = [each for each in legal if isinstance(each, UsePotion)]
    plays = [each for each in legal if isinstance(each, Play) and each == _as_offered(each, game)]
    return dice.choice(potions or [*plays] or [End()])


def _expert_action(game: Game) -> Action:
    action = search.best_action(game)
    return _as_offered(action, game) if isinstance(action, Play) else action


def _as_offered(play: Play, game: Game) -> Play:
    """The tools offer only the first of the cards that read alike."""
    hand = [_face(card) for card in game.combat.piles.hand]
    return Play(hand.index(hand[play.card]), play.target)


def _face(card: Card) -> tuple[object, ...]:
    return card.id, card.upgrades, card.cost_now, card.free_once, card.damage, card.block


def _enemy_hp(game: Game) -> int:
    return sum(monster.hp for monster in game.combat.monsters if not monster.gone)
