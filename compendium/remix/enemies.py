"""Remixing the enemies: their numbers, debuffs, traits and patterns.

These are drawn freely. Damage and HP then make each fight as hard as it was.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import exp, fsum
from typing import Any, NamedTuple

from spire_mcp.compendium.remix.estimates import enemy_features, points, weights
from spire_mcp.compendium.remix.numbers import Dice, highest, scale, scaled
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.compendium.tables import Table


class _Trait(NamedTuple):
    """A power that can move to another enemy."""

    owner: str
    power: str
    hosts: tuple[str, ...]


_TRAITS = (
    _Trait("FuzzyLouseNormal", "Curl Up", ("GremlinThief", "SpikeSlime_S")),
    _Trait("FuzzyLouseDefensive", "Curl Up", ("GremlinFat", "AcidSlime_S")),
    _Trait("FungiBeast", "Spore Cloud", ("SlaverBlue", "Looter", "FuzzyLouseNormal")),
    _Trait("GremlinWarrior", "Angry", ("FungiBeast", "GremlinFat", "FuzzyLouseDefensive")),
    _Trait("Sentry", "Artifact", ("GremlinNob", "Lagavulin")),
    _Trait("SnakePlant", "Malleable", ("Chosen", "Snecko", "Centurion", "BookOfStabbing")),
    _Trait("BookOfStabbing", "Painful Stabs", ("GremlinLeader", "SnakePlant", "Snecko")),
    _Trait("BronzeAutomaton", "Artifact", ("Champ", "TheCollector")),
    _Trait("Spiker", "Thorns", ("Repulsor", "Exploder")),
    _Trait("GiantHead", "Slow", ("Nemesis", "Reptomancer")),
    _Trait("AwakenedOne", "Curiosity", ("TimeEater", "Donu")),
    _Trait("TimeEater", "Time Warp", ("Donu", "Deca")),
)
_MOVE_CHANCE = 0.75  # A trait that always moved would be as easy to recall as one that never did.

_DEBUFFS = {"Weakened", "Frail", "Vulnerable"}
_STRENGTH = ("Strength", "Ritual", "Anger", "Angry", "Curiosity", "Generic Strength Up Power")
_DEFENCES = ("Metallicize", "Plated Armor", "Mode Shift", "Invincible")
# It cannot be killed in time, so HP would not make up for its damage.
_SAME_NUMBERS = "Transient"
_MOST_CORRECTION = 1.25  # of damage in one step, as a factor
_MOST_HP = 1.45  # as a factor on the standard HP, up or down
_LEAST_SLOPE = 30  # A smaller weight is mostly noise, and to divide by it would blow that up.


def remix_enemies(enemies: Table, dice: Dice) -> None:
    draw_enemies(enemies, dice)
    settled: set[str] = set()
    for fight in weights("enemies").values():
        _even_out(enemies, fight, fight.keys() - settled)
        settled |= fight.keys()


def draw_enemies(enemies: Table, dice: Dice) -> None:
    """Every change but the last correction."""
    _move_traits(enemies, dice)
    _deal_debuffs(enemies, dice)
    strengthened = _strengthened(enemies)
    for id in sorted(enemies.keys() - {_SAME_NUMBERS}):
        row = enemies[id]
        damage = _damage_factor(dice)
        scale_hp(row, 1 / damage)
        attacks = (it for it, move in row["moves"].items() if {"damage", "damage_roll"} & set(move))
        _scale_damage(row, damage, dice.factors(attacks, 0.05, 0.2))
        if id not in strengthened:  # Strength counts once for each hit.
            _change_hits(row, dice)
        _change_pattern(row, dice)


def _even_out(enemies: Table, fight: Table, payers: set[str]) -> None:
    """`fight` has the weights of each of its enemies. Only those in `payers` are changed."""

    def correction(kind: str) -> float:
        """The factor on their `hp` or `damage` that would close the gap alone."""
        gap = fsum(points(enemy_features(id, enemies[id]), fight[id]) for id in fight)
        slope = -fsum(w for id in payers for name, w in fight[id].items() if name.endswith(kind))
        return exp(gap / max(slope, _LEAST_SLOPE))

    # Damage goes first, and again in case HP was at its limit. HP goes last, as it rounds best.
    for share in (0.4, 0.8):
        damage = _limited(correction("damage") ** share, _MOST_CORRECTION)
        for id in payers:
            _scale_damage(enemies[id], damage)
        hp = correction("hp")
        for id in payers:
            now = highest(enemies[id]["hp"]) / highest(STANDARD.table("monsters")[id]["hp"])
            scale_hp(enemies[id], _limited(now * hp, _MOST_HP) / now)


def _limited(factor: float, most: float) -> float:
    return min(max(factor, 1 / most), most)


def _damage_factor(dice: Dice) -> float:
    factor = dice.pick([1.12, 1.18, 1.24, 1.3])
    return factor if dice.chance(0.5) else 1 / factor


def _move_traits(enemies: Table, dice: Dice) -> None:
    for trait in _TRAITS:
        owner, host = enemies[trait.owner], enemies[dice.pick(trait.hosts)]
        if dice.chance(_MOVE_CHANCE):
            field = "powers" if trait.power in owner.get("powers", ()) else "rolled_powers"
            host.setdefault(field, {})[trait.power] = owner[field].pop(trait.power)
    if "Curiosity" not in enemies["AwakenedOne"]["powers"]:
        rebirth = enemies["AwakenedOne"]["moves"]["Rebirth"]
        rebirth["note"] = "Returns at full HP, without its debuffs."
    # Enrage comes from a move, which needs something in its place. A longer fight needs less of it.
    if dice.chance(_MOVE_CHANCE):
        enemies["GremlinNob"]["moves"]["Bellow"]["gain"] = {"Ritual": {0: 3, 18: 4}}
        enemies[dice.pick(["Lagavulin", "Sentry"])]["powers"]["Anger"] = 1


def _deal_debuffs(enemies: Table, dice: Dice) -> None:
    """The moves of an act that inflict one common debuff trade them, each with its amount."""
    by_act = defaultdict(list)
    for _, row in sorted(enemies.items()):
        for move in row["moves"].values():
            if len(inflicts := move.get("inflict", {})) == 1 and inflicts.keys() <= _DEBUFFS:
                by_act[row["act"]].append(move)
    for _, moves in sorted(by_act.items()):
        for move, debuff in zip(moves, dice.shuffled(m["inflict"] for m in moves), strict=True):
            move["inflict"] = debuff


def _strengthened(enemies: Table) -> set[str]:
    """The enemies whose attacks grow, by their own doing or an ally's."""
    found = set()
    for id, row in enemies.items():
        if row.get("powers", {}).keys() & _STRENGTH:
            found.add(id)
        for move in row["moves"].values():
            if "growth" in move or move.get("gain", {}).keys() & _STRENGTH:
                met = (each["monsters"] for each in STANDARD.table("encounters").values())
                allies = (ally for ids in met if id in ids for ally in ids)
                found |= {id, *(allies if move.get("allies") else ())}
    return found


