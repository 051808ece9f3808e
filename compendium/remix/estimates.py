"""What a change of the rules does to a fight, estimated without playing one.

A change is described by features, such as how much a card's damage grew. Each feature has a weight
that `python -m benchmarks.remix_weights` has fitted to simulated fights. The unit is the expert's
point: about one per cent less HP lost in a fight.
"""

from collections.abc import Mapping
from functools import cache
from math import fsum, log
from pathlib import Path

import yaml

from spire_mcp.compendium.facts.monsters import at_ascension
from spire_mcp.compendium.ruleset import MAX_ASCENSION, STANDARD
from spire_mcp.compendium.tables import Table

Features = Mapping[str, float]

WEIGHTS = Path(__file__).with_name("weights")
FIGURES = ("damage", "block", "magic", "draw", "extra")


@cache
def weights(name: str) -> Table:
    table: Table = yaml.load((WEIGHTS / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
    return table


def points(features: Features, weights: Features) -> float:
    """Unlike `sum`, `fsum` gives the same result in every version of Python."""
    return fsum(value * weights.get(name, 0) for name, value in features.items())


def card_features(id: str, row: Table) -> Features:
    old = STANDARD.table("cards")[id]
    features = {name: row[name] / old[name] - 1 for name in FIGURES if name in old}
    return features | {"cheaper": row["cost"] < old["cost"], "dearer": row["cost"] > old["cost"]}


def keyword_features(powers: Table, keywords: Table) -> Features:
    features = {}
    for name, table, size in (("powers", powers, "magic"), ("keywords", keywords, "passive")):
        for id, old in STANDARD.table(name).items():
            if table[id].get(size) != old.get(size):
                features[id] = table[id][size] / old[size] - 1
    return features


def enemy_features(id: str, row: Table) -> Features:
    new, old = _measures(row), _measures(STANDARD.table("monsters")[id])
    return {name: new.get(name, 0) - old.get(name, 0) for name in new | old}


def _measures(written: Table) -> dict[str, float]:
    """All that a remix may change of an enemy, at the highest ascension. Sizes are logarithms."""
    row = at_ascension(MAX_ASCENSION, written)
    found: dict[str, float] = {"hp": log(sum(row["hp"])), **row.get("numbers", {})}
    for power, amount in (row.get("powers", {}) | row.get("rolled_powers", {})).items():
        found[power] = 1 + (log(amount) if amount and isinstance(amount, int) else 0)
    for name, move in row["moves"].items():
        hits = move.get("hits", 1)
        if damage := move.get("damage") or sum(move.get("damage_roll", ())):
            found[f"{name} damage"], found[f"{name} hits"] = log(damage * hits), log(hits)
        elif name == "Divider":
            found[f"{name} damage"] = -log(move["amount"])
        for power, amount in (move.get("gain", {}) | move.get("inflict", {})).items():
            found[f"{name} {power}"] = log(1 + abs(amount or 0))
    for rule in (rule for rule in row.get("pattern", ()) if isinstance(rule, dict)):
        shares = [("odds", it.get("move"), it["percent"] / 50) for it in rule.get("odds", ())]
        shares += [("first", move, 1) for move in rule.get("opening", ())]
        cycle = rule.get("cycle", ())
        shares += [("turn", move, place / len(cycle)) for place, move in enumerate(cycle)]
        for kind, move, share in shares:
            if isinstance(move, str):
                found[f"{move} {kind}"] = found.get(f"{move} {kind}", 0) + share
    return found
