"""How hard each kind of enemy hits, measured in a fight in which it steadily loses HP."""

from statistics import fmean, linear_regression
from typing import NamedTuple

from spire_mcp.bridge.commands import End
from spire_mcp.compendium.ruleset import Ruleset, per_ruleset
from spire_mcp.engine import Game
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.monsters.enemy import ENEMIES
from spire_mcp.engine.powers.common import Strength, Thorns

_SAMPLES, _TURNS = 4, 10
_HARM_OF_STATUS, _HARM_OF_DEBUFF = 1.5, 1.0


class Threat(NamedTuple):
    """Averages for one turn."""

    damage: float  # With no Strength, as the fight starts. Statuses and debuffs count as damage.
    hits: float
    ramp: float  # What its attacks gain each turn by themselves,
    strength: float  # and the Strength that it gains.
    block: float


class Threats(dict[str, Threat]):
    """By monster id. Each is measured when it is first asked for."""

    def __init__(self, ruleset: Ruleset, ascension: int) -> None:
        self.ruleset, self.ascension = ruleset, ascension

    def __missing__(self, id: str) -> Threat:
        turns = [turn for seed in range(_SAMPLES) for turn in self._watch(id, seed)]
        times, damage, hits, strength, block, grown = zip(*turns, strict=True)
        ramp = max(0, linear_regression(times, grown).slope) if any(times) else 0
        first = max(1, fmean(damage) - ramp * fmean(times))
        self[id] = Threat(first, fmean(hits), ramp, max(0, fmean(strength)), fmean(block))
        return self[id]

    def _watch(self, id: str, seed: int) -> list[tuple[float, ...]]:
        game = Game("ironclad", self.ascension, seed, "rngfix", self.ruleset)
        monster, player = ENEMIES[id](game), game.player
        Combat(game).start([monster])
        game.settle()
        turns: list[tuple[float, ...]] = []
        while game.combat.turn <= _TURNS and not monster.gone and game.in_combat:
            strength, thorns = monster.amount(Strength), monster.amount(Thorns)
            monster.lose_hp(monster.max_hp // (_TURNS + 1))
            game.settle()
            move = monster.move
            stated = monster.facts.moves[move.name]
            damage = (move.damage or 0) * move.hits
            grown = damage - stated.damage * stated.hits if stated.damage else 0
            player.hp, player.block = 60, 999
            cards = game.cards_made
            game.step(End())
            harm = _HARM_OF_STATUS * (game.cards_made - cards) + _HARM_OF_DEBUFF * len(move.inflict)
            hits = move.hits if damage else 0
            gained = monster.amount(Strength) - strength if not monster.gone else 0
            gained += 2 * max(0, monster.amount(Thorns) - thorns)
            # Like Thorns, draining the player's Strength or Dexterity makes it more dangerous.
            gained -= sum(min(0, amount or 0) for amount in move.inflict.values()) * 2
            if move.intent == "SLEEP":
                continue
            turns.append((len(turns), damage + harm, hits, gained, move.block, grown))
        return turns


@per_ruleset
def enemy_threats(ruleset: Ruleset, ascension: int) -> Threats:
    return Threats(ruleset, ascension)
