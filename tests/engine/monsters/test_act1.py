import pytest

from spire_mcp.engine.powers.common import Thorns
from tests.engine.fights import powers
from tests.engine.monsters.arena import Arena


@pytest.mark.parametrize(("ascension", "ritual"), [(0, 3), (2, 4), (17, 5)])
def test_a_cultist_grows_from_its_second_attack(ascension, ritual):
    fight = Arena("Cultist", ascension=ascension)
    assert [fight.round_damage() for _ in range(4)] == [0, 6, 6 + ritual, 6 + 2 * ritual]


def test_a_louse_curls_up_once_and_only_after_the_whole_attack():
    fight = Arena("2 Louse", "Twin Strike", "Strike_R", ascension=20)
    curl = powers(fight.enemy)["Curl Up"]
    fight.play("Twin Strike")
    assert (fight.dealt, fight.enemy.block) == (10, curl)
    assert fight.play("Strike_R").enemy.block == curl - 6


def test_a_louse_keeps_the_bite_that_it_rolled():
    fights = [Arena("2 Louse", seed=seed) for seed in range(30)]
    assert {fight.enemy.rolled_damage for fight in fights} == {5, 6, 7}
    fight = fights[0].kill(fights[0].enemies[1])
    assert fight.force("Bite") == fight.force("Bite") == fight.enemy.rolled_damage


def test_a_fungus_leaves_spores():
    fight = Arena("2 Fungi Beasts")
    assert powers(fight.kill(fight.enemy).player) == {"Vulnerable": 2}


def test_a_thief_gives_back_its_loot_only_if_killed():
    fight = Arena("Looter").end_turn(2)
    assert fight.game.gold == 99 - 30
    assert fight.kill(fight.enemy).combat.stolen_gold == 30

    fight = Arena("Looter")
    fight.game.gold = 20
    while fight.game.in_combat:
        fight.end_turn()
    assert (fight.enemy.escaped, fight.game.gold, fight.combat.stolen_gold) == (True, 0, 0)


def test_a_net_stops_attacks_for_one_turn():
    fight = Arena("Red Slaver", draw=["Strike_R", "Defend_R"])
    fight.force("Entangle")
    assert (fight.can_play("Strike_R"), fight.can_play("Defend_R")) == (False, True)
    assert fight.end_turn().can_play("Strike_R")


def gang_with(id, **options):
    for seed in range(50):
        fight = Arena("Gremlin Gang", seed=seed, **options)
        for gremlin in fight.enemies:
            if gremlin.id == id:
                return fight, gremlin
    raise AssertionError(id)


def test_a_mad_gremlin_is_angered_only_by_attacks_that_hurt():
    fight, gremlin = gang_with("GremlinWarrior")
    gremlin.block = 3
    fight.hit(gremlin, 3).hit(gremlin, 1, "thorns").hit(gremlin, 1)
    assert powers(gremlin) == {"Angry": 1, "Strength": 1}


def test_a_shield_gremlin_shields_others_until_it_is_alone():
    fight, gremlin = gang_with("GremlinTsundere")
    fight.end_turn()
    assert sorted(ally.block for ally in gremlin.allies) == [0, 0, 7]
    fight.kill(*gremlin.allies).end_turn()
    assert (gremlin.block, gremlin.move.name) == (7, "Shield Bash")


@pytest.mark.parametrize(("ascension", "turns"), [(0, [3, 7]), (17, [3, 4, 5, 6, 7, 8])])
def test_the_wizard_charges_its_blast(ascension, turns):
    fight, wizard = gang_with("GremlinWizard", ascension=ascension)
    moves = fight.moves(8, wizard)
    assert [turn for turn, move in enumerate(moves, 1) if move == "Ultimate Blast"] == turns


def test_skills_enrage_the_nob_wherever_it_stands():
    fight = Arena("Colosseum Nobs", draw=["Defend_R", "Strike_R"]).end_turn()
    assert powers(fight.play("Defend_R", "Strike_R").enemies[1]) == {"Anger": 2, "Strength": 2}


