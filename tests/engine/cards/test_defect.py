from functools import partial

from spire_mcp.compendium.ruleset import STANDARD
from tests.engine import fights
from tests.engine.cards.cases import both, check, costs, does, hps, table
from tests.engine.fights import powers

Fight = partial(fights.Fight, character="defect")
STRIKE, DEFEND = "Strike_B", "Defend_B"

SIMPLE = {
    STRIKE: does(energy=-1, dealt=(6, 9)),
    DEFEND: does(energy=-1, block=(5, 8)),
    "Zap": does(energy=(-1, 0), orbs=["Lightning"]),
    "Ball Lightning": does(energy=-1, dealt=(7, 10), orbs=["Lightning"]),
    "Beam Cell": does(dealt=(3, 4), inflicts={"Vulnerable": (1, 2)}),
    "Cold Snap": does(energy=-1, dealt=(6, 9), orbs=["Frost"]),
    "Go for the Eyes": does(dealt=(3, 4)),
    "Sweeping Beam": does(energy=-1, dealt_all=(6, 9), drawn=1),
    "Lockon": does(energy=-1, dealt=(8, 11), inflicts={"Lockon": (2, 3)}),
    "Doom and Gloom": does(energy=-2, dealt_all=(10, 14), orbs=["Dark"]),
    "FTL": does(dealt=(5, 6), drawn=1),
    "Sunder": does(energy=-3, dealt=(24, 32)),
    "Core Surge": does(energy=-1, dealt=(11, 15), gains={"Artifact": 1}, exhausts=True),
    "Hyperbeam": does(energy=-2, dealt_all=(26, 34), gains={"Focus": -3}),
    "Meteor Strike": does(energy=-5, dealt=(24, 30), orbs=["Plasma"] * 3),
    "Conserve Battery": does(energy=-1, block=(7, 10), gains={"EnergizedBlue": 1}),
    "Coolheaded": does(energy=-1, orbs=["Frost"], drawn=(1, 2)),
    "Leap": does(energy=-1, block=(9, 12)),
    "Turbo": does(energy=(2, 3), to_discard=["Void"]),
    "Aggregate": does(energy=(2, 3)),
    "Auto Shields": does(energy=-1, block=(11, 15)),
    "BootSequence": does(block=(10, 13), exhausts=True),
    "Chill": does(orbs=["Frost", "Frost"], exhausts=True),
    "Double Energy": does(energy=(3, 5), exhausts=True),
    "Force Field": does(energy=-4, block=(12, 16)),
    "Fusion": does(energy=(-2, -1), orbs=["Plasma"]),
    "Glacier": does(energy=-2, block=(7, 10), orbs=["Frost", "Frost"]),
    "Steam Power": does(drawn=(2, 3), to_discard=["Burn"]),
    "Reinforced Body": does(energy=-5, block=(35, 45)),
    "Reprogram": does(
        energy=-1, gains={"Focus": (-1, -2), "Strength": (1, 2), "Dexterity": (1, 2)}
    ),
    "Skim": does(energy=-1, drawn=(3, 4)),
    "Rainbow": does(energy=-2, orbs=["Lightning", "Frost", "Dark"], exhausts=(True, False)),
    "Defragment": does(energy=-1, gains={"Focus": (1, 2)}),
    "Buffer": does(energy=-2, gains={"Buffer": (1, 2)}),
}


@table(SIMPLE)
def test_simple_card(card, expected):
    check(card, expected, "defect")


@both("Dualcast", energy=(1, 2))
def test_dualcast(card, energy):
    fight = Fight(["Zap", card]).play("Zap", card)
    assert (fight.dealt, fight.orbs, fight.player.energy) == (16, [], energy)


@both("Barrage", damage=(8, 12))
def test_barrage(card, damage):
    assert Fight(["Glacier", card]).play("Glacier", card).dealt == damage


@both("Gash", damage=(8, 12))
def test_claw_sharpens_every_claw(card, damage):
    fight = Fight([card, card], ["Gash"]).play(card, card)
    assert (fight.dealt, fight.piles.draw_pile[0].damage) == (damage, 7)


@both("Compile Driver", damage=(7, 10))
def test_compile_driver(card, damage):
    fight = Fight(["Glacier", "Zap+", card], [STRIKE] * 4).play("Glacier", "Zap+", card)
    assert (fight.dealt, len(fight.hand)) == (damage, 2)


@both("Go for the Eyes", weak=(1, 2))
def test_go_for_the_eyes_on_an_attacker(card, weak):
    assert powers(Fight([card], incoming=5).play(card).enemy) == {"Weakened": weak}


@both("Rebound", damage=(15, 18))
def test_rebound(card, damage):
    fight = Fight([card, DEFEND, STRIKE]).play(card, DEFEND, STRIKE)
    assert (fight.dealt, fight.draw, fight.discard) == (damage, [DEFEND], [card, STRIKE])


@both("Streamline", damage=(15, 20))
def test_streamline(card, damage):
    fight = Fight([card]).play(card).end_turn()
    assert (fight.dealt, costs(fight)) == (damage, [1])


