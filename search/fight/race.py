"""The rest of a fight as a race: enemies hurt at their rates until the deck has killed each one."""

from math import exp, sqrt
from operator import itemgetter
from typing import NamedTuple

from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.search.fight.powers import DAMAGE, DAMAGE_ONCE, QUANTITIES, SAFE_TURNS
from spire_mcp.search.fight.rates import Rates

_LONG = 8.0  # In turns. A deck speeds up in a longer fight, so further turns count for less.
_PATIENCE = 15  # In turns.
_HEAD_START = 0.45  # The player moves first, so an enemy that lives for t turns attacks less often.
_LEAST_LIFE = 0.08  # Even a dying enemy takes a card to finish.
_EFFORT = 1.15  # Damage comes faster than average when it is wanted.
_SCALES = (0.9, 1.5, 0.85, 0.85, 1, 1, 1, 1)  # For each quantity that powers add.
_MENDING = {"Metallicize", "Plated Armor", "Regenerate", "Malleable"}


class Foe(NamedTuple):
    place: int  # Among the monsters.
    threat: float  # Its damage in a turn, by the time that it dies.
    hits: float
    life: float  # In turns.


class Race(NamedTuple):
    cost: float  # The HP that the rest of the fight should take.
    turns: float
    foes: list[Foe]  # In the order in which to kill them.
    damage: float  # The player's, in a turn.
    unblocked: float  # The share of the enemies' damage that should get through.


class _Enemy(NamedTuple):
    urgency: float
    place: int
    hp: float  # The damage that it takes to be rid of it.
    threat: float
    rise: float  # What its threat gains each turn.
    hits: float
    mending: float  # Its Block and healing in a turn.
    powers: dict[str, int]


def run_race(combat: Combat, rates: Rates, intents_ahead: bool = False) -> Race:
    """`intents_ahead` is for the start of a turn, where the moves shown are yet to come."""
    monsters = combat.monsters
    damage, block, growth, block_growth, burst, shield, safe, upkeep = _player_side(combat, rates)
    speed = max(2, _EFFORT * rates.damage + damage)
    attack = max(1, speed - (rates.damage - rates.attack))
    enemies = [_enemy(place, m, rates) for place, m in enumerate(monsters) if m.in_fight]
    enemies.sort(key=itemgetter(0), reverse=True)
    leaders = sum([not monsters[enemy.place].minion for enemy in enemies])

    foes = []
    turns, work, harm = 0.0, -burst, 0.0
    for enemy in enemies:
        _, place, _, threat, rise, hits, _, powers = enemy
        monster = monsters[place]
        if leaders:  # The fight ends with the last of them, whatever minions are left.
            leaders -= not monster.minion
            hp = _left_to_deal(enemy, rates, turns, speed, attack)
            work += hp
            turns = _time_for(max(work, 0.2 * hp), speed, growth)
            if turns > _LONG:
                turns = 2 * sqrt(_LONG * turns) - _LONG
            if thorns := powers.get("Thorns"):
                harm += thorns * (0.6 + hp / max(4, 1.5 * rates.hit + damage / 2))
        life = turns
        if fuse := powers.get("Fading") or powers.get("Explosive"):
            life = min(life, fuse + _HEAD_START)
            turns = life if len(enemies) == 1 else turns
        attacks = life * life / (life + _HEAD_START) + _LEAST_LIFE
        harm += attacks * (threat + rise * attacks / 2)
        if weak := powers.get("Weakened"):
            harm -= min(weak, attacks) * threat * rates.weak * 0.85
        if intents_ahead and not monster.gone:
            move, strength = monster.move, powers.get("Strength", 0)
            shown = move.hits * max(0, move.damage + strength) if move.damage else 0
            certain = 1.5 if move.intent == "SLEEP" else 0.55  # A sleeper gives a whole free turn.
            harm += certain * min(1, attacks) * (shown - threat)
        if returned := powers.get("BlockReturnPower"):
            shield += 2 * returned * attacks
        foes.append(Foe(place, threat + rise * attacks, hits, life))

    exposed = turns * turns / (turns + _HEAD_START) + _LEAST_LIFE
    harm = max(0.1, harm * (1 - max(-1, min(safe / exposed, 0.9))))
    block += 0.7 * rates.block + block_growth * exposed / 2
    unblocked = exp(-max(0, block * exposed + shield) / harm)
    cost = harm * (0.1 + 0.82 * unblocked) + upkeep * turns
    # Without this a player that can block everything would never finish a fight.
    cost += 0.3 * max(0, combat.turn - _PATIENCE) * turns
    return Race(cost, turns, foes, max(2, speed + growth * turns), unblocked)


