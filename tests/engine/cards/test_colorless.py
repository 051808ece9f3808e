from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.combat.play import Play
from spire_mcp.engine.powers.common import Artifact
from tests.engine.cards.cases import both, check, costs, does, hps, only, table
from tests.engine.fights import Fight, ids, powers

STRIKE, DEFEND = "Strike_R", "Defend_R"

SIMPLE = {
    "Bandage Up": does(hp=(4, 6), exhausts=True),
    "Blind": does(inflicts=({"Weakened": 2}, {}), inflicts_all=({}, {"Weakened": 2})),
    "Trip": does(inflicts=({"Vulnerable": 2}, {}), inflicts_all=({}, {"Vulnerable": 2})),
    "Dark Shackles": does(inflicts={"Strength": (-9, -15), "Shackled": (9, 15)}, exhausts=True),
    "Dramatic Entrance": does(dealt_all=(8, 12), exhausts=True),
    "Finesse": does(block=(2, 4), drawn=1),
    "Flash of Steel": does(dealt=(3, 6), drawn=1),
    "Good Instincts": does(block=(6, 9)),
    "Impatience": does(drawn=(2, 3)),
    "Mind Blast": does(energy=(-2, -1), dealt=12),
    "Panacea": does(gains={"Artifact": (1, 2)}, exhausts=True),
    "Swift Strike": does(dealt=(7, 10)),
    "Master of Strategy": does(drawn=(3, 4), exhausts=True),
    "Ghostly": does(energy=-1, gains={"IntangiblePlayer": 1}, exhausts=True),
    "Bite": does(energy=-1, dealt=(7, 8), hp=(2, 3)),
    "J.A.X.": does(hp=-3, gains={"Strength": (2, 3)}),
    "Shiv": does(dealt=(4, 6), exhausts=True),
    "Miracle": does(energy=(1, 2), exhausts=True),
    "Insight": does(drawn=(2, 3), exhausts=True),
    "Smite": does(energy=-1, dealt=(12, 16), exhausts=True),
    "Safety": does(energy=-1, block=(12, 16), exhausts=True),
    "ThroughViolence": does(dealt=(20, 30), exhausts=True),
    "Beta": does(energy=(-2, -1), to_draw=["Omega"], exhausts=True),
}


@table(SIMPLE)
def test_simple_card(card, expected):
    check(card, expected)


def test_dark_shackles_gives_nothing_back_to_a_target_that_shrugged_it_off():
    fight = Fight(["Dark Shackles"])
    fight.enemy.gain(Artifact)
    assert powers(fight.play("Dark Shackles").enemy) == {}


@both("Deep Breath", drawn=(1, 2))
def test_deep_breath_shuffles_twice(card, drawn):
    fight = Fight([card], [STRIKE], [STRIKE, STRIKE])
    before = fight.game.rng.shuffle.counter
    fight.play(card)
    assert (len(fight.hand), len(fight.draw), fight.discard) == (drawn, 3 - drawn, [card])
    assert fight.game.rng.shuffle.counter == before + 2


@both("Discovery", exhaust=(["Discovery"], []))
def test_discovery(card, exhaust):
    fight = Fight([card]).play(card)
    offer = ids(fight.game.screen.cards)
    assert len(set(offer)) == 3
    assert (fight.pick(1).hand, costs(fight), fight.exhaust) == ([offer[1]], [0], exhaust)


@both("Enlightenment", next_turn=(3, 1))
def test_enlightenment(card, next_turn):
    fight = Fight([card, "Bludgeon", "Anger", "Whirlwind"]).play(card)
    assert costs(fight) == [1, 0, -1]
    assert fight.end_turn().card("Bludgeon").cost_now == next_turn


@both("Forethought", picks=(["Bludgeon"], ["Bash", "Bludgeon"]))
def test_forethought(card, picks):
    fight = Fight([card, "Bludgeon", "Bash"], [STRIKE]).play(card).pick(*picks)
    assert fight.draw == [*reversed(picks), STRIKE]
    assert fight.end_turn().play("Bludgeon").player.energy == 3


def test_impatience_with_an_attack_in_hand():
    assert Fight(["Impatience", STRIKE], [DEFEND]).play("Impatience").hand == [STRIKE]


@both("Jack Of All Trades", count=(1, 2))
def test_jack_of_all_trades(card, count):
    assert [STANDARD.cards[id].color for id in Fight([card]).play(card).hand] == [
        "colorless"
    ] * count


@both("Madness", energy=(2, 3))
def test_madness_passes_over_free_cards(card, energy):
    fight = Fight([card, "Anger", "Bludgeon", "Wound"]).play(card)
    assert (fight.player.energy, fight.end_turn().card("Bludgeon").cost_now) == (energy, 0)


@both("PanicButton", block=(30, 40))
def test_panic_button(card, block):
    fight = Fight([card, DEFEND]).play(card, DEFEND)
    assert fight.player.block == block
    assert [fight.end_turn().play(DEFEND).player.block for _ in range(2)] == [0, 5]


@both("Purity", most=(3, 5))
def test_purity(card, most):
    fight = Fight([card] + ["Wound"] * 6).play(card)
    assert fight.game.screen.count == most
    assert fight.pick("Wound", "Wound").exhaust == ["Wound", "Wound", card]


