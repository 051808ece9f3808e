"""Statuses and curses."""

from tests.engine.cards.cases import both, only
from tests.engine.fights import Fight, powers

STRIKE, DEFEND = "Strike_R", "Defend_R"
FILLER = [STRIKE] * 5


@only("Wound", "Injury", "Writhe", "CurseOfTheBell")
def test_dead_weight(card):
    fight = Fight([card], FILLER)
    assert not fight.can_play(card)
    assert (fight.end_turn().discard, fight.taken) == ([card], 0)


@only("Dazed", "Clumsy", "AscendersBane", "Void")
def test_ethereal_dead_weight(card):
    fight = Fight([card])
    assert not fight.can_play(card)
    assert fight.end_turn().exhaust == [card]


@only("Writhe", "Pride")
def test_innate(card):
    assert Fight(deck=[STRIKE] * 30 + [card]).hand[0] == card


@only("Slimed")
def test_slimed(card):
    fight = Fight([card]).play(card)
    assert (fight.player.energy, fight.exhaust) == (2, [card])


@both("Burn", damage=(2, 4))
def test_burn_can_be_blocked(card, damage):
    assert Fight([card]).end_turn().taken == damage
    assert Fight([card, DEFEND]).play(DEFEND).end_turn().taken == 0


def test_a_burn_that_is_played_does_no_harm():
    assert Fight(["Burn"], relics=["Medical Kit"]).play("Burn").taken == 0


@only("Void")
def test_void(card):
    assert Fight([], [card]).end_turn().player.energy == 2


@only("Decay")
def test_decay(card):
    assert Fight([card]).end_turn().taken == 2


@only("Doubt")
def test_doubt(card):
    assert powers(Fight([card]).end_turn().player) == {"Weakened": 1}


@only("Shame")
def test_shame(card):
    assert powers(Fight([card]).end_turn().player) == {"Frail": 1}


@only("Regret")
def test_regret_counts_the_hand_before_any_card_leaves(card):
    assert Fight(["Doubt", card, DEFEND, STRIKE]).play(DEFEND).end_turn().taken == 3


@only("Normality")
def test_normality(card):
    fight = Fight([card] + ["Anger"] * 4).play("Anger", "Anger", "Anger")
    assert not fight.can_play("Anger")


@only("Pain")
def test_pain(card):
    assert Fight([card, DEFEND, STRIKE]).play(DEFEND, STRIKE).taken == 2


@only("Parasite")
def test_parasite(card):
    fight = Fight(deck=[card])
    fight.game.deck[0].on_removed_from_deck(fight.game)
    assert fight.player.max_hp == 77


@only("Necronomicurse")
def test_necronomicurse(card):
    fight = Fight(["True Grit", card]).play("True Grit")
    assert (fight.hand, fight.exhaust) == ([card], [card])


@only("Pride")
def test_pride(card):
    fight = Fight([card], FILLER).end_turn()
    assert (fight.hand[0], fight.discard) == (card, [card])
