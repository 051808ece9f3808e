"""Two ways to test a card both plain and upgraded. In each, a tuple is (plain, upgraded)."""

import pytest

from tests.engine.fights import Fight, powers

TESTED = set()


def both(id, **figures):
    """Run a test for each form, which it gets as `card`, with that form's figures."""
    TESTED.add(id)
    rows = [(card, *_for_form(figures, form).values()) for form, card in enumerate(_forms(id))]
    return pytest.mark.parametrize(["card", *figures], rows, ids=_forms(id))


def only(*ids):
    """For cards that have no upgrade."""
    TESTED.update(ids)
    return pytest.mark.parametrize("card", ids)


def table(cards):
    """Run a test for each form of each card, with all that `outcome` should report for it."""
    TESTED.update(cards)
    rows = [
        pytest.param(card, _for_form(expected, form), id=card)
        for id, expected in cards.items()
        for form, card in enumerate(_forms(id))
    ]
    return pytest.mark.parametrize(["card", "expected"], rows)


def does(**changes):
    """A row of a table. What it leaves out must not change."""
    return changes


def outcome(card, character="ironclad"):
    """All that changes when a card is played with 5 energy, at 50 HP, on one of two enemies."""
    fight = Fight([card], ["Injury"] * 12, enemies=2, energy=5, hp=50, character=character)
    fight.play(card)
    target, other = fight.enemies
    discard = fight.discard
    if card in discard:
        discard.remove(card)
    changes = {
        "energy": fight.player.energy - 5,
        "hp": fight.player.hp - 50,
        "block": fight.player.block,
        "gains": powers(fight.player),
        "stance": fight.player.stance.id != "Neutral" and fight.player.stance.id,
        "orbs": fight.orbs,
        "dealt": fight.dealt,
        "dealt_to_other": 100 - other.hp,
        "inflicts": powers(target),
        "inflicts_on_other": powers(other),
        "drawn": fight.hand.count("Injury"),
        "to_hand": [id for id in fight.hand if id != "Injury"],
        "to_draw": [id for id in fight.draw if id != "Injury"],
        "to_discard": discard,
        "exhausts": fight.exhaust == [card],
    }
    for on_target, on_other in (("dealt", "dealt_to_other"), ("inflicts", "inflicts_on_other")):
        if changes[on_target] == changes[on_other]:
            del changes[on_other]
            changes[f"{on_target}_all"] = changes.pop(on_target)
    return _without_nothings(changes)


def hps(fight):
    return [enemy.hp for enemy in fight.enemies]


def costs(fight):
    return [card.cost_now for card in fight.piles.hand]


def _forms(id):
    return [id, f"{id}+"]


def _for_form(value, form):
    if isinstance(value, dict):
        return {key: _for_form(item, form) for key, item in value.items()}
    return value[form] if isinstance(value, tuple) else value


def _without_nothings(changes):
    return {name: change for name, change in changes.items() if change}


def check(card, expected, character="ironclad"):
    assert outcome(card, character) == _without_nothings(expected)
