"""Judging a whole run."""

from collections.abc import Iterable

from spire_mcp import search
from spire_mcp.engine import Game
from spire_mcp.records.review import Judge, Review
from spire_mcp.search.review.choices import ChoiceJudge
from spire_mcp.search.review.fights import Taken, judge_fight

JUDGE = Judge(method=2, search=search.VERSION)  # `method` rises whenever a verdict may change.


def judge_run(start: Game, actions: Iterable[Taken], only_turns: bool = False) -> Review:
    """`only_turns` leaves out luck, the expert's own fights and the choices between fights."""
    game, review, choices = start.copy(), Review(judge=JUDGE), ChoiceJudge()
    opening, fought = game, list[Taken]()
    for taken in actions:
        combat, floor = game.combat, game.run.floor
        if game.in_combat:
            opening = opening if fought else game.copy()
            fought.append(taken)
        elif not only_turns:
            choices.see(game, *taken)
        game.step(taken.action)
        if fought and (game.over or not game.in_combat or game.combat is not combat):
            review.fights.append(judge_fight(opening, fought, not only_turns))
            fought = []
        if game.run.floor != floor:
            choices.leave_floor()
    if fought:
        review.fights.append(judge_fight(opening, fought, not only_turns))
    review.choices, review.unjudged = choices.choices, dict(choices.unjudged)
    return review
