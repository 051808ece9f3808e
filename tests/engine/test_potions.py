"""The effect of each potion."""

import pytest

from spire_mcp.bridge import commands
from tests.engine.fights import Fight, powers

STRIKE, DEFEND = "Strike_R", "Defend_R"


def drunk(potion, *args, target=None, **kwargs):
    return Fight(*args, potions=[potion], **kwargs).drink(potion, target)


@pytest.mark.parametrize(
    ("potion", "now", "next_turn"),
    [
        ("Ancient Potion", {"Artifact": 1}, {"Artifact": 1}),
        ("CultistPotion", {"Ritual": 1}, {"Ritual": 1, "Strength": 1}),
        ("Dexterity Potion", {"Dexterity": 2}, {"Dexterity": 2}),
        ("DuplicationPotion", {"DuplicationPower": 1}, {}),
        ("EssenceOfSteel", {"Plated Armor": 4}, {"Plated Armor": 4}),
        ("FocusPotion", {"Focus": 2}, {"Focus": 2}),
        ("GhostInAJar", {"IntangiblePlayer": 1}, {}),
        ("HeartOfIron", {"Metallicize": 6}, {"Metallicize": 6}),
        ("LiquidBronze", {"Thorns": 3}, {"Thorns": 3}),
        ("Regen Potion", {"Regeneration": 5}, {"Regeneration": 4}),
        ("SpeedPotion", {"Dexterity": 5, "DexLoss": 5}, {}),
        ("SteroidPotion", {"Strength": 5, "Flex": 5}, {}),
        ("Strength Potion", {"Strength": 2}, {"Strength": 2}),
    ],
)
def test_buffs(potion, now, next_turn):
    fight = drunk(potion)
    assert powers(fight.player) == now
    assert powers(fight.end_turn().player) == next_turn
    assert fight.game.potions == [None] * 3


@pytest.mark.parametrize(
    ("potion", "expected"),
    [
        ("FearPotion", {"Vulnerable": 3}),
        ("Poison Potion", {"Poison": 6}),
        ("Weak Potion", {"Weakened": 3}),
    ],
)
def test_debuffs(potion, expected):
    fight = drunk(potion, target=1, enemies=2)
    assert [powers(enemy) for enemy in fight.enemies] == [{}, expected]


@pytest.mark.parametrize(
    ("potion", "kind"),
    [("AttackPotion", "ATTACK"), ("SkillPotion", "SKILL"), ("PowerPotion", "POWER")],
)
def test_discoveries(potion, kind):
    fight = drunk(potion)
    assert [card.type for card in fight.game.screen.cards] == [kind] * 3
    assert fight.game.screen.cancel_button() == "skip"
    assert [card.cost_now <= 0 for card in fight.pick(0).piles.hand] == [True]


def test_colorless_potion():
    assert [card.facts.color for card in drunk("ColorlessPotion").pick(2).piles.hand] == [
        "colorless"
    ]


def test_simple_gains():
    assert drunk("Block Potion").player.block == 12
    assert drunk("Energy Potion").player.energy == 5
    assert drunk("Swift Potion", draw=[STRIKE] * 5).hand == [STRIKE] * 3
    assert drunk("BloodPotion", hp=10).player.hp == 26
    assert drunk("Fruit Juice").player.max_hp == 85


def test_damage():
    assert [enemy.hp for enemy in drunk("Fire Potion", target=1, enemies=2).enemies] == [100, 80]
    assert [enemy.hp for enemy in drunk("Explosive Potion", enemies=2).enemies] == [90, 90]


def test_duplication_repeats_one_card():
    assert drunk("DuplicationPotion", [STRIKE, STRIKE]).play(STRIKE, STRIKE).dealt == 18


def test_cards_in_hand():
    assert drunk("BlessingOfTheForge", [STRIKE, "Burn"]).hand == [STRIKE + "+", "Burn"]
    assert drunk("BottledMiracle").hand == ["Miracle"] * 2
    assert drunk("CunningPotion").hand == ["Shiv+"] * 3


def test_distilled_chaos():
    fight = drunk("DistilledChaos", draw=[STRIKE, "Wound", DEFEND, STRIKE])
    assert (fight.dealt, fight.player.block, fight.player.energy) == (6, 5, 3)
    assert (fight.draw, fight.discard) == ([STRIKE], [STRIKE, DEFEND, "Wound"])


def test_elixir():
    fight = drunk("ElixirPotion", [STRIKE, DEFEND, "Bash"]).pick("Bash", "Strike")
    assert (fight.hand, fight.exhaust) == ([DEFEND], ["Bash", STRIKE])


def test_gamblers_brew():
    fight = drunk("GamblersBrew", [STRIKE, DEFEND], ["Bash"] * 3).pick("Strike")
    assert (fight.hand, fight.discard) == ([DEFEND, "Bash"], [STRIKE])


def test_liquid_memories():
    fight = drunk("LiquidMemories", discard=[STRIKE, "Bash"]).pick("Bash")
    assert (fight.card("Bash").cost_now, fight.discard) == (0, [STRIKE])


def test_snecko_oil():
    fight = drunk("SneckoOil", [STRIKE] * 5, [STRIKE] * 6)
    costs = [card.cost_now for card in fight.piles.hand]
    assert len(costs) == 10
    assert {1} < set(costs) <= {0, 1, 2, 3}


def test_orbs():
    assert drunk("PotionOfCapacity", character="defect").combat.orbs.slots == 5
    assert drunk("EssenceOfDarkness", character="defect").orbs == ["Dark"] * 3


def test_stances():
    fight = drunk("Ambrosia")
    assert (fight.player.stance.id, fight.player.energy) == ("Divinity", 6)
    assert fight.end_turn().player.stance.id == "Neutral"
    assert drunk("StancePotion").pick("Calm").player.stance.id == "Calm"


def test_smoke_bomb():
    fight = drunk("SmokeBomb")
    assert (fight.combat.fled, fight.game.in_combat) == (True, False)


def test_fairy_in_a_bottle_uses_itself():
    fight = Fight(potions=["FairyPotion"], incoming=99)
    assert commands.UsePotion(0) not in fight.game.legal_actions()
    assert (fight.end_turn().player.hp, fight.game.potions) == (24, [None] * 3)


def test_entropic_brew_fills_the_belt():
    assert None not in drunk("EntropicBrew").game.potions
