"""A slice of `benchmarks/soak.py`."""

import pytest

from scaffolding import soak
from spire_mcp.compendium.ruleset import STANDARD
from tests.engine.run.play import enter, new_game


@pytest.mark.parametrize("character", STANDARD.characters)
@pytest.mark.parametrize("ascension", [0, 20])
def test_plain_random_runs_end_in_death(character, ascension):
    for seed in range(15):
        game, _ = soak.play(character, ascension, seed)
        assert game.player.hp == 0
        assert game.legal_actions() == []


def test_runs_with_raised_hp_end_cleanly_and_reach_nearly_everything():
    seen, floors = set(), set()
    for seed in range(120):
        character = list(STANDARD.characters)[seed % 4]
        game, _ = soak.play(character, 20 * (seed % 3 == 0), seed, 4000, seen)
        floors.add(game.victory and game.run.floor)
    assert len(soak.unreached(seen)) <= 4, soak.unreached(seen)
    assert floors >= {51, 52, 56, 57}


@pytest.mark.parametrize("character", STANDARD.characters)
def test_a_seed_played_twice_is_the_same(character):
    (first, actions), (second, again) = (soak.play(character, 20, 7, 1000) for _ in range(2))
    assert actions == again
    assert soak.snapshot(first) == soak.snapshot(second)


def test_the_checks_notice_a_lost_card_a_changed_number_and_shared_state():
    game = new_game()
    enter(game, "M")
    twin = game.copy()
    assert soak.snapshot(twin) == soak.snapshot(game)
    twin.combat.monsters[0].hp -= 1
    assert soak.snapshot(twin) != soak.snapshot(game)
    twin.deck[0] = game.deck[0]
    assert soak.mutable_parts(game) & soak.mutable_parts(twin)
    game.combat.piles.hand.pop()
    with pytest.raises(AssertionError, match="lost"):
        soak.check_invariants(game)
