"""Every card and power in the compendium is built, and every card is tested."""

import pkgutil
from importlib import import_module

import pytest

from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.card import _CLASSES, _EFFECTS
from spire_mcp.engine.combat.power import Power
from tests.engine import cards as package
from tests.engine.cards.cases import TESTED
from tests.engine.fights import Fight


def test_every_card_has_a_behaviour_and_a_test():
    for module in pkgutil.iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
    assert sorted([*_EFFECTS, *_CLASSES]) == sorted(STANDARD.cards)
    assert set(STANDARD.cards) == TESTED


def test_every_player_power_has_a_behaviour():
    def family(kind):
        return [kind, *(member for child in kind.__subclasses__() for member in family(child))]

    built = {kind.id for kind in family(Power) if hasattr(kind, "id")}
    assert set(STANDARD.powers) == built


def snapshot(game):
    piles, player = game.combat.piles, game.player
    return (
        [
            [(card.id, card.cost_now) for card in pile]
            for pile in (piles.in_use(), piles.exhaust_pile)
        ],
        [(each.hp, each.block, len(each.powers)) for each in (player, *game.combat.monsters)],
        player.energy,
        game.rng.card_random.counter,
    )


@pytest.mark.parametrize("color", ["ironclad", "silent", "defect", "watcher", "colorless", "curse"])
def test_a_copy_made_in_the_midst_of_any_card_plays_on_alone_and_alike(color):
    others = ["Strike_R", "Defend_R", "Bash", "Shrug It Off"]
    for card in (id for id, facts in STANDARD.cards.items() if facts.color == color):
        fight = Fight([card, *others], others, others, others, enemies=2, energy=5, incoming=3)
        if fight.can_play(card):
            fight.play(card)
        original, copy = fight.game, fight.game.copy()
        before, actions = snapshot(original), []
        while len(actions) < 12 and not copy.over:
            actions.append(copy.legal_actions()[-1 if len(actions) % 3 == 2 else 0])
            copy.step(actions[-1])
        assert snapshot(original) == before, card
        for action in actions:
            original.step(action)
        assert snapshot(original) == snapshot(copy), card
