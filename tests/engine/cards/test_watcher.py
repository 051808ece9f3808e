from functools import partial

from tests.engine import fights
from tests.engine.cards.cases import both, check, costs, does, hps, table
from tests.engine.fights import ids, powers

Fight = partial(fights.Fight, character="watcher")
STRIKE, DEFEND = "Strike_P", "Defend_P"
CALM, WRATH = "ClearTheMind+", "Crescendo+"

SIMPLE = {
    STRIKE: does(energy=-1, dealt=(6, 9)),
    DEFEND: does(energy=-1, block=(5, 8)),
    "Eruption": does(energy=(-2, -1), dealt=9, stance="Wrath"),
    "Vigilance": does(energy=-2, block=(8, 12), stance="Calm"),
    "BowlingBash": does(energy=-1, dealt=(14, 20)),
    "Consecrate": does(dealt_all=(5, 8)),
    "CrushJoints": does(energy=-1, dealt=(8, 10)),
    "FlurryOfBlows": does(dealt=(4, 6)),
    "FlyingSleeves": does(energy=-1, dealt=(8, 12)),
    "FollowUp": does(energy=-1, dealt=(7, 11)),
    "SashWhip": does(energy=-1, dealt=(8, 10)),
    "CarveReality": does(energy=-1, dealt=(6, 10), to_hand=["Smite"]),
    "FearNoEvil": does(energy=-1, dealt=(8, 11)),
    "ReachHeaven": does(energy=-2, dealt=(10, 15), to_draw=["ThroughViolence"]),
    "SandsOfTime": does(energy=-4, dealt=(20, 26)),
    "SignatureMove": does(energy=-2, dealt=(30, 40)),
    "Tantrum": does(energy=-1, dealt=(9, 12), stance="Wrath", to_draw=(["Tantrum"], ["Tantrum+"])),
    "Wallop": does(energy=-2, dealt=(9, 12), block=(9, 12)),
    "Weave": does(dealt=(4, 6)),
    "WheelKick": does(energy=-2, dealt=(15, 20), drawn=2),
    "LessonLearned": does(energy=-2, dealt=(10, 13), exhausts=True),
    "Crescendo": does(energy=(-1, 0), stance="Wrath", exhausts=True),
    "ClearTheMind": does(energy=(-1, 0), stance="Calm", exhausts=True),
    "Evaluate": does(energy=-1, block=(6, 10), to_draw=["Insight"]),
    "Halt": does(block=(3, 4)),
    "Prostrate": does(block=4, gains={"Mantra": (2, 3)}),
    "Protect": does(energy=-2, block=(12, 16)),
    "DeceiveReality": does(energy=-1, block=(4, 7), to_hand=["Safety"]),
    "Indignation": does(energy=-1, stance="Wrath"),
    "InnerPeace": does(energy=-1, stance="Calm"),
    "Pray": does(energy=-1, gains={"Mantra": (3, 4)}, to_draw=["Insight"]),
    "Sanctity": does(energy=-1, block=(6, 9)),
    "Worship": does(energy=-2, gains={"Mantra": 5}),
    "WreathOfFlame": does(energy=-1, gains={"Vigor": (5, 8)}),
    "Alpha": does(energy=-1, to_draw=["Beta"], exhausts=True),
    "Scrawl": does(energy=(-1, 0), drawn=10, exhausts=True),
}


@table(SIMPLE)
def test_simple_card(card, expected):
    check(card, expected, "watcher")


@both("CrushJoints", vulnerable=(1, 2))
def test_crush_joints_after_a_skill(card, vulnerable):
    assert powers(Fight([DEFEND, card]).play(DEFEND, card).enemy) == {"Vulnerable": vulnerable}


@both("FollowUp")
def test_follow_up_after_an_attack_of_the_turn_before(card):
    assert Fight([STRIKE, card]).play(STRIKE).end_turn().play(card).player.energy == 3


@both("SashWhip", weak=(1, 2))
def test_sash_whip_after_an_attack(card, weak):
    assert powers(Fight([STRIKE, card]).play(STRIKE, card).enemy) == {"Weakened": weak}


