"""The fork's test commands. It does not list them, but always takes them during a run."""

from collections.abc import Callable, Iterable, Sequence
from typing import get_args

from spire_mcp.bridge.syntax import InvalidArgument, MissingArgument, ModRefusal, integer
from spire_mcp.engine.combat import turns
from spire_mcp.engine.game import Game
from spire_mcp.engine.run.dungeon import Key
from spire_mcp.engine.run.travel import MapScreen

FLOORS_PER_ACT = 17
MAX_UPGRADES = 1000


def is_cheat(words: Sequence[str]) -> bool:
    if words[0] == "potion":
        return len(words) > 1 and words[1] not in ("use", "discard")
    return words[0] in _CHEATS


def cheat(game: Game, words: Sequence[str]) -> None:
    """Run a test command, or raise `ModRefusal` having changed nothing."""
    if game.over or not (words and is_cheat(words)):
        raise ModRefusal("The run is over.")
    _CHEATS[words[0]](game, " ".join(words[1:]))
    game.settle()


def _max_hp(game: Game, amount: str) -> None:
    if integer(amount) <= 0:
        raise InvalidArgument(amount)
    game.player.gain_max_hp(integer(amount))


def _relic(game: Game, name: str) -> None:
    id = _id(name, game.ruleset.relics)
    game.run.relic_pools.discard(id)
    game.obtain_relic(id)


def _potion(game: Game, name: str) -> None:
    id = _id(name, game.ruleset.potions)
    if not game.can_get_potions or None not in game.potions:
        raise ModRefusal(
            f"Cannot obtain potion {id}: the potion belt is full, or a relic forbids potions."
        )
    game.obtain_potion(id)


def _card(game: Game, text: str) -> None:
    name, _, count = text.rpartition(" ")
    if not (name and count.isascii() and count.isdigit()):
        name, count = text, "0"
    if integer(count) > MAX_UPGRADES:
        raise InvalidArgument(text)
    card = game.new_card(_id(name, game.ruleset.cards))
    for _ in range(integer(count)):
        if card.can_upgrade:
            card.upgrade()
    game.obtain_card(card)


def _keys(game: Game, which: str) -> None:
    keys = [key for key in get_args(Key) if which in (key, "all")]
    if not keys:
        raise InvalidArgument(which)
    game.run.keys.update(keys)


def _act(game: Game, number: str) -> None:
    if not 2 <= (act := integer(number)) <= 4:
        raise InvalidArgument(number)
    if game.in_combat:
        turns.wrap_up(game.combat)
    game.potions_locked = False
    game.run.floor = (act - 1) * FLOORS_PER_ACT
    game.run.room = "EmptyRoom"
    game.run.begin_act(act)


def _floor(game: Game, number: str) -> None:
    """Stand on a node of the row below that floor."""
    run, floor = game.run, integer(number)
    row = floor - (run.act - 1) * FLOORS_PER_ACT - 2
    if not (isinstance(game.screen, MapScreen) and 0 <= row < len(run.map.rows)):
        raise InvalidArgument(number)
    nodes = run.map.rows[row]
    node = nodes[(game.seed + floor) % len(nodes)]
    run.x, run.y, run.floor = node.x, node.y, floor - 1
    run.room, run.phase = "EmptyRoom", "COMPLETE"
    game.screen = MapScreen(game)


def _id(name: str, ids: Iterable[str]) -> str:
    if not name:
        raise MissingArgument
    for id in ids:
        if id.lower() == name:
            return id
    raise InvalidArgument(name)


_CHEATS: dict[str, Callable[[Game, str], None]] = {
    "maxhp": _max_hp,
    "relic": _relic,
    "potion": _potion,
    "card": _card,
    "keys": _keys,
    "act": _act,
    "floor": _floor,
}
