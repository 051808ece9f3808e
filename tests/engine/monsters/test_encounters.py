import pytest

from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.monsters.encounters import BURNING_BUFFS, ignite
from spire_mcp.engine.monsters.enemy import ENEMIES
from tests.engine.fights import powers
from tests.engine.monsters.arena import Arena

# Ten idle turns at Ascension 20 on seed 7: the HP lost, and the draws from the ai stream. The
# figures are those of sts_lightspeed with the corrections that docs/fidelity.md describes.
IDLE_FIGHTS = {
    "Cultist": (234, 11),
    "Jaw Worm": (102, 14),
    "2 Louse": (134, 22),
    "3 Louse": (218, 33),
    "Small Slimes": (70, 12),
    "Large Slime": (90, 11),
    "Lots of Slimes": (220, 35),
    "Blue Slaver": (110, 11),
    "Red Slaver": (138, 11),
    "Looter": (22, 3),
    "2 Fungi Beasts": (183, 22),
    "Gremlin Gang": (390, 24),
    "Exordium Thugs": (318, 22),
    "Exordium Wildlife": (219, 26),
    "Gremlin Nob": (168, 11),
    "Lagavulin": (100, 10),
    "3 Sentries": (150, 33),
    "The Guardian": (164, 1),
    "Hexaghost": (5136, 10),
    "Slime Boss": (114, 1),
    "Lagavulin Event": (120, 11),
    "The Mushroom Lair": (284, 33),
    "Spheric Guardian": (143, 11),
    "Chosen": (165, 11),
    "Shell Parasite": (155, 11),
    "3 Byrds": (309, 45),
    "2 Thieves": (62, 9),
    "Chosen and Byrds": (232, 24),
    "Sentry and Sphere": (193, 22),
    "Snake Plant": (168, 11),
    "Snecko": (173, 11),
    "Centurion and Healer": (262, 25),
    "Cultist and Chosen": (410, 22),
    "3 Cultists": (702, 33),
    "Shelled Parasite and Fungi": (241, 22),
    "Gremlin Leader": (590, 28),
    "Slavers": (444, 33),
    "Book of Stabbing": (387, 11),
    "Automaton": (266, 31),
    "Collector": (380, 13),
    "Champ": (152, 11),
    "Masked Bandits": (388, 3),
    "Colosseum Slavers": (283, 22),
    "Colosseum Nobs": (319, 22),
    "3 Darklings": (389, 40),
    "Orb Walker": (406, 11),
    "3 Shapes": (124, 26),
    "4 Shapes": (172, 37),
    "Sphere and 2 Shapes": (231, 26),
    "Spire Growth": (298, 11),
    "Transient": (390, 1),
    "Maw": (270, 11),
    "Jaw Worm Horde": (435, 39),
    "Writhing Mass": (208, 13),
    "Giant Head": (411, 11),
    "Nemesis": (253, 11),
    "Reptomancer": (536, 42),
    "Awakened One": (718, 33),
    "Time Eater": (244, 11),
    "Donu and Deca": (390, 22),
    "2 Orb Walkers": (768, 22),
    "Shield and Spear": (533, 29),
    "The Heart": (372, 15),
}


@pytest.mark.parametrize("key", STANDARD.encounters)
def test_an_idle_fight_goes_as_in_the_other_simulator(key):
    fight = Arena(key, deck=["Defend_R"] * 5, ascension=20, seed=7)
    while fight.game.in_combat and fight.combat.turn <= 10:
        fight.end_turn()
    assert (fight.taken, fight.game.rng.ai.counter) == IDLE_FIGHTS[key]


def test_every_monster_has_a_class():
    assert ENEMIES.keys() == STANDARD.monsters().keys()


@pytest.mark.parametrize("key", STANDARD.encounters)
def test_the_compendium_lists_who_turns_up(key):
    met = {each.id for seed in range(40) for each in Arena(key, seed=seed).enemies}
    assert met == set(STANDARD.encounters[key].monsters)


@pytest.mark.parametrize("ascension", [0, 20])
def test_every_move_is_made(ascension):
    made = set()
    for key in STANDARD.encounters:
        for seed in range(16):
            fight = Arena(key, ascension=ascension, seed=seed)
            if seed >= 4 and STANDARD.encounters[key].kind == "normal":
                spared = fight.enemies[seed % len(fight.enemies)]
                fight.kill(*spared.allies)
            fury = seed if seed < 4 else 0  # Some fights are long, and some are bloody.
            while fight.game.in_combat and not fight.game.over and fight.combat.turn < 30:
                for _ in range(fury * 2):
                    if standing := fight.combat.enemies():
                        fight.hit(standing[0], 1 + fury**2 * standing[0].max_hp // 250)
                made |= {(each.id, each.move.name) for each in fight.combat.monsters}
                if fight.game.in_combat:
                    fight.end_turn()
    listed = {(id, move) for id, facts in STANDARD.monsters().items() for move in facts.moves}
    assert listed - made == ({("BronzeAutomaton", "Stunned")} if ascension else set())


@pytest.mark.parametrize(
    ("key", "monster", "move", "before", "after"),
    [
        ("Blue Slaver", 0, "Rake", 2, 1),
        ("Red Slaver", 0, "Scrape", 2, 1),
        ("2 Fungi Beasts", 0, "Bite", 2, 2),
        ("Centurion and Healer", 1, "Attack", 2, 1),
        ("Nemesis", 0, "Scythe", 1, 1),
        ("Time Eater", 0, "Reverberate", 2, 2),
    ],
)
def test_how_often_a_move_comes_in_a_row(key, monster, move, before, after):
    for ascension, longest in ((16, before), (17, after)):
        fight = Arena(key, ascension=ascension)
        marks = ""
        for _ in range(80):
            marks += "x" if fight.moves(1, fight.enemies[monster]) == [move] else " "
            fight.player.hp = fight.player.max_hp
        assert max(map(len, marks.split())) == longest


def test_each_buff_of_a_burning_elite():
    outcomes = []
    for buff in range(BURNING_BUFFS):
        fight = Arena("Gremlin Nob")
        fight.enemy.hp = fight.enemy.max_hp = 86
        ignite(fight.combat, buff, act=2)
        fight.game.settle()
        outcomes.append((fight.enemy.hp, powers(fight.enemy)))
    assert outcomes == [
        (86, {"Strength": 3}), (108, {}), (86, {"Metallicize": 6}), (86, {"Regenerate": 5}),
    ]  # fmt: skip


@pytest.mark.parametrize("key", ["Gremlin Leader", "Automaton", "Slime Boss", "2 Thieves"])
def test_a_copy_of_a_fight_shares_no_monster(key):
    fight = Arena(key, deck=["Strike_R"]).end_turn(2)
    twin = fight.game.copy()
    before = [(each.hp, each.history) for each in twin.combat.monsters]
    fight.hit(fight.combat.monsters[-1], 20).end_turn(2)
    assert [(each.hp, each.history) for each in twin.combat.monsters] == before
