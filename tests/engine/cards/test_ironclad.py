from spire_mcp.compendium.ruleset import STANDARD
from tests.engine.cards.cases import both, check, costs, does, hps, table
from tests.engine.fights import Fight, powers

STRIKE, DEFEND = "Strike_R", "Defend_R"

SIMPLE = {
    STRIKE: does(energy=-1, dealt=(6, 9)),
    DEFEND: does(energy=-1, block=(5, 8)),
    "Bash": does(energy=-2, dealt=(8, 10), inflicts={"Vulnerable": (2, 3)}),
    "Anger": does(dealt=(6, 8), to_discard=(["Anger"], ["Anger+"])),
    "Cleave": does(energy=-1, dealt_all=(8, 11)),
    "Clothesline": does(energy=-2, dealt=(12, 14), inflicts={"Weakened": (2, 3)}),
    "Iron Wave": does(energy=-1, dealt=(5, 7), block=(5, 7)),
    "Pommel Strike": does(energy=-1, dealt=(9, 10), drawn=(1, 2)),
    "Thunderclap": does(energy=-1, dealt_all=(4, 7), inflicts_all={"Vulnerable": 1}),
    "Twin Strike": does(energy=-1, dealt=(10, 14)),
    "Wild Strike": does(energy=-1, dealt=(12, 17), to_draw=["Wound"]),
    "Carnage": does(energy=-2, dealt=(20, 28)),
    "Hemokinesis": does(energy=-1, dealt=(15, 20), hp=-2),
    "Pummel": does(energy=-1, dealt=(8, 10), exhausts=True),
    "Reckless Charge": does(dealt=(7, 10), to_draw=["Dazed"]),
    "Searing Blow": does(energy=-2, dealt=(12, 16)),
    "Uppercut": does(energy=-2, dealt=13, inflicts={"Weakened": (1, 2), "Vulnerable": (1, 2)}),
    "Whirlwind": does(energy=-5, dealt_all=(25, 40)),
    "Bludgeon": does(energy=-3, dealt=(32, 42)),
    "Immolate": does(energy=-2, dealt_all=(21, 28), to_discard=["Burn"]),
    "Reaper": does(energy=-2, dealt_all=(4, 5), hp=(8, 10), exhausts=True),
    "Flex": does(gains={"Strength": (2, 4), "Flex": (2, 4)}),
    "Shrug It Off": does(energy=-1, block=(8, 11), drawn=1),
    "Battle Trance": does(drawn=(3, 4), gains={"No Draw": -1}),
    "Bloodletting": does(energy=(2, 3), hp=-3),
    "Disarm": does(energy=-1, inflicts={"Strength": (-2, -3)}, exhausts=True),
    "Ghostly Armor": does(energy=-1, block=(10, 13)),
    "Intimidate": does(inflicts_all={"Weakened": (1, 2)}, exhausts=True),
    "Power Through": does(energy=-1, block=(15, 20), to_hand=["Wound", "Wound"]),
    "Seeing Red": does(energy=(1, 2), exhausts=True),
    "Sentinel": does(energy=-1, block=(5, 8)),
    "Shockwave": does(
        energy=-2, inflicts_all={"Weakened": (3, 5), "Vulnerable": (3, 5)}, exhausts=True
    ),
    "Impervious": does(energy=-2, block=(30, 40), exhausts=True),
    "Offering": does(energy=2, hp=-6, drawn=(3, 5), exhausts=True),
    "Inflame": does(energy=-1, gains={"Strength": (2, 3)}),
    "Metallicize": does(energy=-1, gains={"Metallicize": (3, 4)}),
}


@table(SIMPLE)
def test_simple_card(card, expected):
    check(card, expected)


@both("Body Slam", energy=(1, 2))
def test_body_slam(card, energy):
    fight = Fight([DEFEND, card]).play(DEFEND, card)
    assert (fight.dealt, fight.player.energy) == (5, energy)


@both("Clash", damage=(14, 18))
def test_clash(card, damage):
    fight = Fight([card, STRIKE, DEFEND])
    assert not fight.can_play(card)
    assert fight.play(DEFEND, card).dealt == damage


@both("Headbutt", damage=(9, 12))
def test_headbutt(card, damage):
    fight = Fight([card], ["Wound"], ["Bash", DEFEND]).play(card).pick("Bash")
    assert (fight.dealt, fight.draw, fight.discard) == (damage, ["Wound", "Bash"], [DEFEND, card])


@both("Heavy Blade", damage=(20, 24))
def test_heavy_blade(card, damage):
    assert Fight(["Inflame", card]).play("Inflame", card).dealt == damage


@both("Perfected Strike", damage=(12, 15))
def test_perfected_strike_counts_itself_but_not_the_exhausted(card, damage):
    fight = Fight([card], [STRIKE, "Bash"], ["Twin Strike"], [STRIKE])
    assert fight.play(card).dealt == damage


@both("Sword Boomerang", hits=(3, 4))
def test_sword_boomerang_draws_a_target_per_hit(card, hits):
    fight = Fight([card], enemies=2).play(card)
    assert (200 - sum(hps(fight)), fight.game.rng.card_random.counter) == (3 * hits, hits)


