from spire_mcp.compendium.ruleset import STANDARD


def test_figures_change_at_their_ascension_and_not_before():
    worms = [STANDARD.monsters(ascension)["JawWorm"] for ascension in (0, 1, 2, 6, 7, 17)]
    assert [worm.moves["Chomp"].damage for worm in worms] == [11, 11, 12, 12, 12, 12]
    assert [worm.hp for worm in worms] == [(40, 44)] * 4 + [(42, 46)] * 2
    assert [worm.moves["Bellow"].gain["Strength"] for worm in worms] == [3, 3, 4, 4, 4, 5]


def test_an_effect_does_not_exist_below_its_ascension():
    assert STANDARD.monsters(16)["GremlinFat"].moves["Smash"].inflict == {"Weakened": 1}
    assert STANDARD.monsters(17)["GremlinFat"].moves["Smash"].inflict == {"Weakened": 1, "Frail": 1}


def test_texts_follow_the_figures():
    assert STANDARD.monsters(19)["TimeEater"].moves["Head Slam"].text == (
        "Deals 32 damage. Inflicts 1 [power:Draw Reduction]."
        " Adds 2 [card:Slimed] to your discard pile."
    )
    assert STANDARD.monsters(7)["FuzzyLouseNormal"].opening == "Starts with 4-8 [power:Curl Up]."


def test_every_move_says_what_it_does():
    for ascension in range(21):
        moves = [
            move for facts in STANDARD.monsters(ascension).values() for move in facts.moves.values()
        ]
        assert [move.name for move in moves if not move.text or "{" in move.text] == []
