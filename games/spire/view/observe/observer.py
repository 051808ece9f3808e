"""Reads the mod's states into observations. A player is told nothing that is not in these."""

from collections.abc import Sequence
from itertools import compress

from msgspec.structs import replace

from spire_mcp.bridge import commands, wire
from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.games.spire.view.observe.actions import chosen_by, potion_used_by
from spire_mcp.games.spire.view.observe.fight import FightObserver, read_trace
from spire_mcp.games.spire.view.observe.items import ItemReader, Latest
from spire_mcp.games.spire.view.observe.screens import ScreenReader
from spire_mcp.records.observation import Choice, Key, Moment, Node, Observation, Room, Screen

ROOMS: dict[str, Room] = {
    "NeowRoom": "start",
    "MonsterRoom": "monster",
    "MonsterRoomElite": "elite",
    "MonsterRoomBoss": "boss",
    "EventRoom": "event",
    "VictoryRoom": "event",
    "RestRoom": "rest",
    "ShopRoom": "shop",
    "TreasureRoom": "treasure",
    "TreasureRoomBoss": "boss_chest",
}
KEYS: tuple[Key, ...] = ("ruby", "emerald", "sapphire")
ROOM_SYMBOLS = frozenset("MERT$?")
MENU = Observation(Screen("menu"))


class Observer:
    """Observes the states of one run, in order."""

    def __init__(self, ruleset: Ruleset = STANDARD) -> None:
        self.ruleset = ruleset
        items = self.items = ItemReader(ruleset)
        self.modded = items.modded
        self._last = MENU
        self._fight: FightObserver | None = None
        self._deck = Latest(items.cards)
        self._belt = Latest(items.belt)
        self._map = Latest(_read_map)
        self._relics = Latest(items.relics)

    def resume(self, act: int, path: tuple[tuple[int, int], ...]) -> None:
        """Take up the path of a run that another observer saw begin."""
        self._last = replace(self._last, act=act, path=path)

    def observe(self, state: wire.State, action: commands.Action | None = None) -> Observation:
        """`action` is the command that led to `state`, if any did."""
        game, last = state.game_state, self._last
        if not game:
            self._last, self._fight = MENU, None
            return MENU
        if game.floor != last.floor or last.screen.kind == "menu":
            self.items.note_language(game)
        if game.floor != last.floor:
            self.items.forget()
            self._fight = None
        relics = self._relics(game.relics)
        nodes, nodes_by_place = self._map(game.map)
        chosen = chosen_by(action, last)
        drunk = potion_used_by(action, last) if isinstance(action, commands.UsePotion) else None
        combat, fight = None, self._fight
        if game.combat_state:
            fight = self._fight = fight or FightObserver(self.items)
            used = chosen.id if chosen and chosen.id in ("Wrath", "Calm") else drunk
            combat = fight.observe(game, game.combat_state, relics, action, used)
        elif fight:
            fight.end(game, action, smoked=drunk == "SmokeBomb")
            self._fight = None
        moments: tuple[Moment, ...] = fight.moments(game, action) if fight else ()
        self._last = Observation(
            ScreenReader(state, game, self.items, nodes_by_place, last, chosen).read(),
            game.character.removeprefix("THE_").lower(),
            game.ascension_level,
            game.act,
            game.floor,
            ROOMS.get(game.room_type, "other"),
            game.current_hp,
            game.max_hp,
            game.gold,
            _keys(game, last, chosen),
            self._deck(game.deck),
            relics,
            self._belt(game.potions),
            len(game.potions),
            game.act_boss or "",
            nodes,
            _path(game, last, chosen, nodes_by_place),
            combat,
            moments,
            fight.fled if fight else {},
            fight.met if fight else {},
            read_trace(game, fight) if action else None,
        )
        return self._last


def _read_map(listed: Sequence[wire.Node]) -> tuple[tuple[Node, ...], dict[tuple[int, int], Node]]:
    rooms = {(node.x, node.y): node for node in listed if node.symbol in ROOM_SYMBOLS}
    nodes = {
        place: Node(
            node.x,
            node.y,
            node.symbol or "?",
            tuple([child.x for child in node.children or () if (child.x, child.y) in rooms]),
            node.has_emerald_key,
        )
        for place, node in rooms.items()
    }
    return tuple(sorted(nodes.values(), key=lambda node: (node.y, node.x))), nodes


def _keys(game: wire.GameState, last: Observation, chosen: Choice | None) -> tuple[Key, ...]:
    if keys := game.keys:
        return tuple(compress(KEYS, (keys.ruby, keys.emerald, keys.sapphire)))
    if not chosen or chosen.kind not in ("key", "rest"):
        return last.keys
    # Most builds of the stock mod do not report the keys, so they are noted as they are taken.
    taken = "ruby" if chosen.id == "recall" else chosen.id
    return tuple(key for key in KEYS if key in last.keys or key == taken)


def _path(
    game: wire.GameState,
    last: Observation,
    chosen: Choice | None,
    nodes: dict[tuple[int, int], Node],
) -> tuple[tuple[int, int], ...]:
    path = last.path if game.act == last.act else ()
    here = (chosen.node if chosen else None) or game.screen_state.current_node
    if here and (here.x, here.y) in nodes and (here.x, here.y) not in path:
        return (*path, (here.x, here.y))
    return path