@both("Sanctity")
def test_sanctity_after_a_skill(card):
    assert Fight([DEFEND, card], [STRIKE] * 3).play(DEFEND, card).hand == [STRIKE, STRIKE]


@both("CutThroughFate", damage=(7, 9), seen=(2, 3))
def test_cut_through_fate(card, damage, seen):
    fight = Fight([card], [STRIKE, STRIKE, DEFEND, "Wound"]).play(card)
    assert len(fight.game.screen.choices()) == seen
    assert (fight.pick("Wound").hand, fight.dealt) == ([DEFEND], damage)


@both("JustLucky", damage=(3, 4), block=(2, 3), seen=(1, 2))
def test_just_lucky(card, damage, block, seen):
    fight = Fight([card], [STRIKE] * 3).play(card)
    assert len(fight.game.screen.choices()) == seen
    assert (fight.pick().dealt, fight.player.block) == (damage, block)


@both("ThirdEye", block=(7, 9), seen=(3, 5))
def test_third_eye(card, block, seen):
    fight = Fight([card], [STRIKE] * 6).play(card)
    assert (fight.player.block, len(fight.game.screen.choices())) == (block, seen)


@both("EmptyFist", damage=(18, 28))
def test_empty_fist(card, damage):
    fight = Fight([WRATH, card]).play(WRATH, card)
    assert (fight.dealt, fight.player.stance.id) == (damage, "Neutral")


@both("EmptyBody", block=(7, 10))
def test_empty_body(card, block):
    fight = Fight([CALM, card]).play(CALM, card)
    assert (fight.player.block, fight.player.energy) == (block, 4)


@both("EmptyMind", drawn=(2, 3))
def test_empty_mind(card, drawn):
    fight = Fight([CALM, card], [STRIKE] * 4).play(CALM, card)
    assert (len(fight.hand), fight.player.energy) == (drawn, 4)


@both("FlurryOfBlows")
def test_flurry_of_blows_returns(card):
    assert Fight([CALM], discard=[card]).play(CALM).hand == [card]


@both("Weave")
def test_weave_returns(card):
    assert Fight(["ThirdEye"], [card]).play("ThirdEye").pick(0).hand == [card]


@both("Conclude", hp=(88, 84))
def test_conclude(card, hp):
    fight = Fight([card], enemies=2, incoming=1).play(card)
    assert (hps(fight), fight.taken, fight.combat.turn) == ([hp, hp], 2, 2)


@both("FearNoEvil")
def test_fear_no_evil_on_an_attacker(card):
    assert Fight([card], incoming=5).play(card).player.stance.id == "Calm"


@both("SandsOfTime")
def test_sands_of_time_retained(card):
    assert costs(Fight([card]).end_turn(2)) == [2]


@both("SignatureMove")
def test_signature_move_must_be_the_only_attack(card):
    assert not Fight([card, STRIKE]).can_play(card)


@both("TalkToTheHand", damage=(13, 15), block=(4, 6))
def test_talk_to_the_hand(card, damage, block):
    fight = Fight([card, "FlyingSleeves"]).play(card, "FlyingSleeves")
    assert (fight.dealt, fight.player.block) == (damage, block)


@both("WindmillStrike", damage=(15, 20))
def test_windmill_strike(card, damage):
    assert Fight([card]).end_turn(2).play(card).dealt == damage


@both("Perseverance", block=(9, 13))
def test_perseverance(card, block):
    assert Fight([card]).end_turn(2).play(card).player.block == block


@both("Brilliance", damage=(17, 21))
def test_brilliance(card, damage):
    assert Fight(["Worship", card]).play("Worship", card).dealt == damage


@both("LessonLearned")
def test_lesson_learned_that_kills(card):
    fight = Fight([card], deck=["Injury", STRIKE, f"{DEFEND}+"])
    fight.enemy.hp = 10
    assert ids(fight.play(card).game.deck) == ["Injury", f"{STRIKE}+", f"{DEFEND}+"]


@both("Ragnarok", damage=(25, 36))
def test_ragnarok(card, damage):
    assert sum(hps(Fight([card], enemies=2).play(card))) == 200 - damage


