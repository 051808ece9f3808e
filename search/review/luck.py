"""What a fight would cost the expert, and how much the player's luck changed its cost."""

from statistics import fmean

from spire_mcp.engine import Game
from spire_mcp.search.fight.playouts import fight_only
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.fight.value import lasting_worth, position_value
from spire_mcp.search.review.plans import Plan, follow, is_on, play_as_expert, play_until

EXPERT_FIGHTS = 4
EXPERT_BUDGET = 0.4
SAMPLES_BEFORE, SAMPLES_AFTER = 8, 2
_MOST_PLANS = 400  # in one fight, so that one that neither side can win comes to an end


def expected_loss(start: Game, seed: int) -> float:
    """The mean HP that the expert loses from here, over a few futures."""
    seen, losses = fight_only(start), []
    for sample in range(seed, seed + EXPERT_FIGHTS):
        fight = seen.resampled(sample)
        for _ in range(_MOST_PLANS):
            if not is_on(fight):
                break
            play_as_expert(fight, fight_only(fight), EXPERT_BUDGET)
        losses.append(start.player.hp - max(0, fight.player.hp))
    return fmean(losses)


def luck_of(before: Game, rates: Rates, plan: Plan, after: Game, seed: int) -> float:
    """The HP to be expected once the plan has met its real luck, less that expected beforehand.

    Both are the same estimate, so the mean is zero however poor that is. This is AIVAT's term for
    chance. `before` comes from `fight_only`, and `after` is the real fight.
    """
    turn = before.combat.turn + 2
    seen = fight_only(after)
    hoped = [_final_hp(before, rates, plan, turn, seed + n) for n in range(SAMPLES_BEFORE)]
    seed, nothing = seed + SAMPLES_BEFORE, Plan((), True)
    got = [_final_hp(seen, rates, nothing, turn, seed + n) for n in range(SAMPLES_AFTER)]
    return fmean(got) - fmean(hoped)


def _final_hp(fight: Game, rates: Rates, plan: Plan, turn: int, sample: int) -> float:
    fight = fight.resampled(sample)
    follow(fight, plan)
    play_until(fight, rates, turn)
    if not is_on(fight):
        return max(0, fight.player.hp)
    return max(0, position_value(fight, rates) - lasting_worth(fight))
