import pytest

from spire_mcp.engine.powers.common import Thorns, Weak
from tests.engine.fights import powers
from tests.engine.monsters.arena import Arena


def test_a_byrd_takes_half_damage_until_it_is_knocked_down():
    fight = Arena("3 Byrds", *["Strike_R"] * 4)
    assert fight.play(*["Strike_R"] * 4).dealt == 3 + 3 + 3 + 6
    assert fight.moves(3) == ["Stunned", "Butt", "Fly"]
    assert powers(fight.enemy) == {"Flight": 3}


def test_flight_recovers_each_round():
    fight = Arena("3 Byrds", "Twin Strike")
    assert powers(fight.play("Twin Strike").enemy)["Flight"] == 1
    assert powers(fight.end_turn().enemy)["Flight"] == 3


def test_a_byrd_killed_in_its_attack_still_rolls_like_a_flying_one():
    def draws(seed, thorns):
        fight = Arena("3 Byrds", seed=seed)
        fight.enemy.intend("Peck")
        fight.enemy.hp = 1
        fight.player.gain(Thorns, thorns)
        return fight.end_turn().game.rng.ai.counter

    assert all(draws(seed, 1) == draws(seed, 0) for seed in range(20))


def test_a_hex_punishes_all_but_attacks():
    fight = Arena("Chosen", draw=["Defend_R", "Strike_R"], ascension=17).end_turn()
    assert fight.play("Strike_R", "Defend_R").draw == ["Dazed"]


def test_the_parasite_drains_only_what_passes_block():
    fight = Arena("Shell Parasite")
    fight.enemy.hp, fight.player.block = 30, 4
    assert (fight.force("Suck"), fight.enemy.hp) == (6, 36)


def test_the_parasite_is_stunned_when_its_armor_is_gone():
    fight = Arena("Shell Parasite")
    fight.enemy.block = 0
    for _ in range(14):
        fight.hit(fight.enemy, 1)
    stunned, after = fight.moves(2)
    assert stunned == "Stunned"
    assert after != "Fell"


def test_the_sphere_keeps_its_block_and_gains_it_before_it_attacks():
    fight = Arena("Spheric Guardian")
    assert fight.end_turn().enemy.block == 65
    fight.enemy.block = 0
    fight.player.gain(Thorns, 3)
    fight.force("Harden")
    assert (fight.enemy.block, fight.dealt) == (12, 0)


def test_the_mystic_heals_for_the_wounds_of_both_together():
    fight = Arena("Centurion and Healer")
    knight, mystic = fight.enemies
    fight.hit(knight, 8).hit(mystic, 8).end_turn()
    assert fight.moves(1, mystic) == ["Heal"]
    assert (knight.hp, mystic.hp) == (knight.max_hp, mystic.max_hp)


def test_the_centurion_protects_the_mystic_and_avenges_it():
    fight = Arena("Centurion and Healer")
    fight.force("Protect")
    assert fight.enemies[1].block == 15
    assert set(fight.kill(fight.enemies[1]).end_turn().moves(9)) == {"Slash", "Fury"}


def test_malleable_grows_within_a_turn():
    fight = Arena("Snake Plant", "Twin Strike").play("Twin Strike")
    assert (fight.enemy.block, powers(fight.enemy)) == (3 + 4, {"Malleable": 5})
    assert powers(fight.end_turn().enemy) == {"Malleable": 3}


def test_the_snecko_confuses():
    assert powers(Arena("Snecko").end_turn().player) == {"Confusion": -1}


@pytest.mark.parametrize(("ascension", "slashes"), [(0, 1), (17, 2)])
def test_the_bandit_leader_repeats_itself_at_ascension_17(ascension, slashes):
    fight = Arena("Masked Bandits", ascension=ascension)
    expected = ["Mock", "Agonizing Slash", *["Cross Slash"] * slashes, "Agonizing Slash"]
    assert fight.moves(len(expected), fight.enemies[1]) == expected


@pytest.mark.parametrize(("ascension", "hits"), [(0, 4), (18, 5)])
def test_the_book_counts_its_single_stabs_from_ascension_18(ascension, hits):
    book = Arena("Book of Stabbing", ascension=ascension).enemy
    book.history = ()
    for move in ("Multi-Stab", "Multi-Stab", "Single Stab", "Multi-Stab"):
        book.intend(move)
    assert book.move.hits == hits


def test_each_stab_that_hurts_leaves_a_wound():
    fight = Arena("Book of Stabbing")
    fight.enemy.set_move("Multi-Stab", {"hits": 3})
    fight.player.block = 7
    assert fight.end_turn().all_cards == ["Wound"] * 2


def test_the_leader_fills_empty_spots_and_its_helpers_flee():
    fight = Arena("Gremlin Leader")
    left, right, leader = fight.enemies
    fight.kill(right).force("Rally", leader)
    far_left, _, newcomer, *rest = fight.combat.monsters
    assert rest == [right, leader]
    assert all("Minion" in powers(helper) for helper in (far_left, left, newcomer))
    assert fight.kill(leader).combat.won
    assert (left.escaped, right.slain, leader.slain) == (True, False, True)


def test_encouragement_gives_block_to_the_helpers_only():
    fight = Arena("Gremlin Leader", seed=3)
    fight.force("Encourage", fight.enemies[2])
    assert [powers(each)["Strength"] for each in fight.enemies] == [3, 3, 3]
    assert [each.block for each in fight.enemies] == [6, 6, 0]


@pytest.mark.parametrize(("ascension", "rest"), [(0, "Stunned"), (19, "Boost")])
def test_the_automaton_starts_over_after_its_beam(ascension, rest):
    moves = Arena("Automaton", ascension=ascension).moves(9)
    assert moves == ["Spawn", *["Flail", "Boost"] * 2, "Great Beam", rest, "Flail", "Boost"]


def test_an_orb_holds_the_rarest_card_until_it_dies():
    fight = Arena("Automaton").end_turn()
    assert fight.line_up == ["BronzeOrb", "BronzeAutomaton", "BronzeOrb"]
    orb, _, other = fight.combat.monsters
    fight.piles.draw_pile += fight.cards(["Strike_R", "Offering", "Anger"])
    fight.kill(other).force("Stasis", orb)
    assert fight.all_cards == ["Anger", "Strike_R"]
    assert fight.kill(orb).hand[-1] == "Offering"


def test_the_champ_sheds_debuffs_below_half_hp_and_then_executes():
    fight = Arena("Champ")
    assert fight.moves(4)[3] == "Taunt"
    fight.hit(fight.enemy, 211, "hp_loss").enemy.suffer(Weak, 9, fight.player)
    moves = fight.moves(6)
    assert (moves[1], moves[2], moves[5]) == ("Outrage", "Execute", "Execute")
    assert "Weakened" not in powers(fight.enemy)


@pytest.mark.parametrize(("ascension", "turns"), [(0, 3), (19, 5)])
def test_the_collector_debuffs_on_its_fourth_turn(ascension, turns):
    fight = Arena("Collector", ascension=ascension).end_turn(4)
    assert powers(fight.player) == {"Vulnerable": turns, "Frail": turns, "Weakened": turns}


def test_the_collector_replaces_dead_torches_which_die_with_it():
    fight = Arena("Collector", relics=["Philosopher's Stone"]).end_turn()
    fight.kill(fight.combat.monsters[1]).force("Revive")
    assert fight.line_up == ["TorchHead", "TorchHead", "(TorchHead)", "TheCollector"]
    assert powers(fight.combat.monsters[1]) == {"Strength": 1, "Minion": -1}
    assert fight.kill(fight.enemy).combat.won