@both("Halt", block=(18, 24))
def test_halt_in_wrath_counts_dexterity_twice(card, block):
    assert Fight(["Fasting2", WRATH, card]).play("Fasting2", WRATH, card).player.block == block


@both("PathToVictory", left=([84, 92], [78, 89]))
def test_pressure_points(card, left):
    assert hps(Fight([card, card], enemies=2).play(card).play(card, target=1)) == left


@both("Collect", turns=(1, 2))
def test_collect(card, turns):
    assert Fight([card], energy=1).play(card).end_turn(3).hand == ["Miracle+"] * turns


@both("ForeignInfluence", free=(False, True))
def test_foreign_influence(card, free):
    fight = Fight([card]).play(card)
    offer = fight.game.screen.cards
    assert [each.type for each in offer] == ["ATTACK"] * 3
    assert any(each.facts.color != "watcher" for each in offer)
    dearest = max(offer, key=lambda each: each.cost)
    fight.pick(offer.index(dearest))
    assert (fight.hand, costs(fight) == [0]) == ([dearest.id], free)


@both("Indignation", vulnerable=(3, 5))
def test_indignation_in_wrath(card, vulnerable):
    fight = Fight([WRATH, card], enemies=2).play(WRATH, card)
    assert [powers(enemy) for enemy in fight.enemies] == [{"Vulnerable": vulnerable}] * 2


@both("InnerPeace", drawn=(3, 4))
def test_inner_peace_in_calm(card, drawn):
    assert len(Fight([CALM, card], [STRIKE] * 5).play(CALM, card).hand) == drawn


@both("Meditate", picks=(["Halt"], ["Halt", "Wallop"]))
def test_meditate(card, picks):
    fight = Fight([card], [STRIKE] * 5, ["Wallop", "Halt", DEFEND]).play(card).pick(*picks)
    assert (fight.hand, fight.player.stance.id) == (picks + [STRIKE] * 5, "Calm")


@both("Vengeance", hand=(7, 8))
def test_simmering_fury(card, hand):
    fight = Fight([card], [STRIKE] * 9, incoming=5).play(card).end_turn()
    assert (fight.player.stance.id, len(fight.hand), fight.taken) == ("Wrath", hand, 5)


@both("Swivel", block=(8, 11))
def test_swivel(card, block):
    fight = Fight([card, "WheelKick", STRIKE]).play(card)
    assert fight.player.block == block
    assert [fight.play(attack).player.energy for attack in ("WheelKick", STRIKE)] == [1, 0]


@both("WaveOfTheHand", weak=(1, 2))
def test_wave_of_the_hand(card, weak):
    fight = Fight([card, DEFEND], enemies=2).play(card, DEFEND)
    assert [powers(enemy) for enemy in fight.enemies] == [{"Weakened": weak}] * 2
    assert powers(fight.end_turn().player) == {}


@both("Blasphemy")
def test_blasphemy(card):
    fight = Fight([card, STRIKE]).play(card, STRIKE)
    assert (fight.dealt, fight.player.energy) == (18, 4)
    assert (fight.end_turn().player.hp, fight.game.over) == (0, True)


@both("ConjureBlade", damage=(27, 36))
def test_conjure_blade(card, damage):
    assert Fight([card]).play(card).end_turn().play("Expunger").dealt == damage


@both("DeusExMachina", miracles=(2, 3))
def test_deus_ex_machina(card, miracles):
    fight = Fight([], [card]).end_turn()
    assert (fight.hand, fight.exhaust) == (["Miracle"] * miracles, [card])


@both("Judgement", limit=(30, 40))
def test_judgment(card, limit):
    fight = Fight([card, card], enemies=2)
    fight.enemies[0].hp, fight.enemies[1].hp = limit, limit + 1
    assert hps(fight.play(card).play(card, target=1)) == [0, limit + 1]
    assert fight.enemy.dead


@both("Omniscience", energy=(0, 1))
def test_omniscience(card, energy):
    fight = Fight([card], ["Wallop", STRIKE], energy=4).play(card).pick("Wallop")
    assert (fight.dealt, fight.exhaust, fight.player.energy) == (18, [card, "Wallop"], energy)


