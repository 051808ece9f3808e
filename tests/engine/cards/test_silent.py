from functools import partial

from spire_mcp.compendium.ruleset import STANDARD
from tests.engine import fights
from tests.engine.cards.cases import both, check, costs, does, hps, table
from tests.engine.fights import powers

Fight = partial(fights.Fight, character="silent")
STRIKE, DEFEND = "Strike_G", "Defend_G"

SIMPLE = {
    STRIKE: does(energy=-1, dealt=(6, 9)),
    DEFEND: does(energy=-1, block=(5, 8)),
    "Neutralize": does(dealt=(3, 4), inflicts={"Weakened": (1, 2)}),
    "Bane": does(energy=-1, dealt=(7, 10)),
    "Dagger Spray": does(energy=-1, dealt_all=(8, 12)),
    "Flying Knee": does(energy=-1, dealt=(8, 11), gains={"Energized": 1}),
    "Poisoned Stab": does(energy=-1, dealt=(6, 8), inflicts={"Poison": (3, 4)}),
    "Quick Slash": does(energy=-1, dealt=(8, 12), drawn=1),
    "Slice": does(dealt=(6, 9)),
    "Underhanded Strike": does(energy=-2, dealt=(12, 16)),
    "Sucker Punch": does(energy=-1, dealt=(7, 9), inflicts={"Weakened": (1, 2)}),
    "Backstab": does(dealt=(11, 15), exhausts=True),
    "Dash": does(energy=-2, dealt=(10, 13), block=(10, 13)),
    "Endless Agony": does(dealt=(4, 6), exhausts=True),
    "Eviscerate": does(energy=-3, dealt=(21, 27)),
    "Heel Hook": does(energy=-1, dealt=(5, 8)),
    "Masterful Stab": does(dealt=(12, 16)),
    "Predator": does(energy=-2, dealt=(15, 20), gains={"Draw Card": 2}),
    "Riddle With Holes": does(energy=-2, dealt=(15, 20)),
    "Skewer": does(energy=-5, dealt=(35, 50)),
    "Die Die Die": does(energy=-1, dealt_all=(13, 17), exhausts=True),
    "Backflip": does(energy=-1, block=(5, 8), drawn=2),
    "Blade Dance": does(energy=-1, to_hand=(["Shiv"] * 3, ["Shiv"] * 4)),
    "Cloak And Dagger": does(energy=-1, block=6, to_hand=(["Shiv"], ["Shiv"] * 2)),
    "Deadly Poison": does(energy=-1, inflicts={"Poison": (5, 7)}),
    "Deflect": does(block=(4, 7)),
    "Dodge and Roll": does(energy=-1, block=(4, 6), gains={"Next Turn Block": (4, 6)}),
    "Outmaneuver": does(energy=-1, gains={"Energized": (2, 3)}),
    "PiercingWail": does(
        energy=-1, inflicts_all={"Strength": (-6, -8), "Shackled": (6, 8)}, exhausts=True
    ),
    "Blur": does(energy=-1, block=(5, 8), gains={"Blur": 1}),
    "Crippling Poison": does(
        energy=-2, inflicts_all={"Poison": (4, 7), "Weakened": 2}, exhausts=True
    ),
    "Leg Sweep": does(energy=-2, block=(11, 14), inflicts={"Weakened": (2, 3)}),
    "Terror": does(energy=(-1, 0), inflicts={"Vulnerable": 99}, exhausts=True),
    "Adrenaline": does(energy=(1, 2), drawn=2, exhausts=True),
    "Doppelganger": does(
        energy=-5, gains={"Energized": (5, 6), "Draw Card": (5, 6)}, exhausts=True
    ),
    "Malaise": does(energy=-5, inflicts={"Strength": (-5, -6), "Weakened": (5, 6)}, exhausts=True),
    "Caltrops": does(energy=-1, gains={"Thorns": (3, 5)}),
    "Footwork": does(energy=-1, gains={"Dexterity": (2, 3)}),
}


@table(SIMPLE)
def test_simple_card(card, expected):
    check(card, expected, "silent")


@both("Survivor", block=(8, 11))
def test_survivor(card, block):
    fight = Fight([card, STRIKE, DEFEND]).play(card).pick("Strike")
    assert (fight.player.block, fight.discard) == (block, [STRIKE, card])


@both("Bane", damage=(14, 20))
def test_bane_on_the_poisoned(card, damage):
    assert Fight(["Deadly Poison", card]).play("Deadly Poison", card).dealt == damage


@both("Dagger Throw", damage=(9, 12))
def test_dagger_throw(card, damage):
    fight = Fight([card, STRIKE], [DEFEND]).play(card).pick("Strike")
    assert (fight.dealt, fight.hand, fight.discard) == (damage, [DEFEND], [STRIKE, card])


@both("Underhanded Strike")
def test_sneaky_strike_after_a_discard(card):
    fight = Fight(["Survivor", card, STRIKE]).play("Survivor").pick("Strike")
    assert fight.play(card).player.energy == 2


