"""Relics that answer plays, hits and other happenings in a fight."""

import pytest

from spire_mcp.bridge import commands
from spire_mcp.engine.powers.common import Artifact, Frail, Poison, Vulnerable, Weak
from tests.engine.fights import Fight, powers
from tests.engine.relics.holding import DEFEND, FILLER, STRIKE, holding, win


def test_nunchaku_and_ink_bottle_count_across_turns():
    fight = Fight([STRIKE] * 10, FILLER, relics=["Nunchaku", "InkBottle"], energy=10)
    assert (fight.play(*[STRIKE] * 9).player.energy, fight.hand) == (1, [STRIKE])
    assert (fight.play(STRIKE).player.energy, fight.hand) == (1, [DEFEND])


def test_pen_nib():
    fight = holding("Pen Nib", [STRIKE] * 10, energy=10)
    assert (fight.play(*[STRIKE] * 10).dealt, powers(fight.player)) == (66, {})


def test_three_attacks_in_a_turn():
    fight = Fight([STRIKE] * 2, [STRIKE] * 5, relics=["Kunai", "Shuriken", "Ornamental Fan"])
    fight.play(STRIKE, STRIKE).end_turn().play(STRIKE, STRIKE)
    assert (powers(fight.player), fight.player.block) == ({}, 0)
    fight.play(STRIKE)
    assert (powers(fight.player), fight.player.block) == ({"Dexterity": 1, "Strength": 1}, 4)


def test_letter_opener():
    assert holding("Letter Opener", [DEFEND] * 3).play(*[DEFEND] * 3).dealt == 5


def test_velvet_choker():
    fight = holding("Velvet Choker", [DEFEND] * 7, energy=9).play(*[DEFEND] * 6)
    assert fight.game.legal_actions() == [commands.End()]


def test_shuffles():
    fight = Fight(discard=[DEFEND] * 5, relics=["Sundial", "TheAbacus"])
    assert [fight.end_turn().player.energy for _ in "123"] == [3, 3, 5]
    assert fight.player.block == 6


def test_melange_and_golden_eye():
    fight = Fight(discard=FILLER, relics=["Melange", "GoldenEye"]).end_turn()
    assert len(fight.game.screen.cards) == 5


def test_playing_a_power():
    fight = Fight(["Inflame", "Bash"], relics=["Bird Faced Urn", "Mummified Hand"], hp=50)
    assert (fight.play("Inflame").player.hp, fight.card("Bash").cost_now) == (52, 0)


def test_duality():
    fight = holding("Yang", [STRIKE, DEFEND]).play(STRIKE, DEFEND)
    assert (fight.player.block, powers(fight.end_turn().player)) == (6, {})


def test_orange_pellets():
    fight = holding("OrangePellets", [STRIKE, DEFEND, "Inflame"])
    fight.player.gain(Weak, 3)
    assert "Weakened" in powers(fight.play(STRIKE, DEFEND).player)
    assert powers(fight.play("Inflame").player) == {"Strength": 2}


def test_necronomicon():
    fight = holding("Necronomicon", [STRIKE, "Carnage", "Carnage"], energy=5)
    assert fight.play(STRIKE, "Carnage", "Carnage").dealt == 66
    assert [card.id for card in fight.game.deck] == ["Necronomicurse"]


def test_blue_candle_and_medical_kit():
    assert not Fight(["Injury"]).can_play("Injury")
    fight = holding("Blue Candle", ["Injury", "Wound"]).play("Injury")
    assert (fight.exhaust, fight.taken, fight.can_play("Wound")) == (["Injury"], 1, False)
    fight = holding("Medical Kit", ["Wound"]).play("Wound")
    assert (fight.exhaust, fight.taken, fight.player.energy) == (["Wound"], 0, 3)


def test_chemical_x():
    assert holding("Chemical X", ["Whirlwind"]).play("Whirlwind").dealt == 25


def test_strange_spoon():
    fight = holding("Strange Spoon", ["Intimidate"] * 10).play(*["Intimidate"] * 10)
    assert 0 < len(fight.discard) == 10 - len(fight.exhaust) < 10


def test_unceasing_top():
    assert holding("Unceasing Top", [STRIKE], FILLER).play(STRIKE).hand == [DEFEND]