def scale_hp(row: Table, factor: float) -> None:
    scale(row, ["hp", "block"], factor)
    scale(row.get("powers", {}), _DEFENCES, factor)
    for move in row["moves"].values():
        scale(move, ["block"], factor)


def _scale_damage(row: Table, factor: float, shares: Mapping[str, float] | None = None) -> None:
    """`shares` are further factors, by move."""
    scale(row.get("powers", {}), _STRENGTH, factor)
    for name, move in row["moves"].items():
        own = factor * (shares or {}).get(name, 1)
        is_flurry = highest(move.get("hits", 1)) > 4  # Its hits are too small to round well.
        if name == "Divider":  # Its damage is the player's HP divided by this.
            scale(move, ["amount"], 1 / factor)
        else:
            scale(move, ["hits"] if is_flurry else ["damage", "damage_roll"], own)
        scale(move.get("growth", {}), ["damage"], factor)
        scale(move.get("gain", {}), _STRENGTH, factor)


def _change_hits(row: Table, dice: Dice) -> None:
    """Deal an attack's damage in one hit more, or one fewer."""
    if row.get("powers", {}).keys() & {"Thievery", "Painful Stabs"}:
        return
    for move in row["moves"].values():
        hits = move.get("hits", 1)
        if "damage" in move and "note" not in move and hits in (1, 2, 3) and dice.chance(0.5):
            new = 2 if hits == 1 else dice.pick([hits - 1, hits + 1])
            if highest(move["damage"]) * hits >= 5 * new:
                move["damage"], move["hits"] = scaled(move["damage"], hits / new), new


def _change_pattern(row: Table, dice: Dice) -> None:
    pattern = row.get("pattern", [])
    for rule in (rule for rule in pattern if isinstance(rule, dict)):
        if "odds" in rule:
            _shift_odds(rule["odds"], dice)
        elif "cycle" in rule:
            _shuffle_cycle(rule["cycle"], row["moves"], dice)
    if len(pattern) == 1 and "odds" in pattern[0] and dice.chance(0.6):
        pattern.insert(0, {"opening": [dice.pick(pattern[0]["odds"])["move"]]})
    if "naps" in row.get("numbers", ()):
        row["numbers"]["naps"] = dice.pick([2, 3, 4])


def _shift_odds(odds: list[Table], dice: Dice) -> None:
    rerolls_in_a_range = any(isinstance(_reroll_of(entry), list) for entry in odds)
    entries = dice.shuffled(entry for entry in odds if isinstance(entry["percent"], int))
    if len(entries) >= 2 and not rerolls_in_a_range:  # A range names the odds as they were.
        step = min(dice.pick([10, 15, 20]), entries[0]["percent"] - 10)
        entries[0]["percent"] -= step
        entries[1]["percent"] += step


def _reroll_of(entry: Table) -> Any:
    instead = entry.get("instead")
    return instead.get("reroll") if isinstance(instead, dict) else None


def _shuffle_cycle(cycle: list[Any], moves: Table, dice: Dice) -> None:
    """The hardest blow keeps its turn, since that sets how long the player has to prepare."""
    places = [place for place, move in enumerate(cycle) if isinstance(move, str)]

    def damage(place: int) -> int:
        move = moves[cycle[place]]
        return highest(move.get("damage", 0)) * highest(move.get("hits", 1))

    places = sorted(places, key=damage)[:-1]
    for place, move in zip(places, dice.shuffled(cycle[place] for place in places), strict=True):
        cycle[place] = move
