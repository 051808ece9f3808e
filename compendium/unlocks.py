"""The cards and relics that a new profile lacks. Each character unlocks its own in five steps."""

from itertools import product

from spire_mcp.compendium.ruleset import STANDARD


def locked_sets(character: str) -> list[frozenset[str]]:
    """Each set of locked ids that makes a difference to this character, the smallest first."""

    def matters(owner: str, id: str) -> bool:
        return owner == character or (
            id in STANDARD.relics and STANDARD.relics[id].color == "colorless"
        )

    by_owner = [
        {
            frozenset(id for step in steps[level:] for id in step if matters(owner, id))
            for level in range(len(steps) + 1)
        }
        for owner, steps in STANDARD.unlocks.items()
    ]
    sets = [frozenset[str]().union(*parts) for parts in product(*by_owner)]
    return sorted(sets, key=lambda locked: (len(locked), sorted(locked)))