def test_exhausting():
    fight = Fight(["Intimidate"], relics=["Charon's Ashes", "Dead Branch"]).play("Intimidate")
    assert (fight.dealt, len(fight.hand)) == (3, 1)


def test_discarding():
    relics = ["Tingsha", "Tough Bandages", "HoveringKite"]
    fight = Fight(["Calculated Gamble", STRIKE, STRIKE], FILLER, relics=relics)
    fight.play("Calculated Gamble")
    assert (fight.dealt, fight.player.block, fight.player.energy) == (6, 6, 4)
    assert fight.end_turn().dealt == 6


def test_boot():
    fight = holding("Boot", [STRIKE])
    fight.enemy.block = 4
    assert fight.play(STRIKE).dealt == 5


def test_strike_dummy_and_wrist_blade():
    assert holding("StrikeDummy", [STRIKE, "Anger"]).play(STRIKE, "Anger").dealt == 9 + 6
    assert holding("WristBlade", [STRIKE, "Anger"]).play(STRIKE, "Anger").dealt == 6 + 10


def test_paper_phrog_and_champion_belt():
    fight = Fight(["Bash", STRIKE], relics=["Paper Frog", "Champion Belt"]).play("Bash", STRIKE)
    assert (fight.dealt, powers(fight.enemy)) == (8 + 10, {"Vulnerable": 2, "Weakened": 1})


def test_paper_krane_and_odd_mushroom():
    fight = holding("Paper Crane", incoming=10)
    fight.enemy.gain(Weak)
    assert fight.end_turn().taken == 6
    fight = holding("Odd Mushroom", incoming=8)
    fight.player.gain(Vulnerable)
    assert fight.end_turn().taken == 10


def test_snecko_skull():
    fight = holding("Snake Skull", potions=["Poison Potion"]).drink("Poison Potion", 0)
    assert powers(fight.enemy) == {"Poison": 7}


def test_hand_drill():
    fight = holding("HandDrill", [STRIKE])
    fight.enemy.block = 6
    assert powers(fight.play(STRIKE).enemy) == {"Vulnerable": 2}


def test_an_enemy_dying():
    fight = Fight(draw=FILLER, relics=["Gremlin Horn", "The Specimen"], enemies=2)
    fight.enemy.gain(Poison, 7)
    win(fight)
    assert (fight.player.energy, fight.hand) == (3, [DEFEND])
    assert powers(fight.enemies[1]) == {"Poison": 7}


def test_red_skull():
    fight = holding("Red Skull", hp=41, incoming=1, potions=["BloodPotion"])
    assert powers(fight.player) == {}
    assert powers(fight.end_turn().player) == {"Strength": 3}
    assert powers(fight.drink("BloodPotion").player) == {}


@pytest.mark.parametrize(
    ("relic", "healed"),
    [("Toy Ornithopter", 21), ("SacredBark", 32), ("Magic Flower", 24), ("Mark of the Bloom", 0)],
)
def test_healing(relic, healed):
    fight = holding(relic, hp=10, potions=["BloodPotion"]).drink("BloodPotion")
    assert fight.player.hp == 10 + healed


def test_lizard_tail_works_once():
    fight = holding("Lizard Tail", incoming=99)
    assert fight.end_turn().player.hp == 40
    assert fight.end_turn().game.over


def test_mark_of_the_bloom_stops_revival():
    fight = Fight(relics=["Mark of the Bloom", "Lizard Tail"], potions=["FairyPotion"], incoming=99)
    assert fight.end_turn().game.over


@pytest.mark.parametrize(("relic", "debuff"), [("Ginger", Weak), ("Turnip", Frail)])
def test_immunity_spares_artifact(relic, debuff):
    fight = holding(relic)
    fight.player.gain(Artifact)
    fight.player.suffer(debuff, 2, fight.enemy)
    assert powers(fight.end_turn().player) == {"Artifact": 1}


@pytest.mark.parametrize(("relic", "drawn"), [("Centennial Puzzle", 3), ("Runic Cube", 2)])
def test_drawing_on_hp_loss(relic, drawn):
    fight = holding(relic, ["Bloodletting"] * 2, FILLER).play("Bloodletting", "Bloodletting")
    assert len(fight.hand) == drawn


def test_self_forming_clay():
    assert holding("Self Forming Clay", incoming=5).end_turn().player.block == 3
