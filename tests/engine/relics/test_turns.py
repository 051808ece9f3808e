"""Relics that act as a fight or a turn starts or ends."""

import pytest

from spire_mcp.engine.combat.orbs import Frost, Lightning
from tests.engine.fights import Fight, powers
from tests.engine.relics.holding import DEFEND, FILLER, STRIKE, boss, fight_again, holding, win


@pytest.mark.parametrize(
    ("relic", "expected"),
    [
        ("Akabeko", {"Vigor": 8}),
        ("Bronze Scales", {"Thorns": 3}),
        ("ClockworkSouvenir", {"Artifact": 1}),
        ("Damaru", {"Mantra": 1}),
        ("DataDisk", {"Focus": 1}),
        ("FossilizedHelix", {"Buffer": 1}),
        ("GremlinMask", {"Weakened": 1}),
        ("MutagenicStrength", {"Strength": 3, "Flex": 3}),
        ("Oddly Smooth Stone", {"Dexterity": 1}),
        ("Snecko Eye", {"Confusion": -1}),
        ("Thread and Needle", {"Plated Armor": 4}),
        ("Vajra", {"Strength": 1}),
    ],
)
def test_starting_powers(relic, expected):
    assert powers(holding(relic).player) == expected


@pytest.mark.parametrize(
    ("relic", "expected"),
    [
        ("Bag of Marbles", {"Vulnerable": 1}),
        ("Red Mask", {"Weakened": 1}),
        ("TwistedFunnel", {"Poison": 4}),
        ("Philosopher's Stone", {"Strength": 1}),
    ],
)
def test_starting_powers_of_enemies(relic, expected):
    assert [powers(enemy) for enemy in holding(relic, enemies=2).enemies] == [expected] * 2


@pytest.mark.parametrize(
    ("relic", "orb"),
    [("Cracked Core", "Lightning"), ("Nuclear Battery", "Plasma"), ("Symbiotic Virus", "Dark")],
)
def test_starting_orbs(relic, orb):
    assert holding(relic, character="defect").orbs == [orb]


@pytest.mark.parametrize(
    ("relic", "hand"),
    [("PureWater", ["Miracle"]), ("HolyWater", ["Miracle"] * 3), ("Ninja Scroll", ["Shiv"] * 3)],
)
def test_starting_cards_come_before_the_draw(relic, hand):
    assert holding(relic, deck=FILLER).hand == hand + [DEFEND] * 5


@pytest.mark.parametrize(
    ("relic", "first", "second"),
    [
        ("Bag of Preparation", 7, 5),
        ("Ring of the Snake", 7, 5),
        ("Ring of the Serpent", 6, 6),
        ("Snecko Eye", 7, 7),
        ("Pocketwatch", 5, 8),
        ("Runic Pyramid", 5, 10),
    ],
)
def test_hand_sizes(relic, first, second):
    fight = holding(relic, deck=FILLER)
    assert len(fight.hand) == first
    assert len(fight.end_turn().hand) == second


@pytest.mark.parametrize(
    ("relic", "energies"),
    [
        ("Lantern", [4, 3, 3]),
        ("Happy Flower", [3, 3, 4]),
        ("Art of War", [3, 4, 4]),
        ("Ice Cream", [3, 6, 9]),
        ("SlaversCollar", [3, 3, 3]),
        ("Busted Crown", [4, 4, 4]),
        ("Coffee Dripper", [4, 4, 4]),
        ("Cursed Key", [4, 4, 4]),
        ("Ectoplasm", [4, 4, 4]),
        ("Fusion Hammer", [4, 4, 4]),
        ("Mark of Pain", [4, 4, 4]),
        ("Philosopher's Stone", [4, 4, 4]),
        ("Runic Dome", [4, 4, 4]),
        ("Sozu", [4, 4, 4]),
        ("Velvet Choker", [4, 4, 4]),
    ],
)
def test_energy_by_turn(relic, energies):
    fight = holding(relic)
    assert [fight.player.energy] + [fight.end_turn().player.energy for _ in "23"] == energies


@pytest.mark.parametrize(
    ("relic", "blocks"),
    [("Anchor", [10, 0, 0, 0]), ("HornCleat", [0, 14, 0, 0]), ("CaptainsWheel", [0, 0, 18, 0])],
)
def test_block_by_turn(relic, blocks):
    fight = holding(relic)
    assert [fight.player.block] + [fight.end_turn().player.block for _ in "234"] == blocks


@pytest.mark.parametrize(
    ("relic", "hp", "after"),
    [
        ("Burning Blood", 50, 56),
        ("Black Blood", 50, 62),
        ("Meat on the Bone", 40, 52),
        ("Meat on the Bone", 41, 41),
        ("Blood Vial", 50, 52),
        ("FaceOfCleric", 80, 81),
        ("Pantograph", 50, 50),
    ],
)
def test_hp_after_a_fight(relic, hp, after):
    assert win(holding(relic, hp=hp)).player.hp == after


