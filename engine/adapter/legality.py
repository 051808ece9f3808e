"""Turns a command that the mod would take into an action of the game, or refuses as it does."""

from spire_mcp.bridge import commands
from spire_mcp.bridge.syntax import MissingArgument, ModRefusal, OutOfBounds
from spire_mcp.engine.game import Game
from spire_mcp.engine.potion import can_use_potion

_UNPLAYABLE = "Selected card cannot be played with the selected target."
_UNUSABLE = "Selected potion cannot be used."


def checked(game: Game, action: commands.Action) -> commands.Action:
    """The action without a needless target. Its verb is known to be available."""
    match action:
        case commands.Play():
            return _play(game, action)
        case commands.UsePotion():
            return _use_potion(game, action)
        case commands.DiscardPotion():
            _held_potion(game, action.slot)
            if game.potions_locked or game.over:
                raise ModRefusal("Selected potion cannot be discarded.")
    return action


def _play(game: Game, play: commands.Play) -> commands.Play:
    combat = game.combat
    if not 0 <= play.card < len(combat.piles.hand):
        raise OutOfBounds(play.card + 1)
    if play.target is not None and not 0 <= play.target < len(combat.monsters):
        raise OutOfBounds(play.target)
    card = combat.piles.hand[play.card]
    if not combat.can_play(card):
        raise ModRefusal(_UNPLAYABLE)
    if card.facts.target != "enemy":
        return commands.Play(play.card)
    if play.target is None:
        raise ModRefusal("Selected card requires an enemy target.")
    if combat.monsters[play.target].gone:
        raise ModRefusal(_UNPLAYABLE)
    return play


def _use_potion(game: Game, use: commands.UsePotion) -> commands.UsePotion:
    id = _held_potion(game, use.slot)
    if game.over or not can_use_potion(game, id):
        raise ModRefusal(_UNUSABLE)
    if game.pick_blocks_potions:
        raise ModRefusal("Potions cannot be used while a selection screen is open in combat.")
    if not game.ruleset.potions[id].target:
        return commands.UsePotion(use.slot)
    if use.target is None:
        raise MissingArgument("Selected potion requires a target.")
    if not 0 <= use.target < len(game.combat.monsters):
        raise OutOfBounds(use.target)
    if game.combat.monsters[use.target].gone:
        raise ModRefusal(_UNUSABLE)
    return use


def _held_potion(game: Game, slot: int) -> str:
    if not 0 <= slot < len(game.potions):
        raise ModRefusal("Potion index out of bounds.")
    if (id := game.potions[slot]) is None:
        raise ModRefusal("No potion in the selected slot.")
    return id
