"""The map screen, and climbing from one room to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spire_mcp.engine.events.base import begin_event
from spire_mcp.engine.relic import USED_UP
from spire_mcp.engine.rooms.chests import BossChest, Chest
from spire_mcp.engine.rooms.rest import RestSite
from spire_mcp.engine.rooms.shop import ShopRoom
from spire_mcp.engine.run import fights
from spire_mcp.engine.run import map as maps
from spire_mcp.engine.screen import Screen

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game

_ROOMS = {
    maps.MONSTER: "MonsterRoom",
    maps.ELITE: "MonsterRoomElite",
    maps.REST: "RestRoom",
    maps.TREASURE: "TreasureRoom",
    maps.SHOP: "ShopRoom",
    maps.UNKNOWN: "EventRoom",
}
BOSS_POSITION = (-1, maps.HEIGHT)


class MapScreen(Screen):
    type = "MAP"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        run = game.run
        self.boss_available = run.y + 1 >= len(run.map.rows)

    @property
    def next_nodes(self) -> list[maps.Node]:
        if self.boss_available:
            return []
        run, boots = self.game.run, self.game.relic("WingedGreaves")
        flying = boots is not None and boots.counter > 0
        return [node for node in run.map.rows[run.y + 1] if flying or self.leads_to(node)]

    def choices(self) -> list[str]:
        return ["boss"] if self.boss_available else [f"x={node.x}" for node in self.next_nodes]

    def choose(self, index: int) -> None:
        if self.boss_available:
            enter_boss(self.game)
            return
        node = self.next_nodes[index]
        if not self.leads_to(node) and (boots := self.game.relic("WingedGreaves")):
            boots.counter = boots.counter - 1 or USED_UP
        enter_node(self.game, node)

    def cancel_button(self) -> str | None:
        return "return" if self.under else None

    def leads_to(self, node: maps.Node) -> bool:
        run = self.game.run
        return run.y < 0 or any(
            here.x == run.x and node.x in here.children for here in run.map.rows[run.y]
        )


def enter_node(game: Game, node: maps.Node) -> None:
    run, symbol = game.run, node.symbol
    after_shop = run.room == "ShopRoom"
    run.x, run.y = node.x, node.y
    _climb(game, _ROOMS[symbol], symbol)
    if symbol == maps.UNKNOWN:
        run.tally.unknown_rooms += 1
        symbol = run.unknown.roll_room(after_shop)
        run.room = _ROOMS[symbol]
    if symbol == maps.MONSTER:
        fights.enter_monster_room(game)
    elif symbol == maps.ELITE:
        fights.enter_elite_room(game)
    elif symbol == maps.REST:
        game.screen = RestSite(game)
    elif symbol == maps.TREASURE:
        game.screen = Chest(game)
    elif symbol == maps.SHOP:
        game.screen = ShopRoom(game)
    else:
        begin_event(game, run.unknown.pick_event())


def enter_boss(game: Game) -> None:
    run = game.run
    run.x, run.y = BOSS_POSITION
    _climb(game, "MonsterRoomBoss")
    fights.enter_boss_room(game, run.encounters.bosses[0])


def leave_room(game: Game) -> None:
    run = game.run
    if run.room == "TreasureRoomBoss":
        run.begin_act(run.act + 1)
    elif run.room != "MonsterRoomBoss":
        MapScreen(game).open()
    elif run.act < 3:
        _climb(game, "TreasureRoomBoss")
        game.screen = BossChest(game)
    elif run.act == 4:
        _climb(game, "TrueVictoryRoom")
        run.phase = "INCOMPLETE"
        game.end(victory=True)
    elif game.ascension >= game.ruleset.basics.two_bosses_from and len(run.encounters.bosses) == 3:
        run.encounters.bosses.pop(0)
        enter_boss(game)
    else:
        _climb(game, "VictoryRoom")
        begin_event(game, "Spire Heart")


def _climb(game: Game, room: str, symbol: str | None = None) -> None:
    run = game.run
    run.floor += 1
    game.potions_locked = False
    run.room, run.phase = room, "COMPLETE"
    game.rng.enter_floor(run.floor)
    for relic in game.outside_relics():
        relic.on_climb(symbol)