@both("All Out Attack", hp=(90, 86))
def test_all_out_attack(card, hp):
    fight = Fight([card, STRIKE, STRIKE], enemies=2).play(card)
    assert (hps(fight), fight.discard) == ([hp, hp], [STRIKE, card])


@both("Choke", damage=(15, 17))
def test_choke_lasts_one_turn(card, damage):
    fight = Fight([card, DEFEND]).play(card, DEFEND)
    assert fight.dealt == damage
    assert fight.end_turn().play(DEFEND).dealt == damage


@both("Endless Agony")
def test_endless_agony_drawn(card):
    assert Fight([], [card]).end_turn().hand == [card, card]


@both("Eviscerate")
def test_eviscerate_is_cheaper_for_the_turn_wherever_it_is(card):
    fight = Fight(["Survivor", card, "Wound", "Quick Slash"], [card]).play("Survivor").pick("Wound")
    assert costs(fight.play("Quick Slash")) == [2, 2]
    assert fight.end_turn().card(card).cost_now == 3


@both("Finisher", damage=(12, 16))
def test_finisher_counts_this_turn_only(card, damage):
    fight = Fight(["Shiv", card]).play("Shiv").end_turn()
    fight.piles.hand += fight.cards(["Shiv", "Shiv", "Deflect"])
    assert fight.play("Shiv", "Deflect", "Shiv", card).dealt == 12 + damage


@both("Flechettes", damage=(8, 12))
def test_flechettes(card, damage):
    assert Fight([card, DEFEND, STRIKE, "Deflect"]).play(card).dealt == damage


@both("Heel Hook")
def test_heel_hook_on_the_weak(card):
    fight = Fight(["Neutralize", card], [DEFEND]).play("Neutralize", card)
    assert (fight.player.energy, fight.hand) == (3, [DEFEND])


@both("Masterful Stab")
def test_masterful_stab_after_wounds(card):
    assert costs(Fight([card], incoming=1).end_turn(2)) == [2]


@both("Glass Knife", damage=(28, 44))
def test_glass_knife(card, damage):
    assert Fight([card]).play(card).end_turn().play(card).dealt == damage


@both("Grand Finale", hp=(50, 40))
def test_grand_finale(card, hp):
    assert not Fight([card], [STRIKE]).can_play(card)
    assert hps(Fight([card], enemies=2).play(card)) == [hp, hp]


@both("Unload", damage=(14, 18))
def test_unload(card, damage):
    fight = Fight([DEFEND, card, STRIKE, "Wound"]).play(card)
    assert (fight.dealt, fight.discard) == (damage, ["Wound", DEFEND, card])


@both("Acrobatics", kept=(2, 3))
def test_acrobatics(card, kept):
    fight = Fight([card], [STRIKE] * 5).play(card).pick("Strike")
    assert (len(fight.hand), fight.discard) == (kept, [STRIKE, card])


@both("Prepared", count=(1, 2))
def test_prepared(card, count):
    fight = Fight([card, DEFEND], [STRIKE] * 5).play(card).pick(*["Strike"] * count)
    assert (fight.hand, fight.discard) == ([DEFEND], [STRIKE] * count + [card])


@both("Bouncing Flask", poison=(9, 12), draws=(3, 4))
def test_bouncing_flask(card, poison, draws):
    fight = Fight([card], enemies=2).play(card)
    assert sum(powers(enemy).get("Poison", 0) for enemy in fight.enemies) == poison
    assert fight.game.rng.card_random.counter == draws


@both("Calculated Gamble", exhaust=(["Calculated Gamble"], []))
def test_calculated_gamble(card, exhaust):
    fight = Fight([card, "Wound", DEFEND], [STRIKE] * 3).play(card)
    assert (fight.hand, fight.exhaust) == ([STRIKE, STRIKE], exhaust)
    assert fight.discard[:2] == [DEFEND, "Wound"]


@both("Catalyst", poison=(10, 15))
def test_catalyst(card, poison):
    fight = Fight(["Deadly Poison", card]).play("Deadly Poison", card)
    assert powers(fight.enemy) == {"Poison": poison}


@both("Concentrate", count=(3, 2))
def test_concentrate(card, count):
    fight = Fight([card] + [STRIKE] * 4).play(card).pick(*["Strike"] * count)
    assert (fight.player.energy, len(fight.hand)) == (5, 4 - count)


@both("Distraction", energy=(2, 3))
def test_distraction(card, energy):
    fight = Fight([card]).play(card)
    assert (STANDARD.cards[fight.hand[0]].type, costs(fight), fight.player.energy) == (
        "SKILL",
        [0],
        energy,
    )


@both("Escape Plan", block=(3, 5))
def test_escape_plan(card, block):
    fight = Fight([card, card], [DEFEND, STRIKE])
    assert [fight.play(card).player.block for _ in range(2)] == [0, block]


@both("Expertise", size=(6, 7))
def test_expertise(card, size):
    assert len(Fight([card, DEFEND], [STRIKE] * 9).play(card).hand) == size


