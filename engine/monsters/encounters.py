"""Who turns up to each encounter. Making a monster rolls its HP, so the order matters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.monsters.act1 import slimes
from spire_mcp.engine.monsters.act1.elites import Lagavulin
from spire_mcp.engine.monsters.act1.gremlins import GREMLINS
from spire_mcp.engine.monsters.act1.normals import (
    BlueSlaver,
    Cultist,
    FungiBeast,
    GreenLouse,
    JawWorm,
    Looter,
    RedLouse,
    RedSlaver,
)
from spire_mcp.engine.monsters.act2.elites import GremlinLeader
from spire_mcp.engine.monsters.act2.normals import SphericGuardian
from spire_mcp.engine.monsters.act3.elites import Dagger, Reptomancer
from spire_mcp.engine.monsters.act3.normals import Exploder, Repulsor, Spiker
from spire_mcp.engine.monsters.enemy import ENEMIES, Enemy
from spire_mcp.engine.powers.common import Metallicize, Strength
from spire_mcp.engine.powers.monsters import Regenerate

if TYPE_CHECKING:
    from spire_mcp.engine.combat.loop import Combat
    from spire_mcp.engine.game import Game

BURNING_BUFFS = 4


def spawn(game: Game, key: str) -> list[Monster]:
    """The monsters of an encounter, from left to right, ready for `Combat.start`."""
    if make := _MAKERS.get(key):
        return [*make(game)]
    return [ENEMIES[id](game) for id in game.ruleset.encounters[key].monsters]


def ignite(combat: Combat, buff: int, act: int) -> None:
    """Strengthen a burning elite whose fight has just started. `buff` is below `BURNING_BUFFS`."""
    for monster in combat.monsters:
        match buff:
            case 0:
                combat.later(monster.gain, Strength, act + 1)
            case 1:
                monster.hp = monster.max_hp = monster.max_hp + (monster.max_hp + 2) // 4
            case 2:
                combat.later(monster.gain, Metallicize, 2 * act + 2)
            case _:
                combat.later(monster.gain, Regenerate, 2 * act + 1)


def _deal(game: Game, kinds: Sequence[type[Enemy]], count: int) -> list[Enemy]:
    left = list(kinds)
    return [left.pop(game.rng.misc.below(len(left)))(game) for _ in range(count)]


def _one_of(game: Game, *kinds: type[Enemy]) -> Enemy:
    """All of them are made, and one is kept."""
    return game.rng.misc.choice([kind(game) for kind in kinds])


def _flip(game: Game, heads: type[Enemy], tails: type[Enemy]) -> type[Enemy]:
    return heads if game.rng.misc.flip() else tails


def _lice(game: Game, count: int) -> list[Enemy]:
    return [_flip(game, RedLouse, GreenLouse)(game) for _ in range(count)]


def _small_slimes(game: Game) -> list[Enemy]:
    if game.rng.misc.flip():
        return [slimes.SmallSpikeSlime(game), slimes.MediumAcidSlime(game)]
    return [slimes.SmallAcidSlime(game), slimes.MediumSpikeSlime(game)]


def _weak_beast(game: Game) -> Enemy:
    louse = _flip(game, RedLouse, GreenLouse)
    return _one_of(game, louse, slimes.MediumSpikeSlime, slimes.MediumAcidSlime)


def _thug(game: Game) -> Enemy:
    return _one_of(game, Cultist, _flip(game, RedSlaver, BlueSlaver), Looter)


def _woken_lagavulin(game: Game) -> list[Enemy]:
    lagavulin = Lagavulin(game)
    lagavulin.asleep = False
    return [lagavulin]


def _gremlin_leader(game: Game) -> list[Enemy]:
    helpers = [game.rng.misc.choice(GREMLINS)(game).at(spot) for spot in GremlinLeader.spots[:2]]
    return [*helpers, GremlinLeader(game)]


def _sphere_and_shapes(game: Game) -> list[Enemy]:
    shapes = [game.rng.misc.choice((Spiker, Repulsor, Exploder))(game) for _ in range(2)]
    return [*shapes, SphericGuardian(game)]


def _jaw_worms(game: Game) -> list[Enemy]:
    worms = [JawWorm(game) for _ in range(3)]
    for worm in worms:
        worm.in_pack = True
    return [*worms]


def _reptomancer(game: Game) -> list[Enemy]:
    right, left = Reptomancer.spots[:2]
    return [Dagger(game).at(left), Reptomancer(game), Dagger(game).at(right)]


_SMALL_SLIMES = (slimes.SmallSpikeSlime,) * 3 + (slimes.SmallAcidSlime,) * 2
_SHAPES = (Repulsor, Repulsor, Exploder, Exploder, Spiker, Spiker)

# The encounters that are more than the compendium's list of monsters.
_MAKERS: dict[str, Callable[[Game], list[Enemy]]] = {
    "2 Louse": lambda game: _lice(game, 2),
    "3 Louse": lambda game: _lice(game, 3),
    "Small Slimes": _small_slimes,
    "Large Slime": lambda game: [_flip(game, slimes.LargeAcidSlime, slimes.LargeSpikeSlime)(game)],
    "Lots of Slimes": lambda game: _deal(game, _SMALL_SLIMES, 5),
    "Gremlin Gang": lambda game: _deal(game, GREMLINS, 4),
    "Exordium Thugs": lambda game: [_weak_beast(game), _thug(game)],
    "Exordium Wildlife": lambda game: [_one_of(game, FungiBeast, JawWorm), _weak_beast(game)],
    "Lagavulin Event": _woken_lagavulin,
    "Gremlin Leader": _gremlin_leader,
    "3 Shapes": lambda game: _deal(game, _SHAPES, 3),
    "4 Shapes": lambda game: _deal(game, _SHAPES, 4),
    "Sphere and 2 Shapes": _sphere_and_shapes,
    "Jaw Worm Horde": _jaw_worms,
    "Reptomancer": _reptomancer,
}