@pytest.mark.parametrize(
    ("relic", "incoming", "taken"),
    [
        ("Torii", 5, 1),
        ("Torii", 6, 6),
        ("TungstenRod", 6, 5),
        ("Orichalcum", 10, 4),
        ("FossilizedHelix", 30, 0),
    ],
)
def test_damage_taken(relic, incoming, taken):
    assert holding(relic, incoming=incoming).end_turn().taken == taken


def test_relics_for_elites_and_bosses():
    assert holding("SlaversCollar", rank="elite").player.energy == 4
    assert holding("SlaversCollar", enemies=boss).player.energy == 4
    assert holding("Pantograph", enemies=boss, hp=40).player.hp == 65
    assert powers(holding("Sling", rank="elite").player) == {"Strength": 2}
    assert powers(holding("Sling").player) == {}
    assert holding("PreservedInsect", rank="elite").enemy.hp == 75
    assert holding("PreservedInsect").enemy.hp == 100


def test_ancient_tea_set():
    fight = win(holding("Ancient Tea Set"))
    fight.game.relics[0].on_enter_rest_site()
    assert fight_again(fight).player.energy == 5
    assert fight_again(win(fight)).player.energy == 3


def test_art_of_war_needs_a_turn_without_attacks():
    assert holding("Art of War", [STRIKE]).play(STRIKE).end_turn().player.energy == 3


def test_pocketwatch_needs_a_short_turn():
    fight = holding("Pocketwatch", deck=FILLER, energy=4).play(*[DEFEND] * 4)
    assert len(fight.end_turn().hand) == 5


def test_neows_lament_lasts_three_fights():
    fight = holding("NeowsBlessing")
    assert [fight.enemy.hp] + [fight_again(win(fight)).enemy.hp for _ in "234"] == [1, 1, 1, 100]


def test_akabeko_acts_before_earlier_relics():
    assert list(powers(Fight(relics=["Vajra", "Akabeko"]).player)) == ["Vigor", "Strength"]


def test_counted_strength():
    assert powers(holding("Du-Vu Doll", deck=["Injury", "Clumsy"]).player) == {"Strength": 2}
    fight = win(holding("Girya"))
    fight.game.relics[0].counter = 3
    assert powers(fight_again(fight).player) == {"Strength": 3}


def test_mark_of_pain():
    assert holding("Mark of Pain").draw == ["Wound", "Wound"]


def test_teardrop_locket_and_violet_lotus():
    fight = Fight(["Eruption"], relics=["TeardropLocket", "VioletLotus"], character="watcher")
    assert fight.player.stance.id == "Calm"
    assert fight.play("Eruption").player.energy == 4


def test_orb_slots():
    assert holding("Runic Capacitor", character="defect").combat.orbs.slots == 6
    assert holding("Inserter", character="defect").end_turn(3).combat.orbs.slots == 5


def test_frozen_core():
    assert holding("FrozenCore", character="defect").end_turn(4).orbs == ["Frost"] * 3


def test_gold_plated_cables():
    fight = holding("Cables", character="defect", incoming=10)
    fight.combat.orbs.channel(Lightning)
    fight.combat.orbs.channel(Frost)
    assert (fight.end_turn().dealt, fight.taken) == (6, 8)


def test_emotion_chip():
    for incoming, dealt in ((0, 3), (1, 6)):
        fight = holding("Emotion Chip", character="defect", incoming=incoming)
        fight.combat.orbs.channel(Lightning)
        assert fight.end_turn().dealt == dealt


def test_enchiridion():
    (card,) = holding("Enchiridion").piles.hand
    assert (card.type, card.cost_now) == ("POWER", 0)


def test_toolbox():
    fight = holding("Toolbox", deck=FILLER).pick(0)
    assert [card.facts.color for card in fight.piles.hand] == ["colorless"] + ["ironclad"] * 5


def test_gambling_chip_works_on_the_first_turn_only():
    fight = holding("Gambling Chip", deck=FILLER).pick(0, 0)
    assert (len(fight.hand), len(fight.discard)) == (5, 2)
    assert fight.end_turn().game.screen is fight.combat


def test_nilrys_codex():
    fight = holding("Nilry's Codex").end_turn()
    offered = fight.game.screen.cards[1].id
    assert fight.pick(1).hand == [offered]


def test_warped_tongs():
    assert sorted(holding("WarpedTongs", deck=FILLER).hand) == [DEFEND] * 4 + [DEFEND + "+"]


def test_incense_burner():
    fight = holding("Incense Burner", incoming=5).end_turn(6)
    assert fight.taken == 5 * 5 + 1


def test_brimstone():
    fight = holding("Brimstone").end_turn()
    assert (powers(fight.player), powers(fight.enemy)) == ({"Strength": 4}, {"Strength": 2})


def test_mercury_hourglass():
    assert holding("Mercury Hourglass").end_turn().dealt == 6


def test_stone_calendar():
    fight = holding("StoneCalendar")
    assert [fight.end_turn(6).dealt, fight.end_turn().dealt, fight.end_turn().dealt] == [0, 52, 52]


def test_calipers():
    fight = holding("Calipers")
    fight.player.block = 40
    assert fight.end_turn().player.block == 25


def test_cloak_clasp():
    assert holding("CloakClasp", [STRIKE] * 4, incoming=10).end_turn().taken == 6