@both("Blood for Blood", cost=(3, 2), damage=(18, 22))
def test_blood_for_blood(card, cost, damage):
    fight = Fight(["Bloodletting", card]).play("Bloodletting")
    assert costs(fight) == [cost]
    assert fight.cards([card])[0].cost == cost
    assert fight.play(card).dealt == damage


def test_blood_for_blood_keeps_its_cuts_when_upgraded():
    fight = Fight(["Bloodletting", "Bloodletting", "Armaments", "Blood for Blood"])
    assert costs(fight.play("Bloodletting", "Bloodletting", "Armaments")) == [1]


@both("Dropkick", damage=(15, 20))
def test_dropkick(card, damage):
    assert Fight([card], [DEFEND]).play(card).hand == []
    fight = Fight(["Bash", card], [DEFEND]).play("Bash", card)
    assert (fight.dealt, fight.player.energy, fight.hand) == (damage, 1, [DEFEND])


@both("Rampage", damage=(21, 24))
def test_rampage_grows_even_between_a_play_and_its_repeat(card, damage):
    assert Fight(["Double Tap", card]).play("Double Tap", card).dealt == damage


def test_searing_blow_upgrades_without_end():
    assert Fight(["Searing Blow+++"]).play("Searing Blow+++").dealt == 27


@both("Sever Soul", damage=(16, 22))
def test_sever_soul(card, damage):
    fight = Fight([DEFEND, card, STRIKE, "Wound"]).play(card)
    assert (fight.dealt, fight.hand, fight.exhaust) == (damage, [STRIKE], ["Wound", DEFEND])


@both("Feed", max_hp=(83, 84))
def test_feed(card, max_hp):
    fight = Fight([card, card], enemies=2)
    assert fight.play(card).player.max_hp == 80
    fight.enemy.hp = 10
    assert (fight.play(card).player.max_hp, fight.player.hp) == (max_hp, max_hp)


@both("Fiend Fire", damage=(14, 20))
def test_fiend_fire(card, damage):
    fight = Fight([card, "Wound", "Wound"]).play(card)
    assert (fight.dealt, fight.exhaust) == (damage, ["Wound", "Wound", card])
    assert fight.game.rng.card_random.counter == 2


def test_reaper_heals_only_what_passes_block():
    fight = Fight(["Reaper"], hp=50)
    fight.enemy.block = 3
    assert fight.play("Reaper").player.hp == 51


@both("Armaments", hand=(["Bash", f"{STRIKE}+", "Wound"], ["Wound", f"{STRIKE}+", "Bash+"]))
def test_armaments(card, hand):
    fight = Fight([card, "Wound", STRIKE, "Bash"]).play(card)
    if card == "Armaments":
        fight.pick("Strike")
    assert (fight.player.block, fight.hand) == (5, hand)


@both("Havoc", energy=(2, 3))
def test_havoc(card, energy):
    fight = Fight([card], [DEFEND, "Bludgeon"]).play(card)
    assert (fight.dealt, fight.exhaust, fight.player.energy) == (32, ["Bludgeon"], energy)


@both("True Grit", block=(7, 9), random_draws=(1, 0))
def test_true_grit(card, block, random_draws):
    fight = Fight([card, "Wound", "Wound"]).play(card)
    if card == "True Grit+":
        fight.pick("Wound")
    assert (fight.player.block, fight.hand, fight.exhaust) == (block, ["Wound"], ["Wound"])
    assert fight.game.rng.card_random.counter == random_draws


@both("Warcry", hand=([DEFEND], [DEFEND, DEFEND]))
def test_warcry(card, hand):
    fight = Fight([card, "Bash"], [DEFEND] * 3).play(card).pick("Bash")
    assert (fight.hand, fight.draw[-1], fight.exhaust) == (hand, "Bash", [card])


@both("Burning Pact", drawn=(2, 3))
def test_burning_pact(card, drawn):
    fight = Fight([card, "Wound", DEFEND], [DEFEND] * 4).play(card).pick("Wound")
    assert (fight.hand, fight.exhaust) == ([DEFEND] * (1 + drawn), ["Wound"])


@both("Dual Wield", bashes=(2, 3))
def test_dual_wield(card, bashes):
    assert Fight([card, "Bash", DEFEND]).play(card).hand.count("Bash") == bashes
    fight = Fight([card, "Bash", DEFEND, "Inflame"]).play(card).pick("Bash")
    assert fight.hand == ["Inflame", DEFEND] + ["Bash"] * bashes


@both("Entrench", energy=(0, 1))
def test_entrench(card, energy):
    fight = Fight([DEFEND, card]).play(DEFEND, card)
    assert (fight.player.block, fight.player.energy) == (10, energy)


@both("Flame Barrier", taken=(8, 4), dealt=(4, 6))
def test_flame_barrier_lasts_one_round(card, taken, dealt):
    fight = Fight([card], incoming=20).play(card).end_turn()
    assert (fight.taken, fight.dealt) == (taken, dealt)
    assert fight.end_turn().dealt == dealt