def test_the_nob_keeps_a_rhythm_at_ascension_18():
    moves = Arena("Gremlin Nob", ascension=18).moves(7)
    assert moves == ["Bellow", *["Skull Bash", "Rush", "Rush"] * 2]


def test_lagavulin_wakes_by_itself_and_drops_its_shell():
    fight = Arena("Lagavulin")
    assert fight.moves(7) == ["Sleep"] * 3 + ["Attack", "Attack", "Siphon Soul", "Attack"]
    assert (powers(fight.enemy), fight.enemy.block) == ({}, 0)
    assert powers(fight.player) == {"Dexterity": -1, "Strength": -1}


def test_lagavulin_wakes_only_when_it_loses_hp():
    fight = Arena("Lagavulin")
    assert fight.hit(fight.enemy, 8).enemy.move.name == "Sleep"
    assert fight.hit(fight.enemy, 1).moves(2) == ["Stunned", "Attack"]


def test_the_lagavulin_of_the_event_is_awake():
    fight = Arena("Lagavulin Event")
    assert (fight.enemy.block, fight.moves(2)) == (0, ["Siphon Soul", "Attack"])


def test_sentries_fire_out_of_step():
    fight = Arena("3 Sentries")
    assert [fight.round_damage() for _ in range(2)] == [9, 18]
    assert fight.all_cards == ["Dazed"] * 6


def test_slimes_line_up_as_in_the_real_game():
    fight = Arena("Slime Boss")
    assert fight.hit(fight.enemy, 69).enemy.move.name == "Goop Spray"
    spike, _, acid = fight.hit(fight.enemy, 1).end_turn().combat.monsters
    assert (spike.hp, spike.max_hp, acid.hp) == (70, 70, 70)
    fight.hit(spike, 40).hit(acid, 50).end_turn()
    assert fight.line_up == [
        "SpikeSlime_M", "(SpikeSlime_L)", "SpikeSlime_M",
        "AcidSlime_M", "(SlimeBoss)", "(AcidSlime_L)", "AcidSlime_M",
    ]  # fmt: skip
    assert [slime.hp for slime in fight.combat.enemies()] == [30, 30, 20, 20]
    assert fight.taken == 0


def test_dividing_is_no_death_to_a_relic():
    fight = Arena("Large Slime", relics=["Gremlin Horn"], draw=["Wound"] * 9)
    assert len(fight.hit(fight.enemy, 40).end_turn().hand) == 5


def test_a_slime_halved_during_its_own_attack_still_divides():
    fight = Arena("Large Slime")
    fight.player.gain(Thorns, 40)
    fight.force(next(iter(fight.enemy.facts.moves)))
    assert fight.enemy.move.name == "Split"


def test_the_guardian_closes_up_and_is_harder_to_close_again():
    fight = Arena("The Guardian", draw=["Strike_R"])
    assert powers(fight.hit(fight.enemy, 29).enemy) == {"Mode Shift": 1}
    assert fight.hit(fight.enemy, 1).enemy.block == 20
    assert fight.moves(1) == ["Defensive Mode"]
    assert fight.play("Strike_R").taken == 3
    assert fight.moves(4) == ["Roll Attack", "Twin Slam", "Spin", "Charging Up"]
    assert powers(fight.enemy) == {"Mode Shift": 40}


def test_hexaghost_measures_the_player_once():
    fight = Arena("Hexaghost")
    fight.player.hp = 72
    fight.end_turn().player.hp = 500
    assert fight.round_damage() == 7 * 6


def test_hexaghost_upgrades_all_burns_with_its_inferno():
    fight = Arena("Hexaghost").end_turn(8)
    assert fight.all_cards == ["Burn"] * 3
    assert fight.end_turn(2).all_cards == ["Burn+"] * 7