def _left_to_deal(enemy: _Enemy, rates: Rates, wait: float, speed: float, attack: float) -> float:
    """The damage that cards must aim at an enemy whose turn to die comes after `wait` turns."""
    hp = enemy.hp
    hp -= min(0.7 * hp, 0.85 * rates.splash * attack * wait)
    alone = hp / speed
    if poison := enemy.powers.get("Poison"):
        ticks = min(poison, wait + hp / (speed + 0.6 * poison))
        hp = max(0.0, hp - 1.1 * ticks * (poison - max(0, ticks - 1) / 2))
    if vulnerable := enemy.powers.get("Vulnerable"):
        extra = attack * rates.vulnerable * max(0.3 * min(vulnerable, 2), vulnerable - wait)
        hp -= min(0.7 * extra, hp * rates.vulnerable / (1 + rates.vulnerable))
    return hp + min(min(enemy.mending, speed / 2) * max(0, alone - 0.7), hp)


def _time_for(work: float, speed: float, growth: float) -> float:
    if growth > 0:
        return (sqrt(speed * speed + 2 * growth * work) - speed) / growth
    return work / max(speed / 2, speed + growth * work / speed / 2)


def _player_side(combat: Combat, rates: Rates) -> list[float]:
    """The quantities of `powers.py`, from powers, orbs and the stance."""
    player = combat.player
    total = [0.0] * QUANTITIES
    for power in player.powers:
        amount = power.damage or (power.amount if power.stacks else 1)
        for quantity, each in rates[power.id]:
            total[quantity] += amount * each * _SCALES[quantity]
    energy = 0.0
    for orb in combat.orbs.held:
        if orb.id == "Plasma":
            energy += 3 * orb.passive_amount
            continue
        is_block, is_dark = orb.id == "Frost", orb.id == "Dark"
        total[DAMAGE + is_block] += orb.facts.passive * (1 - 0.4 * is_dark)
        total[DAMAGE_ONCE + is_block] += orb.evoke_amount * 0.4 * (1 + is_dark)
    stance = player.stance
    if stance.energy_on_exit:
        energy += stance.energy_on_exit * (0.3 + 0.7 * rates.wrath_chance)
    elif stance.damage_received > 1:
        gain = rates.attack * (1.3 - rates.wrath_chance) / (1 + rates.wrath_chance)
        total[DAMAGE_ONCE] += 1.2 * (stance.damage_given - 1) * gain
        risk = (stance.damage_received - 1) * (1 - rates.exit_chance)
        total[SAFE_TURNS] -= 1.2 * risk
    if energy:
        for quantity, each in rates["energy"]:
            total[quantity] += energy * each
    return total


def _enemy(place: int, monster: Monster, rates: Rates) -> _Enemy:
    damage, hits, ramp, strength, mending = rates.threats[monster.id]
    powers = {power.id: power.amount for power in monster.powers}
    hp: float = monster.hp + 0.8 * monster.block
    threat = damage + ramp * len(monster.history)
    if powers:
        held = powers.get
        threat += hits * (held("Strength", 0) + held("Shackled", 0))
        threat += 0.12 * held("Thievery", 0)
        strength += 0.4 * held("Anger", 0)
        hp += 3 * held("Artifact", 0) + 0.7 * held("Curl Up", 0)
        hp -= min(hp / 2, 2 * held("PathToVictoryPower", 0) + 3 * held("Lockon", 0))
        if "Split" in powers:
            splitting = 2 * monster.hp <= monster.max_hp
            hp += 0.8 * (monster.hp if splitting else 0.38 * monster.max_hp)
        if "Flight" in powers:
            hp *= 1.5
        if "Unawakened" in powers:
            hp += monster.max_hp
        mending += sum([powers[id] for id in powers if id in _MENDING])
    if monster.half_dead:
        hp += monster.max_hp * (1 if monster.is_boss else 0.3)
        threat *= 1 if monster.is_boss else 0.5
    threat, rise = max(1, threat), 0.8 * (ramp + hits * strength)
    urgency = (threat + 2 * rise) / (hp + 1) * (0.8 if monster.minion else 1)
    return _Enemy(urgency, place, hp, threat, rise, hits, 0.8 * mending, powers)
