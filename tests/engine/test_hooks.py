"""Skipping the hooks that nothing in a fight overrides changes nothing."""

import random
import re
from pathlib import Path

import pytest

from spire_mcp import engine
from spire_mcp.engine import combat
from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.relic import Relic, build_relic


class EveryHook(set):
    def __contains__(self, name):
        return True


def test_every_name_that_the_rules_ask_about_is_a_hook():
    source = "".join(path.read_text("utf-8") for path in Path(combat.__file__).parent.glob("*.py"))
    names = set(re.findall(r'"(\w+)" (?:not )?in [\w.]*hooks', source))
    assert len(names) > 30
    assert names - {*dir(Card), *dir(Power), *dir(Relic)} == set()


def stocked_run(character, seed):
    game, chooser = engine.start(character, 20, seed), random.Random(seed)
    game.player.gain_max_hp(1500)
    game.relics += [build_relic(game, id) for id in chooser.sample(list(game.ruleset.relics), 12)]
    game.deck += map(game.new_card, chooser.sample(game.ruleset.class_cards(character), 25))
    return game


def position(game):
    creatures = [game.player, *game.combat.monsters]
    return (
        [(it.hp, it.block, [(power.id, power.amount) for power in it.powers]) for it in creatures],
        [(card.uid, card.cost_now) for card in game.combat.piles.in_use()],
        [relic.counter for relic in game.relics],
        game.player.energy,
        game.legal_actions(),
    )


@pytest.mark.parametrize("character", engine.STANDARD.characters)
def test_a_run_goes_the_same_way_with_every_hook_called(character):
    floors = 0
    for seed in range(3):
        quick, thorough = stocked_run(character, seed), stocked_run(character, seed)
        thorough.hooks = EveryHook()
        chooser = random.Random(seed)
        while not quick.over:
            action = chooser.choice(quick.legal_actions())
            quick.step(action)
            thorough.step(action)
            assert position(quick) == position(thorough)
        floors += quick.run.floor
    assert floors > 30