@both("Blizzard", hp=(96, 94))
def test_blizzard(card, hp):
    assert hps(Fight(["Glacier", card], enemies=2).play("Glacier", card)) == [hp, hp]


def test_lock_on_adds_half_to_orb_damage():
    assert Fight(["Lockon", "Zap"]).play("Lockon", "Zap").end_turn().dealt == 8 + 4


@both("FTL", drawn=(3, 4))
def test_ftl_draws_early_in_the_turn(card, drawn):
    assert Fight([card] * 5, [STRIKE] * 5).play(*[card] * 5).hand == [STRIKE] * drawn


@both("Melter", damage=(10, 14))
def test_melter(card, damage):
    fight = Fight([card])
    fight.enemy.block = 50
    assert (fight.play(card).dealt, fight.enemy.block) == (damage, 0)


@both("Rip and Tear", damage=(14, 18))
def test_rip_and_tear(card, damage):
    assert sum(hps(Fight([card], enemies=2).play(card))) == 200 - damage


@both("Scrape", damage=(7, 10), hand=(["Gash"], ["Gash", "Turbo"]))
def test_scrape(card, damage, hand):
    fight = Fight([card], ["Turbo", "Tempest", "Wound", "Gash", STRIKE]).play(card)
    assert (fight.dealt, fight.hand) == (damage, hand)
    assert fight.discard == [STRIKE, "Wound", "Tempest", card]


@both("Sunder")
def test_sunder_that_kills(card):
    fight = Fight([card], enemies=2)
    fight.enemy.hp = 24
    assert fight.play(card).player.energy == 3


@both("All For One", damage=(10, 14))
def test_all_for_one(card, damage):
    fight = Fight([card], discard=["Gash", STRIKE, "Wound", "Zap+"]).play(card)
    assert (fight.dealt, fight.hand) == (damage, ["Gash", "Zap+"])


@both("Thunder Strike", damage=(14, 18))
def test_thunder_strike(card, damage):
    assert (
        Fight(["Zap+", "Zap+", "Chill", card]).play("Zap+", "Zap+", "Chill", card).dealt == damage
    )


@both("Hologram", block=(3, 5), exhaust=(["Hologram"], []))
def test_hologram(card, block, exhaust):
    fight = Fight([card], discard=["Zap", STRIKE]).play(card).pick("Zap")
    assert (fight.player.block, fight.hand, fight.exhaust) == (block, ["Zap"], exhaust)


@both("Redo", energy=(2, 3))
def test_recursion_keeps_what_dark_has_stored(card, energy):
    fight = Fight(["Darkness", card]).play("Darkness").end_turn().play(card)
    assert (fight.dealt, fight.player.energy) == (12, energy)
    assert fight.combat.orbs.held[0].evoke_amount == 12


@both("Stack", block=(4, 7))
def test_stack(card, block):
    assert Fight([card], discard=[STRIKE] * 4).play(card).player.block == block


@both("Steam", blocks=([6, 5], [8, 7]))
def test_steam_barrier(card, blocks):
    fight = Fight([card])
    assert [fight.end_turn().play(card).player.block for _ in range(2)] == blocks


def test_auto_shields_needs_no_block():
    assert Fight([DEFEND, "Auto Shields"]).play(DEFEND, "Auto Shields").player.block == 5


@both("Chaos", count=(1, 2))
def test_chaos(card, count):
    fight = Fight([card]).play(card)
    assert (len(fight.orbs), fight.game.rng.card_random.counter) == (count, count)


@both("Consume", focus=(2, 3))
def test_consume(card, focus):
    fight = Fight(["Rainbow", card], energy=4).play("Rainbow", card)
    assert (fight.orbs, powers(fight.player)) == (["Lightning", "Frost"], {"Focus": focus})


@both("Darkness", stored=(6, 12))
def test_darkness(card, stored):
    fight = Fight(["Zap", card]).play("Zap", card)
    assert (fight.combat.orbs.held[1].evoke_amount, fight.dealt) == (stored, 0)


@both("Undo", block=(13, 16))
def test_equilibrium_keeps_the_hand_once(card, block):
    fight = Fight([card, "Zap", "Dazed"], [STRIKE] * 10).play(card)
    assert fight.player.block == block
    assert fight.end_turn().hand == ["Zap"] + [STRIKE] * 5
    assert fight.end_turn().hand == [STRIKE] * 5


@both("Force Field")
def test_force_field_after_a_power(card):
    fight = Fight(["Defragment", card]).play("Defragment")
    assert (costs(fight), fight.cards([card])[0].cost) == ([3], 3)


@both("Genetic Algorithm", grown=(3, 4))
def test_genetic_algorithm_grows_in_the_deck(card, grown):
    fight = Fight(deck=[card]).play(card)
    assert (fight.player.block, fight.game.deck[0].block) == (1, grown)