@both("Reflex", drawn=(2, 3))
def test_reflex(card, drawn):
    assert Fight(["Survivor", card], [STRIKE] * 4).play("Survivor").hand == [STRIKE] * drawn
    assert Fight([card], [STRIKE] * 9).end_turn().hand == [STRIKE] * 5


@both("Tactician", energy=(3, 4))
def test_tactician(card, energy):
    assert Fight(["Survivor", card]).play("Survivor").player.energy == energy


@both("Setup", energy=(2, 3))
def test_setup(card, energy):
    fight = Fight([card, "Dash", STRIKE]).play(card).pick("Dash")
    assert (fight.draw, fight.player.energy) == (["Dash"], energy)
    assert fight.end_turn().play("Dash").player.energy == 3
    assert fight.end_turn().play("Dash").player.energy == 1


@both("Venomology", energy=(2, 3))
def test_alchemize(card, energy):
    fight = Fight([card]).play(card)
    assert (fight.game.potions.count(None), fight.player.energy) == (2, energy)


@both("Bullet Time", energy=(0, 1))
def test_bullet_time(card, energy):
    fight = Fight([card, "Dash", "Backflip"], [STRIKE]).play(card, "Dash", "Backflip")
    assert (fight.player.energy, fight.hand) == (energy, [])


@both("Burst", block=(15, 20))
def test_burst(card, block):
    assert Fight([card, DEFEND, DEFEND]).play(card, DEFEND, DEFEND).player.block == block


@both("Corpse Explosion", poison=(6, 9))
def test_corpse_explosion(card, poison):
    fight = Fight([card, STRIKE], enemies=2).play(card)
    assert powers(fight.enemy)["Poison"] == poison
    fight.enemy.hp, fight.enemy.max_hp = 1, 30
    assert hps(fight.play(STRIKE)) == [0, 70]


@both("Night Terror", energy=(0, 1))
def test_nightmare(card, energy):
    fight = Fight([card, "Dash", DEFEND], [STRIKE] * 5).play(card).pick("Dash")
    assert (fight.hand, fight.player.energy) == ([DEFEND, "Dash"], energy)
    assert fight.end_turn().hand == ["Dash"] * 3 + [STRIKE] * 5


@both("Phantasmal Killer", energy=(2, 3))
def test_phantasmal_killer(card, energy):
    fight = Fight([card, STRIKE]).play(card)
    assert fight.player.energy == energy
    assert [fight.end_turn().play(STRIKE).dealt for _ in range(2)] == [12, 18]


@both("Storm of Steel", shiv=("Shiv", "Shiv+"))
def test_storm_of_steel(card, shiv):
    fight = Fight([card, STRIKE, DEFEND]).play(card)
    assert (fight.hand, fight.discard) == ([shiv, shiv], [DEFEND, STRIKE, card])


@both("Accuracy", damage=(14, 16))
def test_accuracy(card, damage):
    assert Fight([card, "Shiv", STRIKE]).play(card, "Shiv", STRIKE).dealt == damage


@both("Infinite Blades")
def test_infinite_blades(card):
    assert Fight([card], [STRIKE]).play(card).end_turn().hand == ["Shiv", STRIKE]


@both("Noxious Fumes", poison=(2, 3))
def test_noxious_fumes(card, poison):
    fight = Fight([card], enemies=2).play(card).end_turn()
    assert [powers(enemy) for enemy in fight.enemies] == [{"Poison": poison}] * 2


@both("Well Laid Plans", count=(1, 2))
def test_well_laid_plans(card, count):
    fight = Fight([card] + ["Dash"] * 3, [STRIKE] * 5).play(card).end_turn()
    assert fight.pick(*["Dash"] * count).hand == ["Dash"] * count + [STRIKE] * 5


@both("A Thousand Cuts", hp=(99, 98))
def test_a_thousand_cuts_does_not_count_itself(card, hp):
    assert hps(Fight([card, DEFEND], enemies=2).play(card, DEFEND)) == [hp, hp]


@both("After Image")
def test_after_image(card):
    assert Fight([card, STRIKE, STRIKE]).play(card, STRIKE, STRIKE).player.block == 2


@both("Envenom", energy=(1, 2))
def test_envenom_needs_a_wound(card, energy):
    fight = Fight([card, "Shiv", "Shiv"])
    fight.enemy.block = 4
    fight.play(card, "Shiv", "Shiv")
    assert (powers(fight.enemy), fight.player.energy) == ({"Poison": 1}, energy)


@both("Tools of the Trade", energy=(2, 3))
def test_tools_of_the_trade(card, energy):
    fight = Fight([card], ["Wound"] + [STRIKE] * 5).play(card)
    assert fight.player.energy == energy
    assert (fight.end_turn().pick("Wound").hand, fight.discard) == ([STRIKE] * 5, ["Wound"])


@both("Wraith Form v2", intangible=(1, 2))
def test_wraith_form(card, intangible):
    fight = Fight([card], incoming=30).play(card).end_turn()
    left = {"Wraith Form v2": -1, "Dexterity": -1, "IntangiblePlayer": intangible}
    assert (fight.taken, powers(fight.player)) == (1, left)
