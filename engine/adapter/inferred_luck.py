"""Infers from a recording how the draws that the seed does not decide came out.

A guess picks only among outcomes that the real game could have had. It never sets a figure.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from spire_mcp.bridge import wire
from spire_mcp.engine.card import Card
from spire_mcp.engine.game import Game
from spire_mcp.engine.luck import FEWEST_REROLLS, Luck

# A discovery closes within a quarter of a second, which is 60 frames at the game's highest rate.
MAX_REROLLS = 64

Seen = tuple[str, int, int]  # A card's id, upgrades and cost.
Answers = Callable[[wire.GameState], Iterable[Any]]


class Draw(NamedTuple):
    kind: Literal["order", "restock", "rerolls"]
    floor: int
    moment: tuple[int, ...]
    """Tells it from the floor's other draws of its kind."""


class Guess(NamedTuple):
    draw: Draw
    launch: int
    """A floor that is played again after a crash may have other luck."""
    answer: Any


class InferredLuck(Luck):
    def __init__(self, guesses: Iterable[Guess]) -> None:
        self.launch = 0
        self._answers = {(guess.draw, guess.launch): guess.answer for guess in guesses}
        self._made: dict[Draw, Answers] = {}

    def other_guesses(self, recorded: wire.GameState) -> Iterator[Guess]:
        """Other outcomes of the latest floor's draws that might lead to the recorded state."""
        latest_first = [draw for draw in reversed(self._made) if draw.floor == recorded.floor]
        # Rerolls cannot be seen, so they take many tries and come last.
        for draw in sorted(latest_first, key=lambda draw: draw.kind == "rerolls"):
            for answer in self._made[draw](recorded):
                yield Guess(draw, self.launch, answer)

    def exhaust_order(self, game: Game, ethereal: list[Card]) -> list[Card]:
        left = super().exhaust_order(game, ethereal)
        if len({_seen(card) for card in left}) < 2:
            return left
        before = len(game.combat.piles.exhaust_pile)
        draw = Draw("order", game.run.floor, (game.combat.turn, before))
        ordered = []
        for seen in self._answer(draw, partial(_exhausted, before, len(left)), ()):
            if alike := [card for card in left if _seen(card)[:2] == seen[:2]]:
                ordered.append(next((card for card in alike if _seen(card) == seen), alike[0]))
                left.remove(ordered[-1])
        return ordered + left

    def rerolls(self, game: Game) -> int:
        draw = Draw("rerolls", game.run.floor, (game.rng.card_random.counter,))
        counts = range(FEWEST_REROLLS, MAX_REROLLS + 1)
        return int(self._answer(draw, lambda _: counts, super().rerolls(game)))

    def restock(self, game: Game, pool: Sequence[str]) -> str:
        draw = Draw("restock", game.run.floor, (game.rng.card.counter,))
        return str(self._answer(draw, partial(_on_sale, pool), super().restock(game, pool)))

    def _answer(self, draw: Draw, answers: Answers, usual: Any) -> Any:
        self._made[draw] = answers
        # Loading a save makes the draws of earlier launches again.
        keys = ((draw, launch) for launch in range(self.launch, -1, -1))
        return next((self._answers[key] for key in keys if key in self._answers), usual)


def describe(guesses: Iterable[Guess]) -> list[str]:
    """What was assumed, as clauses."""
    answers = {(guess.draw, guess.launch): guess.answer for guess in guesses}
    clauses = []
    ordered: dict[str, None] = {}
    for (draw, _), answer in answers.items():
        if draw.kind == "order":
            ordered[str(draw.floor)] = None
        elif draw.kind == "restock":
            clauses.append(f"The Courier restocked {answer} on floor {draw.floor}")
        else:
            clauses.append(f"a discovery on floor {draw.floor} rolled {answer} unseen offers")
    if ordered:
        floors = f"floor{'s' * (len(ordered) > 1)} {', '.join(ordered)}"
        clauses.append(f"ethereal cards were exhausted in the recorded order on {floors}")
    return clauses


def _seen(card: Card) -> Seen:
    return card.id, card.upgrades, card.cost


def _exhausted(start: int, count: int, recorded: wire.GameState) -> Iterator[tuple[Seen, ...]]:
    if recorded.combat_state:
        cards = recorded.combat_state.exhaust_pile[start : start + count]
        yield tuple((card.id, card.upgrades, card.cost) for card in cards)


def _on_sale(pool: Sequence[str], recorded: wire.GameState) -> list[str]:
    return [card.id for card in recorded.screen_state.cards or () if card.id in pool]