@both("Recycle", energy=(7, 8))
def test_recycle(card, energy):
    fight = Fight([card, "Meteor Strike", STRIKE]).play(card).pick("Meteor Strike")
    assert (fight.player.energy, fight.exhaust) == (energy, ["Meteor Strike"])


def test_recycling_an_x_card_doubles_energy():
    assert Fight(["Recycle+", "Tempest"]).play("Recycle+").player.energy == 6


@both("Tempest", damage=(0, 8))
def test_tempest(card, damage):
    fight = Fight([card]).play(card)
    assert (fight.orbs, fight.dealt, fight.player.energy) == (["Lightning"] * 3, damage, 0)


@both("White Noise", energy=(2, 3))
def test_white_noise(card, energy):
    fight = Fight([card]).play(card)
    assert (STANDARD.cards[fight.hand[0]].type, costs(fight), fight.player.energy) == (
        "POWER",
        [0],
        energy,
    )


@both("Amplify", focus=(3, 4))
def test_amplify(card, focus):
    fight = Fight([card, "Defragment", "Defragment"]).play(card, "Defragment", "Defragment")
    assert powers(fight.player) == {"Focus": focus}


@both("Fission", block=(7, 17))
def test_fission(card, block):
    fight = Fight(["Glacier", card], [STRIKE] * 3).play("Glacier", card)
    assert (fight.player.block, fight.player.energy) == (block, 3)
    assert (fight.orbs, fight.hand) == ([], [STRIKE, STRIKE])


@both("Multi-Cast", damage=(24, 32))
def test_multi_cast(card, damage):
    assert Fight([card]).play(card).player.energy == 3
    fight = Fight(["Zap+", card]).play("Zap+", card)
    assert (fight.dealt, fight.orbs, fight.player.energy) == (damage, [], 0)


@both("Reboot", drawn=(4, 6))
def test_reboot(card, drawn):
    fight = Fight([card, "Zap", "Zap"], [STRIKE] * 3, [DEFEND] * 3).play(card)
    assert (len(fight.hand), len(fight.draw), fight.discard) == (drawn, 8 - drawn, [])


@both("Seek", picks=(["Leap"], ["Leap", "Zap"]))
def test_seek_shows_the_pile_by_rarity_and_name(card, picks):
    fight = Fight([card], ["Wound", "Zap", "Leap", "Buffer", "Barrage"]).play(card)
    assert fight.game.screen.choices() == ["Buffer", "Barrage", "Leap", "Zap", "Wound"]
    assert fight.pick(*picks).hand == picks


@both("Capacitor", slots=(5, 6))
def test_capacitor(card, slots):
    assert Fight([card]).play(card).combat.orbs.slots == slots


@both("Heatsinks", drawn=(1, 2))
def test_heatsinks(card, drawn):
    fight = Fight([card, "Defragment"], [STRIKE] * 5).play(card, "Defragment")
    assert fight.hand == [STRIKE] * drawn


@both("Hello World")
def test_hello_world(card):
    [made] = Fight([card]).play(card).end_turn().piles.hand
    assert (made.facts.color, made.facts.rarity) == ("defect", "COMMON")


@both("Loop", damage=(6, 9))
def test_loop(card, damage):
    assert Fight([card, "Zap"]).play(card, "Zap").end_turn().dealt == damage


@both("Self Repair", hp=(57, 60))
def test_self_repair(card, hp):
    fight = Fight([card, STRIKE], hp=50)
    fight.enemy.hp = 1
    assert fight.play(card, STRIKE).player.hp == hp


@both("Static Discharge", count=(1, 2))
def test_static_discharge(card, count):
    assert Fight([card, DEFEND], incoming=5).play(card, DEFEND).end_turn().orbs == []
    assert Fight([card], incoming=5).play(card).end_turn().orbs == ["Lightning"] * count


@both("Storm")
def test_storm(card):
    assert Fight([card, "Defragment"]).play(card, "Defragment").orbs == ["Lightning"]


@both("Biased Cognition", focus=(2, 3))
def test_biased_cognition(card, focus):
    assert powers(Fight([card]).play(card).end_turn(2).player) == {"Focus": focus, "Bias": 1}


@both("Creative AI", energy=(0, 1))
def test_creative_ai(card, energy):
    fight = Fight([card]).play(card)
    assert fight.player.energy == energy
    assert [made.type for made in fight.end_turn().piles.hand] == ["POWER"]


@both("Echo Form", exhaust=(["Echo Form"], []))
def test_echo_form(card, exhaust):
    assert Fight([card]).end_turn().exhaust == exhaust
    assert Fight([card, STRIKE, STRIKE]).play(card).end_turn().play(STRIKE, STRIKE).dealt == 18


@both("Electrodynamics", hp=(94, 91))
def test_electrodynamics(card, hp):
    assert hps(Fight([card], enemies=2).play(card).end_turn()) == [hp, hp]


@both("Machine Learning")
def test_machine_learning(card):
    assert len(Fight([card], [STRIKE] * 9).play(card).end_turn().hand) == 6
