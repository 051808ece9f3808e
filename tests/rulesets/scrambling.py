"""Rulesets in which nearly every number differs from the standard one."""

import random
from functools import cache

from spire_mcp.compendium.ruleset import STANDARD

CHANGED_TABLES = ("cards", "relics", "potions", "powers", "keywords", "monsters", "basics")
# Ids, ascensions and the rolls of a pattern are not sizes. Percents must add up to 100.
_KEPT = {"id", "act", "reroll", "percent", "chance", "turn", "allies"}


def numbers(data, path=()):
    """Each number in a table, with its path."""
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from numbers(value, (*path, key))
    elif isinstance(data, int | float) and not isinstance(data, bool):
        yield path, data


@cache
def scrambled(seed):
    chooser, changes = random.Random(seed), {}
    for table in CHANGED_TABLES:
        for path, number in numbers(STANDARD.table(table), (table,)):
            if number <= 0 or _KEPT.intersection(path) or str(path[-1]).endswith("_from"):
                continue
            if path[-1] == "cost":
                changes[path] = chooser.randint(0, 3)
            elif type(path[-1]) is int and isinstance(_at(path[:-1]), list):
                changes[path] = number + 2 + 3 * path[-1]  # The two ends of a range.
            else:
                changes[path] = number + chooser.randint(1, 2 + number // 4)
    any_enemy = [id for id, facts in STANDARD.powers.items() if facts.any_enemy]
    for id, row in STANDARD.table("monsters").items():
        if "powers" not in row and "rolled_powers" not in row:
            changes["monsters", id, "powers"] = {chooser.choice(any_enemy): chooser.randint(2, 4)}
    return STANDARD.changed(changes)


def _at(path):
    value = STANDARD.table(path[0])
    for key in path[1:]:
        value = value[key]
    return value
