"""Playing a fight on with the quick policy, on copies that hold only the fight."""

from random import Random
from typing import Any

from spire_mcp.bridge.commands import End, Play
from spire_mcp.engine import Game
from spire_mcp.engine.resampling import shuffle_unknown_cards
from spire_mcp.engine.rng import Rng
from spire_mcp.search.fight.picks import pick_action
from spire_mcp.search.fight.policy import Hand, Prices
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.fight.value import DEATH, position_value

MOST_PLAYS = 30  # In one turn, so that an endless combination ends.

_END = End()
_KEYS = Random(0).sample(range(4093), 4093)


class _PairedShuffles(Rng):
    """Sorts cards by a random key for each uid.

    Two piles that differ by a card then come out in the same order otherwise, so a comparison of
    two decks or two lines sees little of the luck of the draw.
    """

    def shuffle(self, items: list[Any]) -> None:
        offset, stride = self.below(4093), 1 + self.below(4092)
        items.sort(key=lambda card: _KEYS[(offset + stride * card.uid) % 4093])


def fight_only(game: Game, sample: int = 0) -> Game:
    """A resampled copy that stops where the fight ends, and is quicker to copy than a whole run."""
    fight = game.resampled(sample)
    vars(fight).pop("run", None)
    fight.combat.then = None
    if not any("healing" in card.facts.tags or card.misc for card in fight.deck):
        fight.deck = []  # No card of this deck changes it during a fight.
    return fight


def reseed(fight: Game, sample: int) -> None:
    """Give a fight another future: its draws, the enemies' moves, and its random effects."""
    streams, source = fight.rng, Rng.seeded(sample)
    streams.shuffle = _PairedShuffles(source.bits(), source.bits())
    for stream in (streams.ai, streams.card_random, streams.monster_hp, streams.misc):
        stream.low, stream.high = source.bits(), source.bits()
    shuffle_unknown_cards(fight.combat, streams.shuffle)


def finish_picks(fight: Game, rates: Rates) -> int:
    """Answer any open pick. Returns the steps that this took."""
    steps = 0
    while fight.in_combat and fight.screen is not fight.combat and not fight.over:
        fight.step(pick_action(fight, rates))
        steps += 1
    return steps


def play_turn(fight: Game, rates: Rates) -> None:
    """Play the rest of the turn and end it."""
    combat = fight.combat
    finish_picks(fight, rates)
    turn = combat.turn
    prices = Prices(combat, rates)
    while fight.in_combat and not fight.over and combat.turn == turn:
        if combat.played_this_turn >= MOST_PLAYS or not play_best_card(fight, prices):
            fight.step(_END)
        finish_picks(fight, rates)


def play_best_card(fight: Game, prices: Prices) -> bool:
    combat = fight.combat
    options, target = Hand(combat, prices).options()
    for *_, index in options:
        aimed = combat.piles.hand[index].facts.target == "enemy"
        if combat.perform(Play(index, target if aimed else None)):
            fight.settle()
            return True
    return False


def playout(fight: Game, rates: Rates, sample: int, turns: int, end_turn: bool = False) -> float:
    """The position's value in HP after at most `turns` more turns of one possible future.

    With `end_turn` no more cards are played in the current turn, which is not counted.
    """
    fight = fight.copy()
    reseed(fight, sample)
    if end_turn and fight.in_combat and not fight.over:
        fight.step(_END)
    for _ in range(turns):
        if fight.over or not fight.in_combat:
            break
        play_turn(fight, rates)
    finish_picks(fight, rates)
    # The quick policy dies more readily than the search, and a death would swamp a few samples.
    return position_value(fight, rates) + 0.4 * DEATH * fight.over
