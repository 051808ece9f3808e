"""Orders of events that real games, or another simulator, have settled."""

from tests.engine.fights import Fight, powers


def test_second_hand_effects_of_the_discard_land_after_enemy_block_expires():
    fight = Fight(["Feel No Pain", "Juggernaut", "Dazed"]).play("Feel No Pain", "Juggernaut")
    fight.enemy.block = 10
    assert fight.end_turn().dealt == 5


def painful(card, draw):
    """The card is played, but Pain strikes first and the cube draws before its effect comes up."""
    return Fight([card, "Pain"], draw=draw, relics=["Runic Cube"]).play(card)


def test_cards_read_the_piles_when_their_effect_comes_up():
    assert painful("Sever Soul", ["Defend_R"]).exhaust == ["Defend_R", "Pain"]
    assert painful("Second Wind", ["Defend_R"]).player.block == 10
    assert painful("Impatience", ["Wound", "Strike_R"]).hand == ["Pain", "Strike_R"]
    assert painful("Flechettes", ["Defend_R"]).dealt == 4
    assert painful("Aggregate", ["Wound"] * 4).player.energy == 2


def test_limit_break_doubles_strength_gained_as_it_is_played():
    fight = Fight(["Rupture", "Limit Break", "Pain"]).play("Rupture", "Limit Break")
    assert powers(fight.player)["Strength"] == 2


def test_corruption_charges_nothing_for_a_skill_that_has_just_got_a_cost():
    fight = Fight(["Corruption", "Defend_R"], energy=6).play("Corruption")
    fight.card("Defend_R").cost_now = 2
    assert fight.play("Defend_R").player.energy == 3


def test_a_skill_made_in_hand_under_corruption_is_free_for_the_fight():
    fight = Fight(["Corruption"]).play("Corruption")
    fight.piles.create_in_hand("Impervious")
    assert fight.card("Impervious").cost == 0
