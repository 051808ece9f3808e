"""The rest of a fight as a race: enemies hurt at their rates until the deck has killed each one."""

from math import exp, sqrt
from operator import itemgetter
from typing import NamedTuple

from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.search.fight.powers import DAMAGE, DAMAGE_ONCE, QUANTITIES, SAFE_TURNS
from spire_mcp.search.fight.rates import Rates

_LONGEST = 14.0
_HEAD_START = 0.5  # The player moves first, so an enemy that lives for t turns attacks less often.
_FULL_EFFORT = 1.1  # Damage is faster than average when it is wanted.
_MENDING = ("Metallicize", "Plated Armor", "Regenerate", "Malleable")


class Foe(NamedTuple):
    place: int  # Among the monsters.
    threat: float  # Its damage in a turn, as it dies.
    hits: float
    life: float  # In turns.


class Race(NamedTuple):
    cost: float  # The HP that the rest of the fight should take.
    turns: float
    foes: list[Foe]  # In the order in which to kill them.
    damage: float  # The player's, in a turn.
    unblocked: float  # The share of the enemies' damage that should get through.


def run_race(combat: Combat, rates: Rates, intents_ahead: bool = False) -> Race:
    """`intents_ahead` is for the start of a turn, where the moves shown are yet to come."""
    damage, block, growth, block_growth, burst, shield, safe, upkeep = _player_side(combat, rates)
    speed = max(2, _FULL_EFFORT * rates.damage + damage)
    attack = max(1, speed - (rates.damage - rates.attack))
    enemies = [_enemy_side(m, rates, speed) for m in combat.monsters if m.in_fight]
    enemies.sort(key=itemgetter(0), reverse=True)
    leaders = sum(not enemy[1].minion for enemy in enemies)

    foes = []
    turns, work, harm = 0.0, -burst, 0.0
    for _, monster, hp, threat, rise, hits, mending, powers in enemies:
        life = turns
        if leaders:
            leaders -= not monster.minion
            hp -= min(0.7 * hp, rates.splash * attack * turns)
            alone = hp / speed
            if poison := powers.get("Poison"):
                ticks = min(poison, turns + hp / (speed + 0.6 * poison))
                hp = max(0.0, hp - ticks * (poison - max(0, ticks - 1) / 2))
            if vulnerable := powers.get("Vulnerable"):
                extra = (
                    attack * rates.vulnerable * max(0.3 * min(vulnerable, 2), vulnerable - turns)
                )
                hp -= min(extra * 0.8, hp * rates.vulnerable / (1 + rates.vulnerable))
            work += hp + min(mending * max(0, alone - 0.7), hp)
            life = turns = min(_LONGEST + work / 400, _time_for(max(work, 0.2 * hp), speed, growth))
        if fuse := powers.get("Fading") or powers.get("Explosive"):
            life = min(life, fuse + _HEAD_START)
            turns = min(turns, life) if len(enemies) == 1 else turns
        attacks = life * life / (life + _HEAD_START) + 0.08
        harm += attacks * (threat + rise * attacks / 2)
        if weak := powers.get("Weakened"):
            harm -= min(weak, attacks) * threat * rates.weak
        if intents_ahead and not monster.gone:
            move = monster.move
            shown = (
                move.hits * max(0, move.damage + powers.get("Strength", 0)) if move.damage else 0
            )
            harm += 0.5 * min(1, attacks) * (shown - threat)
        if returned := powers.get("BlockReturnPower"):
            shield += 2 * returned * attacks
        foes.append(Foe(combat.monsters.index(monster), threat + rise * attacks, hits, life))

    exposed = turns * turns / (turns + _HEAD_START) + 0.08
    harm = max(0.1, harm * (1 - max(-1, min(safe / exposed, 0.9))))
    cover = max(0, (rates.block + block + block_growth * exposed / 2) * exposed + shield)
    unblocked = exp(-cover / harm)
    cost = harm * (0.1 + 0.9 * unblocked) + upkeep * turns
    return Race(cost, turns, foes, max(2, speed + growth * turns), unblocked)


def _time_for(work: float, speed: float, growth: float) -> float:
    if growth > 0:
        return (sqrt(speed * speed + 2 * growth * work) - speed) / growth
    return work / max(speed / 2, speed + growth * work / speed / 2)


def _player_side(combat: Combat, rates: Rates) -> list[float]:
    player = combat.player
    total = [0.0] * QUANTITIES
    for power in player.powers:
        amount = power.damage or (power.amount if power.stacks else 1)
        total = [sum_ + amount * each for sum_, each in zip(total, rates[power.id], strict=True)]
    for orb in combat.orbs.held:
        passive = rates.orbs[orb.id][0]
        if orb.id == "Plasma":
            total = [sum_ + 3 * each for sum_, each in zip(total, rates["energy"], strict=True)]
        else:
            is_block = orb.id == "Frost"
            total[DAMAGE + is_block] += passive * (0.5 if orb.id == "Dark" else 0.8)
            total[DAMAGE_ONCE + is_block] += (0.7 if orb.id == "Dark" else 0.4) * orb.evoke_amount
    stance = player.stance
    if stance.energy_on_exit:
        share = stance.energy_on_exit * (0.3 + 0.7 * rates.wrath_chance)
        total = [sum_ + share * each for sum_, each in zip(total, rates["energy"], strict=True)]
    elif stance.damage_received > 1:
        plain_attack = rates.attack / (1 + rates.wrath_chance)
        total[DAMAGE_ONCE] += (stance.damage_given - 1) * plain_attack * (1.3 - rates.wrath_chance)
        total[SAFE_TURNS] -= (stance.damage_received - 1) * (1 - rates.exit_chance) * 1.3
    return total


Enemy = tuple[float, Monster, float, float, float, float, float, dict[str, int]]


def _enemy_side(monster: Monster, rates: Rates, speed: float) -> Enemy:
    """How urgent it is, the damage that it takes to be rid of it, its threat and how that rises."""
    damage, hits, ramp, strength, mending = rates.threats[monster.id]
    powers = {power.id: power.amount for power in monster.powers}
    hp: float = monster.hp + 0.8 * monster.block
    threat = damage + ramp * len(monster.history)
    if powers:
        threat += hits * (powers.get("Strength", 0) + powers.get("Shackled", 0))
        threat += 0.12 * powers.get("Thievery", 0)
        strength += 0.4 * powers.get("Anger", 0)
        hp += 3 * powers.get("Artifact", 0) + powers.get("Curl Up", 0) * 0.7
        hp -= min(hp / 2, 2 * powers.get("PathToVictoryPower", 0) + 3 * powers.get("Lockon", 0))
        if "Split" in powers:
            hp += 0.8 * (monster.hp if 2 * monster.hp <= monster.max_hp else 0.38 * monster.max_hp)
        if "Flight" in powers:
            hp *= 1.5
        if "Unawakened" in powers:
            hp += monster.max_hp
        if any(id in powers for id in _MENDING):
            mending += sum(powers.get(id, 0) for id in _MENDING)
    if monster.half_dead:
        hp += monster.max_hp * (1 if monster.is_boss else 0.3)
        threat *= 1 if monster.is_boss else 0.5
    threat, rise = max(1, threat), ramp + hits * strength
    urgency = (threat + 2 * rise) / (hp + 1) * (0.8 if monster.minion else 1)
    return urgency, monster, hp, threat, rise, hits, min(mending, speed / 2), powers
