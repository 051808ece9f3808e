"""Orders of events that real games, or another simulator, have settled."""

from tests.engine.fights import Fight


def test_second_hand_effects_of_the_discard_land_after_enemy_block_expires():
    fight = Fight(["Feel No Pain", "Juggernaut", "Dazed"]).play("Feel No Pain", "Juggernaut")
    fight.enemy.block = 10
    assert fight.end_turn().dealt == 5
