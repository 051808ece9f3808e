"""What a command refers to, in the observation that it was sent from."""

from spire_mcp.bridge import commands
from spire_mcp.records.observation import Choice, Combat, Observation, ShownCard


def played_by(action: commands.Action | None, combat: Combat) -> ShownCard | None:
    if isinstance(action, commands.Play) and action.card < len(combat.hand):
        return combat.hand[action.card]
    return None


def chosen_by(action: commands.Action | None, seen: Observation) -> Choice | None:
    if not isinstance(action, commands.Choose):
        return None
    return next((each for each in seen.screen.choices if each.index == action.index), None)


def potion_used_by(action: commands.Action | None, seen: Observation) -> str | None:
    if not isinstance(action, (commands.UsePotion, commands.DiscardPotion)):
        return None
    return next((potion.id for potion in seen.potions if potion.slot == action.slot), None)
