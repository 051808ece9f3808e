"""Noticing that a Lightning orb struck at random, which no message of the mod says outright."""

from spire_mcp.compendium.cards import card, cards
from spire_mcp.records.observation import Card, Combat

LIGHTNING = "Lightning"


def struck_at_random(
    before: Combat, after: Combat, played: Card | None, target: int | None
) -> bool:
    """True if orbs were evoked and the enemies lost more than the played card explains."""
    old, new = [orb.id for orb in before.orbs], [orb.id for orb in after.orbs]
    powers = {power.id for power in after.powers}
    standing = sum(not enemy.down for enemy in before.enemies)
    if LIGHTNING not in old + new or standing < 2 or "Electro" in powers:
        return False
    left = next(n for n in range(len(old) + 1) if old[n:] == new[: len(old) - n])
    # With every slot full, a new orb can push out its like and leave the row looking the same.
    pushed_out = len(new) == after.orb_slots and (old != new or _channels(played, powers))
    evoked = old[: max(left, pushed_out)]
    if not (left or pushed_out) or ("Dark" in evoked and LIGHTNING not in evoked):
        return False
    now = {enemy.uid: enemy.hp + enemy.block for enemy in after.enemies}
    return any(
        enemy.hp + enemy.block - now.get(enemy.uid, 0) > _dealt(played, index, target, enemy.slot)
        for index, enemy in enumerate(before.enemies)
    )


def _channels(played: Card | None, powers: set[str]) -> bool:
    if not played or played.id not in cards():
        return False
    storm = played.type == "POWER" and "Storm" in powers
    return storm or "[Channel]" in card(played.id, played.upgrades).text


def _dealt(played: Card | None, index: int, target: int | None, slot: int) -> int:
    if not played or (played.targets and target != slot):
        return 0
    return played.against[index] if played.against else played.damage or 0