@both("SpiritShield", block=(9, 12))
def test_spirit_shield(card, block):
    assert Fight([card] + [STRIKE] * 3).play(card).player.block == block


@both("Vault")
def test_vault(card):
    fight = Fight([card], [STRIKE] * 5, incoming=9).play(card)
    assert (fight.taken, fight.hand, fight.player.energy) == (0, [STRIKE] * 5, 3)
    assert fight.end_turn().taken == 9


@both("Wish", plus=("", "+"))
def test_wish(card, plus):
    offer = ids(Fight([card]).play(card).game.screen.cards)
    assert offer == [f"BecomeAlmighty{plus}", f"FameAndFortune{plus}", f"LiveForever{plus}"]


def wish_for(option):
    wish = "Wish+" if option.endswith("+") else "Wish"
    fight = Fight([wish]).play(wish)
    return fight.pick(ids(fight.game.screen.cards).index(option))


@both("BecomeAlmighty", strength=(3, 4))
def test_become_almighty(card, strength):
    assert powers(wish_for(card).player) == {"Strength": strength}


@both("FameAndFortune", gold=(124, 129))
def test_fame_and_fortune(card, gold):
    assert wish_for(card).game.gold == gold


@both("LiveForever", armor=(6, 8))
def test_live_forever(card, armor):
    assert powers(wish_for(card).player) == {"Plated Armor": armor}


@both("BattleHymn")
def test_battle_hymn(card):
    assert Fight([card]).play(card).end_turn(2).hand == ["Smite", "Smite"]


@both("Fasting2", amount=(3, 4))
def test_fasting(card, amount):
    fight = Fight([card]).play(card).end_turn()
    assert powers(fight.player) == {"Strength": amount, "Dexterity": amount, "EnergyDownPower": 1}
    assert fight.player.energy == 2


@both("Wireheading", seen=(3, 4))
def test_foresight_shuffles_an_empty_pile_and_comes_before_the_draw(card, seen):
    fight = Fight([card], discard=[STRIKE] * 6).play(card).end_turn()
    assert (len(fight.game.screen.choices()), fight.hand) == (seen, [])


@both("LikeWater", taken=(5, 3))
def test_like_water(card, taken):
    assert Fight([card], incoming=10).play(card).end_turn().taken == 10
    assert Fight([card, CALM], incoming=10).play(card, CALM).end_turn().taken == taken


@both("MentalFortress", block=(8, 12))
def test_mental_fortress(card, block):
    assert Fight([card, CALM, CALM, WRATH]).play(card, CALM, CALM, WRATH).player.block == block


@both("Nirvana", block=(10, 11))
def test_nirvana(card, block):
    assert Fight([card, "ThirdEye"], [STRIKE]).play(card, "ThirdEye").pick().player.block == block


@both("Adaptation", energy=(2, 3))
def test_rushdown(card, energy):
    fight = Fight([card, WRATH], [STRIKE] * 3).play(card, WRATH)
    assert (fight.hand, fight.player.energy) == ([STRIKE, STRIKE], energy)


@both("Study", energy=(1, 2))
def test_study(card, energy):
    fight = Fight([card]).play(card)
    assert (fight.player.energy, fight.end_turn().hand) == (energy, ["Insight"])


@both("DevaForm")
def test_deva_form(card):
    fight = Fight([card]).play(card)
    assert [fight.end_turn().player.energy for _ in range(3)] == [4, 5, 6]


@both("Devotion", turns=(5, 4))
def test_devotion(card, turns):
    fight = Fight([card]).play(card).end_turn(turns - 1)
    assert (fight.player.stance.id, fight.end_turn().player.stance.id) == ("Neutral", "Divinity")


@both("Establishment")
def test_establishment(card):
    assert costs(Fight([card, "Protect", "Wallop"]).play(card).end_turn()) == [1, 2]


@both("MasterReality", energy=(1, 2))
def test_master_reality(card, energy):
    fight = Fight([card, "CarveReality"]).play(card, "CarveReality")
    assert (fight.hand, fight.player.energy) == (["Smite+"], energy)
