"""The order and names of the powers that relics give, as the real game lists them."""

from spire_mcp.engine.adapter.wire_items import WireItems
from spire_mcp.engine.monsters.encounters import spawn
from tests.engine.fights import Fight, powers

STONE = "Philosopher's Stone"


def against(encounter, *relics):
    return Fight(relics=relics, enemies=lambda game: spawn(game, encounter))


def test_strength_from_the_stone_is_listed_last():
    assert list(powers(against("3 Byrds", STONE).enemy)) == ["Flight", "Strength"]
    assert list(powers(against("The Heart", STONE).enemy))[1:] == ["Invincible", "Strength"]


def test_the_next_new_power_puts_them_in_order():
    byrd = against("3 Byrds", STONE, "Red Mask").enemy
    assert list(powers(byrd)) == ["Strength", "Flight", "Weakened"]


def test_strength_down_comes_before_the_strength_that_it_takes_back():
    assert list(powers(Fight(relics=["MutagenicStrength"]).player)) == ["Flex", "Strength"]


def test_the_clays_block_bears_its_name_unless_a_card_gave_some_first():
    def listed(*cards):
        fight = Fight(cards, relics=["Self Forming Clay"]).play(*cards)
        (power,) = WireItems(fight.game, "plus", lean=True).powers(fight.player.powers)
        return power.id, power.name, power.amount

    assert listed("Hemokinesis") == ("Next Turn Block", "Self-Forming Clay", 3)
    assert listed("Dodge and Roll", "Hemokinesis") == ("Next Turn Block", "Next Turn Block", 7)
