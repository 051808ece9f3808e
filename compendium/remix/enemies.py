"""Remixing the enemies: their numbers, debuffs, traits and patterns.

An enemy's strength is taken to be its HP times its damage. Each keeps its own, apart from a little
that it trades with another of its act and kind.
"""

from collections import defaultdict
from typing import Any, NamedTuple

from spire_mcp.compendium.remix.numbers import Dice, highest, scale, scaled
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.compendium.tables import Table


class _Trait(NamedTuple):
    """A power that can move to another enemy, which pays for it in HP."""

    owner: str
    power: str
    worth: float  # as a factor on HP
    hosts: tuple[str, ...]


_TRAITS = (
    _Trait("FuzzyLouseNormal", "Curl Up", 1.4, ("GremlinThief", "SpikeSlime_S")),
    _Trait("FuzzyLouseDefensive", "Curl Up", 1.4, ("GremlinFat", "AcidSlime_S")),
    _Trait("FungiBeast", "Spore Cloud", 1.04, ("SlaverBlue", "Looter", "FuzzyLouseNormal")),
    _Trait("GremlinWarrior", "Angry", 1.2, ("FungiBeast", "GremlinFat", "FuzzyLouseDefensive")),
    _Trait("Sentry", "Artifact", 1.04, ("GremlinNob", "Lagavulin")),
    _Trait("SnakePlant", "Malleable", 1.25, ("Chosen", "Snecko", "Centurion", "BookOfStabbing")),
    _Trait("BookOfStabbing", "Painful Stabs", 1.08, ("GremlinLeader", "SnakePlant", "Snecko")),
    _Trait("BronzeAutomaton", "Artifact", 1.05, ("Champ", "TheCollector")),
    _Trait("Spiker", "Thorns", 1.3, ("Repulsor", "Exploder")),
    _Trait("GiantHead", "Slow", 0.8, ("Nemesis", "Reptomancer")),
    _Trait("AwakenedOne", "Curiosity", 1.1, ("TimeEater", "Donu")),
    _Trait("TimeEater", "Time Warp", 1.12, ("Donu", "Deca")),
)
_MOVE_CHANCE = 0.75  # A trait that always moved would be as easy to recall as one that never did.

_DEBUFFS = {"Weakened", "Frail", "Vulnerable"}
_STRENGTH = ("Strength", "Ritual", "Anger", "Angry", "Curiosity", "Generic Strength Up Power")
_DEFENCES = ("Metallicize", "Plated Armor", "Mode Shift", "Regenerate", "Invincible")
# A slime hands its HP down when it divides, so these must all trade HP for damage alike.
_DIVIDING = ("SlimeBoss", "AcidSlime_L", "AcidSlime_M", "SpikeSlime_L", "SpikeSlime_M")
# It cannot be killed in time, so HP would not make up for its damage.
_SAME_NUMBERS = "Transient"


def remix_enemies(enemies: Table, dice: Dice) -> None:
    _move_traits(enemies, dice)
    _deal_debuffs(enemies, dice)
    groups = defaultdict(list)
    for id in sorted(enemies.keys() - {_SAME_NUMBERS}):
        groups[enemies[id]["act"], enemies[id].get("kind", "normal")].append(id)
    slimes, strengthened = _damage_factor(dice), _strengthened(enemies)
    for group in sorted(groups):
        for id, toughness in dice.factors(groups[group], 0.02, 0.08).items():
            row = enemies[id]
            damage = slimes if id in _DIVIDING else _damage_factor(dice)
            # An enemy that grows gains more from a longer fight, so it gets less HP in return.
            _scale_hp(row, toughness * damage ** (-0.75 if id in strengthened else -1))
            _scale_attacks(row, damage, dice)
            if id not in strengthened:  # Strength counts once for each hit.
                _change_hits(row, dice)
            _change_pattern(row, dice)


def _damage_factor(dice: Dice) -> float:
    factor = dice.pick([1.12, 1.18, 1.24, 1.3])
    return factor if dice.chance(0.5) else 1 / factor


def _move_traits(enemies: Table, dice: Dice) -> None:
    for trait in _TRAITS:
        owner, host = enemies[trait.owner], enemies[dice.pick(trait.hosts)]
        if dice.chance(_MOVE_CHANCE):
            field = "powers" if trait.power in owner.get("powers", ()) else "rolled_powers"
            host.setdefault(field, {})[trait.power] = owner[field].pop(trait.power)
            scale(owner, ["hp"], trait.worth)
            scale(host, ["hp"], 1 / trait.worth)
    # Enrage comes from a move, which needs something in its place. A longer fight needs less of it.
    if dice.chance(_MOVE_CHANCE):
        enemies["GremlinNob"]["moves"]["Bellow"]["gain"] = {"Ritual": {0: 3, 18: 4}}
        host = enemies[dice.pick(["Lagavulin", "Sentry"])]
        host["powers"]["Anger"] = 1
        scale(host, ["hp"], 0.8)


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


def _scale_hp(row: Table, factor: float) -> None:
    scale(row, ["hp", "block"], factor)
    scale(row.get("powers", {}), _DEFENCES, factor)
    for move in row["moves"].values():
        scale(move, ["block"], factor)


def _scale_attacks(row: Table, factor: float, dice: Dice) -> None:
    """Besides the enemy's own factor, its attacks trade damage among themselves."""
    moves = row["moves"]
    scale(row.get("powers", {}), _STRENGTH, factor)
    for move in moves.values():
        scale(move.get("gain", {}), _STRENGTH, factor)
    attacks = (name for name, move in moves.items() if move.keys() & {"damage", "damage_roll"})
    for name, share in dice.factors(attacks, 0.05, 0.2).items():
        move = moves[name]
        is_flurry = highest(move.get("hits", 1)) > 4  # Its hits are too small to round well.
        scale(move, ["hits"] if is_flurry else ["damage", "damage_roll"], factor * share)
        scale(move.get("growth", {}), ["damage"], factor)
    if "Divider" in moves:  # Its damage is the player's HP divided by this.
        scale(moves["Divider"], ["amount"], 1 / factor)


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
