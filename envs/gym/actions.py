"""One fixed list of actions, and which of them are legal."""

from spire_mcp.engine import (
    Action,
    Cancel,
    Choose,
    DiscardPotion,
    End,
    Game,
    Play,
    Proceed,
    UsePotion,
)
from spire_mcp.engine.pickers import GridPick

HAND, ENEMIES, POTIONS, CHOICES = 10, 6, 5, 128
_TARGETS = 1 + ENEMIES  # The first stands for no target.

PLAY = 0
END = PLAY + HAND * _TARGETS
USE_POTION = END + 1
DISCARD_POTION = USE_POTION + POTIONS * _TARGETS
PROCEED = DISCARD_POTION + POTIONS
CANCEL = PROCEED + 1
CHOOSE = CANCEL + 1
COUNT = CHOOSE + CHOICES
_PLAIN = {End: END, Proceed: PROCEED, Cancel: CANCEL}


def enemy_order(game: Game) -> list[int]:
    """The game's index of each enemy in the observation. Those that have left take no place."""
    monsters = game.combat.monsters if game.in_combat else ()
    return [index for index, monster in enumerate(monsters) if monster.in_fight][:ENEMIES]


def choice_order(game: Game) -> list[int] | None:
    """A pick from a pile is sorted, since the pile's own order may be hidden."""
    if not isinstance(screen := game.screen, GridPick):
        return None
    keys = [(c.id, c.upgrades, c.cost_now, c.misc, c in screen.selected) for c in screen.cards]
    return sorted(range(len(keys)), key=keys.__getitem__)


def legal(game: Game, enemies: list[int], choices: list[int] | None) -> dict[int, Action]:
    """Each legal action by its number."""
    aims: dict[int | None, int] = {index: place for place, index in enumerate(enemies, 1)}
    aims[None] = 0
    numbered: dict[int, Action] = {}
    for action in game.legal_actions():
        if type(action) is Play:
            if action.card < HAND and action.target in aims:
                numbered[PLAY + action.card * _TARGETS + aims[action.target]] = action
        elif type(action) is Choose:
            if (place := choices.index(action.index) if choices else action.index) < CHOICES:
                numbered[CHOOSE + place] = action
        elif type(action) is UsePotion:
            if action.slot < POTIONS and action.target in aims:
                numbered[USE_POTION + action.slot * _TARGETS + aims[action.target]] = action
        elif type(action) is DiscardPotion:
            if action.slot < POTIONS:
                numbered[DISCARD_POTION + action.slot] = action
        else:
            numbered[_PLAIN[type(action)]] = action
    return numbered
