"""The judge names plain mistakes, passes sound play, and knows only what the player could."""

import random
from statistics import fmean, stdev

import pytest

from spire_mcp import engine, search
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine import Cancel, Choose, End, Play, Proceed, UsePotion
from spire_mcp.engine.run import fights
from spire_mcp.engine.run.rewards import CardReward
from spire_mcp.scoring.metrics.regret import accuracies
from spire_mcp.search.fight.playouts import fight_only
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.review.choices import ChoiceJudge
from spire_mcp.search.review.fights import Taken, judge_fight
from spire_mcp.search.review.luck import luck_of
from spire_mcp.search.review.plans import plan_of
from spire_mcp.search.review.runs import judge_run
from tests.engine.run.play import enter, new_game


def fight(encounter, hand=None, *, hp=None, enemy_hp=None, potion=None, seed=1):
    game = engine.start("ironclad", 0, seed)
    fights.start(game, encounter, "normal", None)
    game.settle()
    if hand:
        game.combat.piles.hand[:] = map(game.new_card, hand)
    game.player.hp, game.potions[0] = hp or game.player.hp, potion
    game.combat.monsters[0].hp = enemy_hp or game.combat.monsters[0].hp
    return game


def taken(actions):
    return [Taken(action, entry) for entry, action in enumerate(actions)]


def turns(game, *actions):
    return judge_fight(game, taken(actions), with_luck=False).turns


STRIKE, DEFEND, HIT = "Strike_R", "Defend_R", Play(0, 0)
SLIPS = {
    "missed kill": ([STRIKE, "Bash", DEFEND], {"enemy_hp": 17}, [HIT, HIT]),
    "needless death": ([STRIKE, STRIKE, "Impervious"], {"hp": 5}, [HIT, HIT]),
    "wasted potion": (["Impervious"], {"potion": "Block Potion"}, [UsePotion(0), Play(0)]),
    "turn ended early": ([DEFEND, DEFEND], {}, []),
    "needless damage": (["Entrench", "Impervious"], {}, [Play(0)]),
}


@pytest.mark.parametrize("kind", SLIPS)
def test_a_plain_slip_is_found_and_named(kind):
    hand, setting, actions = SLIPS[kind]
    [turn] = turns(fight("Jaw Worm", hand, **setting), *actions, End())
    assert turn.mistake.kind == kind and turn.regret == turn.mistake.regret >= 3


def test_regret_is_the_hp_that_was_given_away():
    game = fight("Jaw Worm", [DEFEND, DEFEND], hp=60)
    [turn] = turns(game, Play(0), End())
    assert turn.regret == pytest.approx(5, abs=1)
    assert [move.id for move in turn.mistake.better] == [DEFEND, DEFEND, ""]


def test_accuracy_weighs_regret_against_what_random_play_gives_away():
    def slip(hand, *actions):
        [turn] = turns(fight("Jaw Worm", hand, hp=60), *actions, End())
        [accuracy] = turn.accuracies
        return turn.regret, accuracy

    assert slip([DEFEND, DEFEND], Play(0), Play(0)) == (0, 100)
    assert slip([DEFEND, DEFEND])[1] == 0
    small = slip([STRIKE, "Wound"])
    large = slip(["Bludgeon", "Wound"])
    assert large[0] > small[0] + 1 > 1 and small[1] == large[1] == 0
    assert 0 < slip(["Impervious", STRIKE], Play(0))[1] < 100


def test_easy_decisions_do_not_dilute_a_bad_one_in_the_same_turn():
    def accuracy(hand, *actions):
        game = fight("Jaw Worm", hand, hp=60)
        judged = judge_fight(game, [Taken(action, 0) for action in actions], with_luck=False)
        return judged.turns[0].accuracies, accuracies(judged)

    assert accuracy([DEFEND, DEFEND], End())[1] == [0]
    decisions, padded = accuracy(["Finesse", DEFEND, DEFEND], Play(0), End())
    assert max(decisions) > 50 and padded == [0]


def test_a_turn_with_nothing_at_stake_has_no_accuracy():
    assert [turn.accuracies for turn in turns(fight("Jaw Worm", ["Wound"]), End())] == [()]


def test_the_best_line_in_another_order_has_no_regret():
    game = fight("Jaw Worm", [STRIKE, DEFEND, DEFEND])
    for actions in ([HIT, Play(0), Play(0)], [Play(2), HIT, Play(0)]):
        assert [turn.regret for turn in turns(game, *actions, End())] == [0]


def test_nothing_is_lost_by_any_play_when_death_is_certain():
    game = fight("Jaw Worm", [STRIKE, STRIKE], hp=1)
    assert [turn.regret for turn in turns(game, End())] == [0]


