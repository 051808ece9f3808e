import pytest

from spire_mcp.engine.powers.common import Strength, Thorns, Vulnerable
from tests.engine.fights import ids, powers
from tests.engine.monsters.arena import Arena


def test_a_darkling_rises_unless_all_are_down():
    fight = Arena("3 Darklings")
    first, second, third = fight.enemies
    fight.kill(first)
    assert (first.half_dead, first.slain, fight.combat.targets()) == (True, False, [1, 2])
    assert fight.moves(2) == ["Regrow", "Reincarnate"]
    assert (first.hp, powers(first)) == (first.max_hp // 2, {"Life Link": -1})
    assert not fight.kill(first, second).combat.won
    assert fight.kill(third).combat.won
    assert third.slain


def test_a_darkling_felled_in_its_own_attack_waits_the_full_time():
    fight = Arena("3 Darklings")
    fight.enemy.hp = 1
    fight.player.gain(Thorns, 1)
    fight.force("Nip")
    assert fight.moves(2) == ["Regrow", "Reincarnate"]


def test_an_orb_walker_burns_and_grows():
    fight = Arena("Orb Walker")
    assert (fight.force("Laser"), fight.force("Laser")) == (10, 13 + 2 * 2)
    assert fight.all_cards == ["Burn"] * 4


def lone_shape(id):
    fights = (Arena("4 Shapes", seed=seed) for seed in range(20))
    fight = next(fight for fight in fights if fight.enemy.id == id)
    return fight.kill(*fight.enemies[1:])


def test_an_exploder_goes_off_even_as_the_last_enemy():
    fight = lone_shape("Exploder")
    assert [fight.round_damage() for _ in range(3)] == [9, 9, 30]
    assert fight.combat.won


def test_a_spiker_stops_at_six_buffs():
    assert powers(lone_shape("Spiker").end_turn(20).enemy) == {"Thorns": 3 + 6 * 2}


def test_the_transient_is_softened_by_damage_and_fades():
    fight = Arena("Transient")
    fight.hit(fight.enemy, 25)
    assert [fight.round_damage() for _ in range(5)] == [5, 40, 50, 60, 70]
    assert fight.combat.won


def test_the_maw_bites_more_often_as_the_fight_goes_on():
    fight = Arena("Maw")
    bites = {}
    for turn in range(1, 15):
        if fight.enemy.move.name == "Nom":
            bites[turn] = fight.enemy.move.hits
        fight.end_turn()
    assert len(bites) > 1
    assert bites == {turn: (turn + 1) // 2 for turn in bites}


def test_constriction_hurts_each_turn():
    fight = Arena("Spire Growth", ascension=17).end_turn()
    assert fight.force("Quick Tackle") == 12 + 18


def test_the_mass_changes_its_mind_when_hurt_and_implants_once():
    fight = Arena("Writhing Mass")
    before = fight.enemy.move
    assert fight.hit(fight.enemy, 1).enemy.move != before
    fight.force("Implant")
    assert ids(fight.end_turn(40).game.deck) == ["Parasite"]


def test_a_pack_of_jaw_worms_starts_buffed():
    worms = Arena("Jaw Worm Horde").enemies
    assert [(worm.block, powers(worm)) for worm in worms] == [(6, {"Strength": 3})] * 3


@pytest.mark.parametrize(("ascension", "wait", "first"), [(0, 4, 30), (18, 3, 40)])
def test_the_giant_head_counts_down_and_then_escalates(ascension, wait, first):
    fight = Arena("Giant Head", ascension=ascension)
    assert "It Is Time" not in fight.moves(wait)
    raises = [fight.round_damage() - first for _ in range(8)]
    assert raises == [0, 5, 10, 15, 20, 25, 30, 30]


def test_each_card_slows_the_giant_head_for_the_turn():
    fight = Arena("Giant Head", "Defend_R", "Defend_R", "Bludgeon")
    assert fight.play("Defend_R", "Defend_R", "Bludgeon").dealt == 38
    assert powers(fight.end_turn().enemy) == {"Slow": 0}


def test_nemesis_is_intangible_on_even_turns():
    fight = Arena("Nemesis")
    dealt = [fight.hit(fight.enemy, 10).end_turn().dealt for _ in range(4)]
    assert dealt == [10, 11, 21, 22]


def test_the_reptomancer_has_four_daggers_at_most():
    fight = Arena("Reptomancer", ascension=18)
    left, master, right = fight.enemies
    fight.end_turn()
    assert [fight.combat.monsters.index(each) for each in (left, master, right)] == [1, 2, 4]
    # The left dagger blows up before the summons, and the right one after it.
    fight.force("Summon", master)
    assert fight.line_up == ["Dagger", "Dagger", "(Dagger)", "Reptomancer", "Dagger", "(Dagger)"]
    assert fight.kill(master).combat.won


def test_the_awakened_one_has_two_lives_and_is_curious_in_the_first():
    fight = Arena("Awakened One", "Inflame", draw=["Inflame"], ascension=19)
    *cultists, boss = fight.enemies
    boss.suffer(Vulnerable, 5, fight.player)
    assert not fight.play("Inflame").kill(boss).enemies[2].slain
    assert fight.moves(1, boss) == ["Rebirth"]
    assert (boss.hp, boss.move.name) == (320, "Dark Echo")
    assert powers(fight.play("Inflame").enemies[2]) == {"Regenerate": 15, "Strength": 2 + 2}
    assert fight.kill(boss).combat.won
    assert all(cultist.escaped for cultist in cultists)


def test_the_twelfth_card_ends_the_turn():
    fight = Arena("Time Eater", *["Flex"] * 6)
    fight.play(*["Flex"] * 6).piles.hand += fight.cards(["Flex"] * 6)
    assert fight.play(*["Flex"] * 5).combat.turn == 1
    assert fight.play("Flex").combat.turn == 2
    assert powers(fight.enemy) == {"Time Warp": 0, "Strength": 2}


def test_a_head_slam_costs_a_card_on_two_turns():
    fight = Arena("Time Eater", draw=["Wound"] * 20)
    drawn = []
    for move in ("Head Slam", "Reverberate", "Reverberate"):
        fight.force(move)
        drawn.append(len(fight.hand))
    assert drawn == [4, 4, 5]


def test_the_time_eater_recovers_once():
    fight = Arena("Time Eater")
    assert fight.hit(fight.enemy, 400, "hp_loss").moves(2)[1] == "Haste"
    assert fight.enemy.hp == 228
    assert "Haste" not in fight.hit(fight.enemy, 200, "hp_loss").moves(6)


def test_donu_and_deca_help_each_other():
    fight = Arena("Donu and Deca", ascension=19).end_turn(2)
    buffs = {"Artifact": 3, "Strength": 3, "Plated Armor": 3}
    assert [(each.block, powers(each)) for each in fight.enemies] == [(16 + 3, buffs)] * 2


def test_the_guard_behind_hits_harder_until_one_dies():
    fight = Arena("Shield and Spear", "Strike_R")
    shield, spear = fight.enemies
    assert (shield.damage(12), spear.damage(10)) == (18, 10)
    fight.play("Strike_R", target=0)
    assert (shield.damage(12), spear.damage(10)) == (12, 15)
    fight.kill(shield)
    assert (spear.damage(10), powers(fight.player)) == (10, {})


@pytest.mark.parametrize(("ascension", "block"), [(0, 51), (18, 99)])
def test_the_shield_blocks_as_it_smashes(ascension, block):
    fight = Arena("Shield and Spear", ascension=ascension)
    fight.force("Smash")
    assert fight.enemy.block == block


def test_the_shield_may_take_focus_from_a_player_with_orb_slots():
    def taken(character, seed):
        fight = Arena("Shield and Spear", character=character, seed=seed)
        fight.force("Shove")
        return set(powers(fight.player)) - {"Surrounded"}

    assert set().union(*(taken("defect", seed) for seed in range(9))) == {"Focus", "Strength"}
    assert set().union(*(taken("ironclad", seed) for seed in range(9))) == {"Strength"}


@pytest.mark.parametrize(("ascension", "burns"), [(0, 0), (18, 2)])
def test_the_spear_burns_the_next_hand_at_ascension_18(ascension, burns):
    fight = Arena("Shield and Spear", draw=["Wound"] * 9, ascension=ascension).end_turn()
    assert (fight.hand.count("Burn"), fight.all_cards.count("Burn")) == (burns, 2)


def test_the_heart_caps_its_damage_each_turn():
    fight = Arena("The Heart", ascension=19)
    assert fight.hit(fight.enemy, 150).hit(fight.enemy, 150).dealt == 200
    assert fight.end_turn().hit(fight.enemy, 500, "hp_loss").dealt == 400


def test_the_heart_beats_after_each_card_even_the_one_that_kills_it():
    fight = Arena("The Heart", "Flex", "Strike_R")
    fight.enemy.hp = 1
    assert (fight.play("Flex", "Strike_R").taken, fight.combat.won) == (2, True)


def test_the_hearts_buffs_escalate_and_undo_lost_strength():
    fight = Arena("The Heart")
    fight.enemy.gain(Strength, -9)
    assert fight.end_turn().all_cards == ["Burn", "Dazed", "Slimed", "Void", "Wound"]
    strengths = [powers(fight.end_turn(3).enemy)["Strength"] for _ in range(5)]
    assert strengths == [2, 4, 6, 18, 70]
    assert (
        powers(fight.enemy).items()
        >= {"Artifact": 2, "BeatOfDeath": 2, "Painful Stabs": -1}.items()
    )
