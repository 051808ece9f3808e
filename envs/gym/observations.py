"""What a player sees, as arrays. docs/training.md describes each of them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from spire_mcp.engine import Game, Ruleset
from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.combat.power import Power
from spire_mcp.engine.events.base import Event
from spire_mcp.engine.events.neow import Neow
from spire_mcp.engine.events.shrines import MatchAndKeep
from spire_mcp.engine.pickers import CardOffer, GridPick, HandPick
from spire_mcp.engine.rooms.chests import BossRelics
from spire_mcp.engine.rooms.rest import RestSite
from spire_mcp.engine.rooms.shop import Shop
from spire_mcp.engine.run import map as maps
from spire_mcp.engine.run.rewards import RewardScreen
from spire_mcp.engine.run.travel import MapScreen
from spire_mcp.envs.gym.actions import CHOICES, ENEMIES, HAND, POTIONS

Array = NDArray[np.float32]
Row = tuple[float, ...]

ORBS = 10
LIMIT = 1e9  # No figure of the game comes near it.
SCREENS = (
    "NONE", "MAP", "EVENT", "COMBAT_REWARD", "CARD_REWARD", "GRID", "HAND_SELECT", "SHOP_ROOM",
    "SHOP_SCREEN", "REST", "CHEST", "BOSS_REWARD", "COMPLETE", "GAME_OVER",
)  # fmt: skip
KINDS = ("other", "card", "relic", "potion", "gold", "room", "option", "rest", "removal", "key")
STANCES = ("Neutral", "Wrath", "Calm", "Divinity")
ORB_KINDS = ("Lightning", "Frost", "Dark", "Plasma")
REST_OPTIONS = ("rest", "smith", "lift", "toke", "dig", "recall")
PURPOSES = ("upgrade", "transform", "purge")
ROOMS = "MERT$?"


def _numbered(ids: Iterable[Any]) -> dict[Any, int]:
    """From 1, since 0 stands for nothing."""
    return {id: number for number, id in enumerate(ids, 1)}


_SCREEN, _KIND, _STANCE, _ORB, _REST, _PURPOSE, _ROOM = map(
    _numbered, (SCREENS, KINDS, STANCES, ORB_KINDS, REST_OPTIONS, PURPOSES, ROOMS)
)


class Encoder:
    def __init__(self, ruleset: Ruleset) -> None:
        monsters = ruleset.monsters(0)
        intents = {move.intent for facts in monsters.values() for move in facts.moves.values()}
        options = {
            (id, page, key)
            for id, event in ruleset.events.items()
            for page, facts in event.pages.items()
            for key in facts.options
        }
        self.ids: dict[str, dict[Any, int]] = {
            name: _numbered(sorted(table))
            for name, table in (
                ("card", ruleset.cards), ("relic", ruleset.relics), ("potion", ruleset.potions),
                ("power", ruleset.powers), ("enemy", monsters), ("encounter", ruleset.encounters),
                ("event", ruleset.events), ("intent", intents), ("option", options),
            )
        }  # fmt: skip
        cards, relics, powers = (len(self.ids[name]) + 1 for name in ("card", "relic", "power"))
        self._shapes = {
            "run": (16,),
            "potions": (POTIONS,),
            "relics": (relics, 2),
            "deck": (cards, 2),
            "map": (maps.HEIGHT, maps.WIDTH, 5),
            "choices": (CHOICES, 5),
            "fight": (8,),
            "hand": (HAND, 10),
            "enemies": (ENEMIES, 8),
            "powers": (1 + ENEMIES, powers),
            "piles": (3, cards, 2),
            "orbs": (ORBS, 3),
        }
        self.space: spaces.Space[Any] = spaces.Dict(
            {name: spaces.Box(-LIMIT, LIMIT, shape) for name, shape in self._shapes.items()}
        )
        self._map: tuple[maps.Map, Array] | None = None

    def observe(
        self, game: Game, enemies: list[int], choices: list[int] | None
    ) -> dict[str, Array]:
        seen = {name: np.zeros(shape, np.float32) for name, shape in self._shapes.items()}
        run, player, screen, ids = game.run, game.player, game.screen, self.ids
        picking = isinstance(screen, GridPick | HandPick)
        seen["run"][:] = (
            run.act, run.floor, player.hp, player.max_hp, game.gold, len(game.potions),
            "ruby" in run.keys, "emerald" in run.keys, "sapphire" in run.keys, run.x, run.y,
            ids["encounter"][run.encounters.bosses[0]], _SCREEN[screen.type],
            ids["event"][screen.facts.id] if isinstance(screen, Event) else 0,
            screen.count - len(screen.selected) if isinstance(screen, GridPick | HandPick) else 0,
            _PURPOSE.get(getattr(screen, "purpose", None), 0) if picking else 0,
        )  # fmt: skip
        _fill(seen["potions"], [ids["potion"].get(id, 0) for id in game.potions])
        held = seen["relics"]
        for relic in game.relics:
            held[ids["relic"][relic.id]] = 1, relic.counter
        self._count(seen["deck"], game.deck)
        seen["map"] = self._drawn(run.map).copy()
        if screen is not game.combat:
            _fill(seen["choices"], list(self._choices(game, choices)))
        if game.in_combat:
            self._add_fight(seen, game, [game.combat.monsters[index] for index in enemies])
        return seen

    def _add_fight(self, seen: dict[str, Array], game: Game, enemies: Sequence[Monster]) -> None:
        combat, player, ids = game.combat, game.player, self.ids
        piles, blind = combat.piles, game.relic("Runic Dome") is not None
        counted = piles.draw_pile, piles.discard_pile, piles.exhaust_pile
        seen["fight"][:] = (
            combat.turn, player.energy, player.block, _STANCE[player.stance.id], combat.orbs.slots,
            *map(len, counted),
        )  # fmt: skip
        rows = [
            (
                ids["card"][card.id], card.upgrades, 0 if card.free_once else card.cost_now,
                card.type == "ATTACK", card.type == "SKILL", card.type == "POWER",
                combat.card_damage(card, None) if card.facts.damage else 0,
                combat.card_block(card) if card.facts.block else 0,
                card.magic, card.exhaust,
            )
            for card in piles.hand
        ]  # fmt: skip
        _fill(seen["hand"], rows)
        _fill(seen["enemies"], [self._enemy(enemy, blind) for enemy in enemies])
        for row, creature in zip(seen["powers"], (player, *enemies), strict=False):
            self._add_powers(row, creature.powers)
        for counts, pile in zip(seen["piles"], counted, strict=True):
            self._count(counts, pile)
        orbs = combat.orbs.held
        _fill(seen["orbs"], [(_ORB[o.id], o.passive_amount, o.evoke_amount) for o in orbs])

    def _enemy(self, enemy: Monster, blind: bool) -> Row:
        body = self.ids["enemy"][enemy.id], enemy.hp, enemy.max_hp, enemy.block
        move = enemy.move
        if blind:
            return *body, 0, 0, 0, 0
        damage, hits = (0, 0) if move.damage is None else (enemy.damage(move.damage), move.hits)
        return *body, self.ids["intent"].get(move.intent, 0), damage, hits, damage * hits

    def _add_powers(self, row: Array, powers: Iterable[Power]) -> None:
        for power in powers:
            row[self.ids["power"].get(power.id, 0)] += power.amount if power.stacks else 1

    def _count(self, counts: Array, cards: Iterable[Card]) -> None:
        """Counts keep a pile's order hidden."""
        ids, cells = self.ids["card"], counts.reshape(-1).data
        for card in cards:
            cells[2 * ids[card.id] + (card.upgrades > 0)] += 1

    def _drawn(self, act_map: maps.Map) -> Array:
        if self._map is None or self._map[0] is not act_map:
            grid = np.zeros(self._shapes["map"], np.float32)
            for node in (node for row in act_map.rows for node in row):
                edges = (node.x + step in node.children for step in (-1, 0, 1))
                grid[node.y, node.x] = _ROOM[node.symbol], node == act_map.burning, *edges
            self._map = act_map, grid
        return self._map[1]

    def _choices(self, game: Game, order: list[int] | None) -> Iterator[Row]:
        """A row for each choice: its kind, id, upgrades, price or amount, and whether picked."""
        screen, ids = game.screen, self.ids
        count, rows = len(screen.choices()), []
        match screen:
            case GridPick():
                cards = (screen.cards[index] for index in order or ())
                rows = [self._card(card, picked=card in screen.selected) for card in cards]
            case CardOffer():
                rows = [self._card(card) for card in screen.cards]
            case HandPick():
                rows = [self._card(card) for card in game.combat.piles.hand]
            case RewardScreen():
                rows = [self._item(r.kind.lower(), r.id, r.gold) for r in screen.rewards]
            case BossRelics():
                rows = [self._item("relic", id) for id in screen.relics]
            case Shop():
                rows = [
                    self._item("removal", "", screen.removal_price) if item is None
                    else self._card(item.card, item.price) if item.card
                    else self._item(item.kind, item.id, item.price)
                    for item in screen.affordable()
                ]  # fmt: skip
            case RestSite():
                rows = [(_KIND["rest"], _REST[option], 0, 0, 0) for option in screen.options]
            case MapScreen() if not screen.boss_available:
                rows = [(_KIND["room"], _ROOM[n.symbol], 0, n.x, 0) for n in screen.next_nodes]
            case MatchAndKeep() if screen.page == "board":
                rows = [
                    self._card(card, picked=at == screen.face_up) if at in screen.seen else _OTHER
                    for at, card in screen.board.items()
                ]
            case Neow() if screen.page == "blessings":
                rows = [
                    self._option(
                        screen,
                        "blessings",
                        gift,
                        ids["option"].get((screen.facts.id, "costs", cost)),
                    )
                    for gift, cost in screen.offers
                ]
            case Event():
                rows = [self._option(screen, screen.page, key) for key, _ in screen.open_options()]
        yield from [*rows, *[_OTHER] * count][:count]

    def _option(self, event: Event, page: str, key: str, cost: int | None = None) -> Row:
        return (
            _KIND["option"],
            self.ids["option"].get((event.facts.id, page, key), 0),
            0,
            cost or 0,
            0,
        )

    def _card(self, card: Card, price: int = 0, picked: bool = False) -> Row:
        return _KIND["card"], self.ids["card"][card.id], card.upgrades, price, picked

    def _item(self, kind: str, id: str | None, amount: int = 0) -> Row:
        kind = "gold" if kind.endswith("gold") else "key" if kind.endswith("key") else kind
        return _KIND[kind], self.ids.get(kind, {}).get(id, 0), 0, amount, 0


_OTHER: Row = (_KIND["other"], 0, 0, 0, 0)


def _fill(array: Array, rows: Sequence[Any]) -> None:
    if rows:
        array[: len(rows)] = rows[: len(array)]