def test_a_turn_that_the_log_breaks_off_is_not_judged():
    judged = judge_fight(fight("Jaw Worm", [DEFEND, DEFEND]), taken([Play(0)]))
    assert (judged.turns, judged.lost, judged.luck) == ([], None, None)


@pytest.mark.parametrize("character", STANDARD.characters)
def test_a_verdict_is_the_same_whatever_was_hidden(character):
    dice, mistakes = random.Random(character), 0
    for seed, encounter in enumerate(("3 Louse", "Gremlin Nob", "Jaw Worm")):
        game = engine.start(character, 10, seed)
        pool = [id for id, card in STANDARD.cards.items() if card.color == game.deck[0].facts.color]
        game.deck += map(game.new_card, dice.sample(pool, 12))
        if seed == 2:
            game.obtain_relic("Runic Dome")
        fights.start(game, encounter, "normal", None)
        game.settle()
        while game.in_combat and not game.over and game.combat.turn <= 2:
            other, actions = game.copy(), []
            while not (plan := plan_of(fight_only(game), actions)):
                actions.append(dice.choice(other.legal_actions()))
                other.step(actions[-1])
            if not plan.is_open:
                verdict = turns(game, *plan.actions)
                assert verdict == turns(game.resampled(seed + 9), *plan.actions)
                mistakes += bool(verdict and verdict[0].mistake)
            game = other
    assert mistakes


def test_luck_averages_zero_and_follows_the_draw():
    start = fight("Gremlin Nob", [STRIKE], hp=40)
    start.combat.piles.draw_pile += map(start.new_card, ["Bludgeon"] * 2 + ["Wound"] * 4)
    seen = fight_only(start)
    plan, rates, by_draw = plan_of(seen, [End()]), Rates(seen), {True: [], False: []}
    for sample in range(60):
        after = seen.resampled(sample)
        after.step(End())
        drew = any(card.id == "Bludgeon" for card in after.combat.piles.hand)
        by_draw[drew].append(luck_of(seen, rates, plan, after, 100 * (sample + 1)))
    lucks = by_draw[True] + by_draw[False]
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5
    assert fmean(by_draw[True]) > fmean(by_draw[False])


def test_the_expert_loses_about_what_it_expects_and_an_idle_player_far_more():
    start = fight("Jaw Worm", hp=60)

    def judged(choose):
        game, actions = start.copy(), []
        while game.in_combat and not game.over:
            actions.append(choose(game))
            game.step(actions[-1])
        return judge_run(start, taken(actions)).fights[0]

    good, idle = judged(search.best_action), judged(lambda game: End())
    assert good.expected == idle.expected == pytest.approx(good.lost + good.luck, abs=6)
    assert idle.lost == 60 and not any(turn.mistake for turn in good.turns)


def choices(game, *actions):
    judge = ChoiceJudge()
    for entry, action in enumerate(actions):
        judge.see(game, action, entry)
        game.step(action)
    judge.leave_floor()
    return judge


@pytest.mark.parametrize(("action", "wrong"), [(Choose(0), False), (Cancel(), True)])
def test_skipping_a_far_better_card_is_a_mistake(action, wrong):
    game = new_game()
    CardReward(game, [game.new_card("Immolate", 1), game.new_card("Havoc")]).open()
    [choice] = choices(game, action).choices
    assert (choice.mistake and choice.mistake.better[0].id) == ("Immolate" if wrong else None)


def test_a_card_that_the_quick_policy_misplays_costs_no_more_than_a_dead_one():
    def regret(id):
        game = new_game(character="defect", cards=["Doom and Gloom", "Cold Snap"])
        CardReward(game, [game.new_card(id)]).open()
        [choice] = choices(game, Choose(0)).choices
        return choice.mistake.regret if choice.mistake else 0

    assert regret("Consume") <= regret("Wound") < 20


def test_smithing_before_the_boss_is_a_mistake_when_only_a_rest_would_do():
    game = new_game(cards=["Immolate", "Bludgeon", "Impervious", "Inflame"] * 2, hp=8)
    site = enter(game, "R")
    game.run.y, game.run.x = 14, game.run.map.rows[14][0].x
    judge = choices(game, Choose(site.choices().index("smith")), Choose(0), Proceed())
    [mistake] = (choice.mistake for choice in judge.choices if choice.kind == "rest before a boss")
    assert mistake.better[0].verb == "rest" and not judge.unjudged


def test_routes_and_other_rests_are_counted_but_not_judged():
    game = new_game(hp=20)
    assert choices(game.copy(), Choose(0)).unjudged == {"route": 1}
    enter(game, "R")
    assert choices(game, Choose(0)).unjudged == {"rest site": 1}