@both("Infernal Blade", energy=(2, 3))
def test_infernal_blade(card, energy):
    fight = Fight([card]).play(card)
    assert (STANDARD.cards[fight.hand[0]].type, costs(fight), fight.player.energy) == (
        "ATTACK",
        [0],
        energy,
    )


@both("Rage", block=(6, 10))
def test_rage(card, block):
    fight = Fight([card, STRIKE, STRIKE]).play(card, STRIKE, STRIKE)
    assert fight.player.block == block
    assert powers(fight.end_turn().player) == {}


@both("Second Wind", block=(10, 14))
def test_second_wind(card, block):
    fight = Fight([DEFEND, card, STRIKE, "Wound"]).play(card)
    assert (fight.player.block, fight.hand, fight.exhaust) == (block, [STRIKE], ["Wound", DEFEND])


@both("Sentinel", energy=(4, 5))
def test_sentinel_exhausted(card, energy):
    assert Fight(["True Grit", card]).play("True Grit").player.energy == energy


@both("Spot Weakness", strength=(3, 4))
def test_spot_weakness(card, strength):
    assert powers(Fight([card]).play(card).player) == {}
    assert powers(Fight([card], incoming=5).play(card).player) == {"Strength": strength}


@both("Double Tap", damage=(18, 24))
def test_double_tap(card, damage):
    fight = Fight([card, STRIKE, STRIKE]).play(card, STRIKE, STRIKE)
    assert (fight.dealt, fight.discard) == (damage, [card, STRIKE, STRIKE])


@both("Exhume", energy=(2, 3))
def test_exhume_cannot_take_another(card, energy):
    fight = Fight([card], exhaust=["Exhume", "Bash", DEFEND]).play(card)
    assert fight.game.screen.choices() == ["Bash", "Defend"]
    assert fight.exhaust == ["Bash", DEFEND]
    assert (fight.pick("Bash").hand, fight.player.energy) == (["Bash"], energy)
    assert fight.exhaust == [DEFEND, "Exhume", card]


@both("Limit Break", exhaust=(["Limit Break"], []))
def test_limit_break(card, exhaust):
    fight = Fight(["Inflame", card]).play("Inflame", card)
    assert (powers(fight.player), fight.exhaust) == ({"Strength": 4}, exhaust)


@both("Combust", hp=(90, 86))
def test_combust_costs_one_hp_per_copy(card, hp):
    fight = Fight([card, card], enemies=2).play(card, card).end_turn()
    assert (hps(fight), fight.taken) == ([hp, hp], 2)


@both("Dark Embrace", energy=(1, 2))
def test_dark_embrace(card, energy):
    fight = Fight([card, "Intimidate"], ["Bash"]).play(card, "Intimidate")
    assert (fight.hand, fight.player.energy) == (["Bash"], energy)


@both("Evolve", drawn=(1, 2))
def test_evolve(card, drawn):
    fight = Fight([card, "Shrug It Off"], [STRIKE] * 3 + ["Wound"]).play(card, "Shrug It Off")
    assert fight.hand == ["Wound"] + [STRIKE] * drawn


@both("Feel No Pain", block=(3, 4))
def test_feel_no_pain(card, block):
    assert Fight([card, "Intimidate"]).play(card, "Intimidate").player.block == block


@both("Fire Breathing", hp=(88, 80))
def test_fire_breathing(card, hp):
    fight = Fight([card], ["Wound", STRIKE, "Injury"], enemies=2).play(card).end_turn()
    assert hps(fight) == [hp, hp]


@both("Rupture", strength=(1, 2))
def test_rupture_ignores_enemy_hits(card, strength):
    fight = Fight([card, "Bloodletting"], incoming=5).play(card, "Bloodletting").end_turn()
    assert powers(fight.player)["Strength"] == strength


@both("Barricade", energy=(0, 1))
def test_barricade(card, energy):
    fight = Fight([card, DEFEND], energy=4).play(card, DEFEND)
    assert (fight.player.energy, fight.end_turn().player.block) == (energy, 5)


@both("Berserk", vulnerable=(2, 1))
def test_berserk(card, vulnerable):
    fight = Fight([card]).play(card)
    assert powers(fight.player)["Vulnerable"] == vulnerable
    assert fight.end_turn().player.energy == 4


@both("Brutality", innate=(False, True))
def test_brutality(card, innate):
    fight = Fight([card], [STRIKE] * 8)
    assert fight.card(card).facts.innate == innate
    assert (len(fight.play(card).end_turn().hand), fight.taken) == (6, 1)


@both("Corruption", energy=(0, 1))
def test_corruption(card, energy):
    fight = Fight([card, "Shrug It Off"], ["Entrench"]).play(card, "Shrug It Off", "Entrench")
    assert (fight.player.energy, fight.exhaust) == (energy, ["Shrug It Off", "Entrench"])


@both("Demon Form", strength=(4, 6))
def test_demon_form(card, strength):
    assert powers(Fight([card]).play(card).end_turn(2).player)["Strength"] == strength


@both("Juggernaut", damage=(5, 7))
def test_juggernaut(card, damage):
    assert Fight([card, DEFEND]).play(card, DEFEND).dealt == damage