@both("Apotheosis", energy=(1, 2))
def test_apotheosis(card, energy):
    fight = Fight([card, "Bash", "Burn"], [STRIKE], [DEFEND], ["Anger"]).play(card)
    upgraded = ["Bash+", "Burn", "Strike_R+", "Defend_R+", "Anger+", card]
    assert fight.hand + fight.draw + fight.discard + fight.exhaust == upgraded
    assert fight.player.energy == energy


@both("Chrysalis", count=(3, 5))
def test_chrysalis(card, count):
    made = Fight([card]).play(card).piles.draw_pile
    assert [(each.type, each.cost) for each in made] == [("SKILL", 0)] * count


@both("Metamorphosis", count=(3, 5))
def test_metamorphosis(card, count):
    made = Fight([card]).play(card).piles.draw_pile
    assert [(each.type, max(0, each.cost)) for each in made] == [("ATTACK", 0)] * count


@both("HandOfGreed", damage=(20, 25), gold=(119, 124))
def test_hand_of_greed(card, damage, gold):
    fight = Fight([card, card], enemies=2, energy=4).play(card)
    assert (fight.dealt, fight.game.gold) == (damage, 99)
    fight.enemy.hp = 1
    assert fight.play(card).game.gold == gold


@both("Magnetism", energy=(1, 2))
def test_magnetism(card, energy):
    fight = Fight([card]).play(card)
    assert fight.player.energy == energy
    assert [STANDARD.cards[id].color for id in fight.end_turn().hand] == ["colorless"]


@both("Mayhem", energy=(1, 2))
def test_mayhem_plays_what_the_draw_leaves(card, energy):
    fight = Fight([card], ["Bludgeon"] + [DEFEND] * 5).play(card)
    assert fight.player.energy == energy
    assert (fight.end_turn().dealt, fight.discard, fight.player.energy) == (32, ["Bludgeon"], 3)


@both("Panache", hp=(90, 86))
def test_panache(card, hp):
    fight = Fight([card] + ["Flex"] * 5, enemies=2).play(card, *["Flex"] * 4)
    assert hps(fight) == [100, 100]
    assert hps(fight.play("Flex")) == [hp, hp]


@both("Sadistic Nature", damage=(5, 7))
def test_sadistic_nature_counts_a_passing_loss_of_strength_once(card, damage):
    assert Fight([card, "Dark Shackles"]).play(card, "Dark Shackles").dealt == damage


@both("Secret Technique", exhaust=(["Secret Technique"], []))
def test_secret_technique(card, exhaust):
    assert not Fight([card], [STRIKE]).can_play(card)
    fight = Fight([card], [DEFEND, STRIKE, "Flex"]).play(card)
    assert fight.game.screen.choices() == ["Flex", "Defend"]
    assert (fight.pick("Flex").hand, fight.exhaust) == (["Flex"], exhaust)


@both("Secret Weapon", exhaust=(["Secret Weapon"], []))
def test_secret_weapon(card, exhaust):
    assert not Fight([card], [DEFEND]).can_play(card)
    fight = Fight([card], [STRIKE, DEFEND]).play(card)
    assert (fight.hand, fight.exhaust) == ([STRIKE], exhaust)


@both("The Bomb", damage=(40, 50))
def test_each_bomb_keeps_its_own_time(card, damage):
    fight = Fight([card]).play(card).end_turn().play(card)
    assert [fight.end_turn().dealt for _ in range(3)] == [0, damage, 2 * damage]


@both("Thinking Ahead", exhaust=(["Thinking Ahead"], []))
def test_thinking_ahead(card, exhaust):
    fight = Fight([card], ["Bash", DEFEND]).play(card).pick("Defend")
    assert (fight.hand, fight.draw, fight.exhaust) == (["Bash"], [DEFEND], exhaust)


@both("Transmutation", upgrades=(0, 1))
def test_transmutation(card, upgrades):
    made = Fight([card]).play(card).piles.hand
    found = [(each.facts.color, each.upgrades, max(0, each.cost_now)) for each in made]
    assert found == [("colorless", upgrades, 0)] * 3


@both("Violence", count=(3, 4))
def test_violence(card, count):
    assert Fight([card], [STRIKE, DEFEND] * 5).play(card).hand == [STRIKE] * count


@both("RitualDagger", grown=(18, 20))
def test_ritual_dagger_grows_in_the_deck(card, grown):
    fight = Fight(deck=[card], enemies=2)
    fight.enemy.hp = 15
    assert (fight.play(card).game.deck[0].damage, fight.game.deck[0].misc) == (grown, grown)


@both("Omega", hp=(50, 40))
def test_omega(card, hp):
    assert hps(Fight([card], enemies=2).play(card).end_turn()) == [hp, hp]


@both("Expunger", damage=(27, 45))
def test_expunger(card, damage):
    fight = Fight([card])
    fight.card(card).magic = 3
    assert fight.play(card).dealt == damage


@only("Wrath", "Calm")
def test_stance_option(card):
    fight = Fight([card])
    fight.card(card).play(Play(fight.combat, fight.card(card)))
    fight.game.settle()
    assert fight.player.stance.id == card
