"""Noticing that a Lightning orb struck at random, which no message of the mod says outright."""

from spire_mcp.compendium.facts.cards import X_COST
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.records.observation import Combat, Observation, ShownCard

LIGHTNING = "Lightning"


def struck_at_random(
    ruleset: Ruleset,
    seen: Observation,
    before: Combat,
    after: Combat,
    played: ShownCard | None,
    target: int | None,
) -> bool:
    """True if a Lightning orb left its slot, and the enemies lost more than the card explains."""
    standing = sum(not enemy.down for enemy in before.enemies)
    if standing < 2 or any(power.id == "Electro" for power in after.powers):
        return False
    if LIGHTNING not in _evoked(ruleset, seen, before, after, played):
        return False
    now = {enemy.uid: enemy.hp + enemy.block for enemy in after.enemies}
    return any(
        enemy.hp + enemy.block - now.get(enemy.uid, 0) > _dealt(played, index, target, enemy.slot)
        for index, enemy in enumerate(before.enemies)
    )


def _evoked(
    ruleset: Ruleset, seen: Observation, before: Combat, after: Combat, played: ShownCard | None
) -> list[str]:
    old, new = [orb.id for orb in before.orbs], [orb.id for orb in after.orbs]
    # The rows show the fewest that can have left. An orb can also push out its like, unseen.
    left = next(n for n in range(len(old) + 1) if old[n:] == new[: len(old) - n])
    if not played or played.id not in ruleset.cards:
        return old[:left]
    tags = ruleset.card(played.id, played.upgrades).tags
    if "evokes_all" in tags:
        return old
    if "evokes" in tags:
        return old[: max(left, 1)]
    if after.orb_slots < before.orb_slots or not new:
        return []  # They were removed, not evoked.
    row = old + _channelled(ruleset, seen, before, played)
    return row[: max(left, len(row) - after.orb_slots)]


def _channelled(
    ruleset: Ruleset, seen: Observation, before: Combat, played: ShownCard
) -> list[str]:
    facts = ruleset.card(played.id, played.upgrades)
    storm = sum(power.amount for power in before.powers if power.id == "Storm")
    orbs = [LIGHTNING] * storm if played.type == "POWER" else []
    # A random orb might be Lightning.
    kinds = [LIGHTNING if kind == "Orb" else kind for kind in facts.channels]
    times = facts.count or facts.magic or 1
    if facts.cost == X_COST:
        bonus = ruleset.relics["Chemical X"].amount * seen.has_relic("Chemical X")
        times = before.energy + facts.extra + bonus
    elif "per_enemy" in facts.tags:
        times *= len(before.enemies)
    return orbs + kinds * times


def _dealt(played: ShownCard | None, index: int, target: int | None, slot: int) -> int:
    if not played or (played.targets and target != slot):
        return 0
    return played.against[index] if played.against else played.damage or 0
