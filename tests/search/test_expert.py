"""The expert is honest and repeatable, finishes runs, and makes plainly right choices."""

import random
from collections import Counter

import pytest

from scaffolding.soak import snapshot
from spire_mcp import engine, search
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.run import fights
from spire_mcp.engine.run.rewards import CardReward
from spire_mcp.search.fight.effects import card_effects
from spire_mcp.search.fight.powers import POWERS
from spire_mcp.search.run import trials
from spire_mcp.search.run.loadout import Loadout
from spire_mcp.search.run.strength import Strength, acts_ahead
from spire_mcp.search.training.fit import fit, play_drafts
from tests.engine.run.play import enter, meet, new_game

SMALL = 0.3  # The least budget at which decks are still tried in fights.


def test_the_choice_is_the_same_on_a_resampled_copy_in_every_kind_of_decision():
    compared = Counter()
    extras = ("Runic Dome", "Gambling Chip", "Toolbox", "Melange")
    for seed, (character, relic) in enumerate(zip(STANDARD.characters, extras, strict=True)):
        game, luck = engine.start(character, 0, seed), random.Random(seed)
        game.player.gain_max_hp(60)
        game.obtain_relic(relic)
        while game.run.floor < 19 and not game.over:
            kind = (game.screen.type, game.in_combat)
            if len(game.legal_actions()) > 1 and luck.random() * compared[kind] < 5:
                action = search.best_action(game, SMALL)
                trials._recent_losses(STANDARD).cache_clear()
                assert search.best_action(game.resampled(seed + 1), SMALL) == action
                assert action in game.legal_actions()
                compared[kind] += 1
            if game.in_combat:
                game.player.hp = 100
                game.combat.monsters[-1].hp = min(game.combat.monsters[-1].hp, 25)
            game.step(luck.choice(game.legal_actions()))
    screens = {"NONE", "HAND_SELECT", "GRID", "CARD_REWARD", "COMBAT_REWARD", "MAP", "EVENT"}
    assert {screen for screen, _ in compared} >= screens | {"REST", "SHOP_SCREEN", "BOSS_REWARD"}


def test_it_gets_through_every_event_with_the_same_choices_on_copies():
    for seed, event in enumerate(sorted(set(STANDARD.events) - {"Neow Event", "Spire Heart"})):
        game = new_game("Anchor", cards=["Carnage"], seed=seed, gold=200)
        meet(game, event)
        for _ in range(40):
            if game.screen.type == "MAP" or game.in_combat:
                break
            action = search.best_action(game, 0.05)
            assert search.best_action(game.resampled(5), 0.05) == action
            game.step(action)
        else:
            pytest.fail(f"it does not leave {event}")


@pytest.mark.parametrize("character", STANDARD.characters)
def test_it_beats_the_first_boss_and_leaves_the_game_untouched(character):
    game = engine.start(character, 0, 11)
    while game.run.act == 1:
        before = snapshot(game) if game.run.floor == 1 else None
        action = search.best_action(game, 0.1)
        assert before is None or snapshot(game) == before
        game.step(action)
        assert not game.over


def fight(encounter, hand, *, hp=None, enemy_hp=None, potion=None, ruleset=STANDARD):
    game = engine.start("ironclad", 0, 1, ruleset=ruleset)
    fights.start(game, encounter, "normal", None)
    game.settle()
    game.combat.piles.hand[:] = map(game.new_card, hand)
    game.player.hp, game.potions[0] = hp or game.player.hp, potion
    game.combat.monsters[0].hp = enemy_hp or game.combat.monsters[0].hp
    return game


def play_turn(game):
    while game.in_combat and not game.over and game.combat.turn == 1:
        game.step(search.best_action(game))
    return [card.id for card in game.combat.played]


def test_it_finds_a_kill_that_needs_the_right_order():
    game = fight("Jaw Worm", ["Defend_R", "Strike_R", "Bash", "Defend_R"], enemy_hp=17)
    assert play_turn(game) == ["Bash", "Strike_R"] and not game.in_combat


def test_it_keeps_a_potion_unless_its_life_depends_on_it():
    safe = fight("Jaw Worm", ["Strike_R", "Defend_R", "Defend_R"], potion="Block Potion")
    play_turn(safe)
    assert safe.potions[0] == "Block Potion"
    dying = fight("Jaw Worm", ["Strike_R"], hp=5, potion="Block Potion")
    play_turn(dying)
    assert not dying.over


def test_it_plays_by_the_rules_that_the_game_has():
    ruleset = STANDARD.changed({("cards", "Strike_R", "damage"): 50})
    game = fight("Jaw Worm", ["Defend_R", "Bash", "Strike_R"], ruleset=ruleset)
    assert play_turn(game) == ["Strike_R"]


def test_it_picks_cards_by_the_rules_that_the_game_has():
    def pick(ruleset):
        game = engine.start("ironclad", 0, 1, ruleset=ruleset)
        offer = CardReward(game, [game.new_card(id) for id in ("Immolate", "Wild Strike")])
        offer.open()
        return offer.choices()[search.best_action(game).index]

    changes = {("cards", "Immolate", "damage"): 3, ("cards", "Wild Strike", "damage"): 30}
    assert (pick(STANDARD), pick(STANDARD.changed(changes))) == ("Immolate", "Wild Strike")


def test_it_rests_when_hurt_and_upgrades_when_whole():
    for hp, wanted in ((20, "rest"), (80, "smith")):
        game = new_game(hp=hp)
        site = enter(game, "R")
        game.run.y, game.run.x = 14, game.run.map.rows[14][0].x
        assert site.choices()[search.best_action(game).index] == wanted


def test_it_plays_the_last_act():
    game = new_game(act=4, cards=["Immolate", "Impervious"])
    while not game.over:
        game.step(search.best_action(game, 0.05))
    assert game.run.floor >= 3


def test_bad_calls_say_what_is_wrong():
    game = new_game()
    for budget in (0, -1, float("nan"), float("inf")):
        with pytest.raises(ValueError, match="budget must be"):
            search.best_action(game, budget)
    game.end(victory=False)
    with pytest.raises(ValueError, match="run is over"):
        search.best_action(game)


def test_effects_are_measured_for_every_card():
    effects = card_effects(STANDARD)
    measured = {id: effects[id, 0, "Neutral"] for id in STANDARD.cards}
    assert (measured["Twin Strike"].damage, measured["Twin Strike"].hits) == (10, 2)
    assert measured["Bash"].inflicts == (("Vulnerable", 2),)
    assert measured["Cleave"].splash and not measured["Rip and Tear"].splash
    assert effects["Strike_P", 0, "Wrath"].damage == 12
    lasting = {
        power
        for id, effect in measured.items()
        if STANDARD.cards[id].type == "POWER"
        for power, _ in effect.gains
    }
    assert lasting <= POWERS.keys()


def test_training_finds_a_rule_that_is_planted_in_its_results():
    def attacks(loadout):
        return sum(STANDARD.cards[card.id].type == "ATTACK" for card in loadout.cards)

    results = play_drafts("ironclad", range(3), None)
    assert len({result.points for result in results}) > 20
    planted = [r._replace(points=500 * attacks(r.loadout) / len(r.loadout.cards)) for r in results]
    strength, game = Strength(STANDARD, fit(planted * 20)), new_game()
    decks = (Loadout.of(game).adding(game.new_card(id)) for id in ("Strike_R", "Defend_R"))
    attack, skill = (strength.points(deck, acts_ahead(1, 0, 0)) for deck in decks)
    assert attack > skill + 5
