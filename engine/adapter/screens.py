"""Each screen's `screen_state`, and the map."""

from msgspec.structs import replace

from spire_mcp.bridge import wire
from spire_mcp.engine.adapter.wire_items import WireItems
from spire_mcp.engine.events.base import Event
from spire_mcp.engine.events.shrines import MatchAndKeep
from spire_mcp.engine.game import Game
from spire_mcp.engine.pickers import CardOffer, GridPick, HandPick
from spire_mcp.engine.rooms.chests import BossRelics, ChestRoom
from spire_mcp.engine.rooms.rest import RestSite
from spire_mcp.engine.rooms.shop import Shop
from spire_mcp.engine.run import map as maps
from spire_mcp.engine.run.deck import Handover
from spire_mcp.engine.run.dungeon import LAST_ACT_STARTING_IN_AN_EMPTY_ROOM
from spire_mcp.engine.run.rewards import CardReward, Reward, RewardScreen
from spire_mcp.engine.run.score import score
from spire_mcp.engine.run.travel import BOSS_POSITION, MapScreen
from spire_mcp.engine.screen import GameOver

_EMPTY = wire.Screen()
# These show the room itself. All other screens are drawn over it, and have a `screen_name`.
_ROOM_SCREENS = {"NONE", "EVENT", "CHEST", "REST", "SHOP_ROOM", "COMPLETE"}


def screen_name(game: Game) -> str:
    kind = game.screen.type
    if kind == "GAME_OVER":
        return "VICTORY" if game.run.room == "TrueVictoryRoom" else "DEATH"
    return "NONE" if kind in _ROOM_SCREENS else kind.removesuffix("_SCREEN")


def choices(items: WireItems) -> dict[int, str]:
    """The choices that the mod lists, by the game's own index."""
    screen = items.game.screen
    if items.plus or not (isinstance(screen, MatchAndKeep) and screen.page == "board"):
        return dict(enumerate(screen.choices()))
    # The stock mod leaves out the card that is face up, and remembers all that have been.
    return {
        index: card.id if position in screen.seen else f"card{position}"
        for index, (position, card) in enumerate(screen.board.items())
        if position != screen.face_up
    }


def screen_state(items: WireItems) -> wire.Screen:
    game = items.game
    if game.screen is game.combat:
        return _EMPTY
    match screen := game.screen:
        case RewardScreen():
            return wire.Screen(rewards=[_reward(items, reward) for reward in screen.rewards])
        case MapScreen():
            return _map_screen(items, screen)
        case Event():
            return _event(items, screen)
        case CardOffer():
            return wire.Screen(
                cards=items.cards("offer", screen.cards),
                skip_available=screen.skippable,
                bowl_available=isinstance(screen, CardReward) and screen.bowl is not None,
            )
        case GridPick():
            return _grid(items, screen)
        case HandPick():
            return wire.Screen(
                hand=items.hand(),
                selected=items.cards("selected", screen.selected),
                max_cards=screen.count,
                can_pick_zero=screen.optional,
            )
        case Shop():
            return _shop(items, screen)
        case RestSite():
            return wire.Screen(has_rested=not screen.options, rest_options=tuple(screen.options))
        case ChestRoom():
            return wire.Screen(chest_type=screen.name, chest_open=screen.is_open)
        case BossRelics():
            return wire.Screen(relics=[items.offered_relic(id) for id in screen.relics])
        case GameOver():
            return wire.Screen(score=score(game), victory=game.victory)
    return _EMPTY


def map_nodes(act_map: maps.Map, burning: maps.Node | None) -> tuple[wire.Node, ...]:
    nodes = []
    for row in act_map.rows:
        for node in row:
            x, y, symbol, columns = node
            above = y + (2 if y == maps.HEIGHT - 1 else 1)  # The boss sits a row higher.
            children = tuple([wire.Node(column, above) for column in columns])
            nodes.append(
                wire.Node(
                    x, y, symbol, children=children, parents=(), has_emerald_key=node == burning
                )
            )
    return tuple(nodes)


def marked_elite(items: WireItems) -> maps.Node | None:
    return items.game.run.map.burning if items.plus else None


def _node(node: maps.Node, burning: maps.Node | None) -> wire.Node:
    return wire.Node(node.x, node.y, node.symbol, has_emerald_key=node == burning)


def _map_screen(items: WireItems, screen: MapScreen) -> wire.Screen:
    run, burning = items.game.run, marked_elite(items)
    current = wire.Node(run.x, run.y)
    if run.y >= 0:
        current = next(_node(node, burning) for node in run.map.rows[run.y] if node.x == run.x)
    elif run.act > LAST_ACT_STARTING_IN_AN_EMPTY_ROOM:
        current = wire.Node(*BOSS_POSITION)
    return wire.Screen(
        current_node=current,
        next_nodes=[_node(node, burning) for node in screen.next_nodes],
        first_node_chosen=run.y >= 0,
        boss_available=screen.boss_available,
    )


def _event(items: WireItems, event: Event) -> wire.Screen:
    options, flip, buttons = [], None, event.options()
    if not buttons:  # A wheel or a board.
        names = choices(items).values()
        options = [wire.Option(name, name, False, index) for index, name in enumerate(names)]
    else:
        enabled = 0
        for label, text, disabled in buttons:
            full_text = f"[{label}] {text}".rstrip()
            options.append(wire.Option(full_text, label, disabled, None if disabled else enabled))
            enabled += not disabled
    if isinstance(event, MatchAndKeep) and event.last_flip and items.plus:
        flip = wire.Flip(*event.last_flip)
    return wire.Screen(event.facts.id, event.facts.name, event.body, options, flip)


def _reward(items: WireItems, reward: Reward) -> wire.Reward:
    match reward.kind:
        case "GOLD" | "STOLEN_GOLD":
            return wire.Reward(reward.kind, gold=reward.gold)
        case "RELIC":
            return wire.Reward(reward.kind, relic=items.offered_relic(reward.id))
        case "POTION":
            return wire.Reward(reward.kind, potion=items.potion(reward.id))
    link = items.offered_relic(reward.link.id) if reward.link else None
    return wire.Reward(reward.kind, link=link)


def _grid(items: WireItems, grid: GridPick) -> wire.Screen:
    return wire.Screen(
        cards=items.cards("grid", grid.cards),
        selected_cards=() if grid.confirming else items.cards("selected", grid.selected),
        num_cards=grid.count,
        any_number=grid.any_number,
        for_upgrade=grid.purpose == "upgrade",
        for_transform=grid.purpose == "transform",
        for_purge=grid.purpose == "purge",
        confirm_up=grid.confirming or isinstance(grid, Handover),
    )


def _shop(items: WireItems, shop: Shop) -> wire.Screen:
    cards, relics, potions = [], [], []
    for item in shop.stock:
        if item.card:
            cards.append(replace(items.card(item.card), price=item.price))
        elif item.kind == "relic":
            relics.append(replace(items.offered_relic(item.id), price=item.price))
        else:
            potions.append(replace(items.potion(item.id), price=item.price))
    return wire.Screen(
        cards=cards,
        relics=relics,
        potions=potions,
        purge_available=shop.can_remove,
        purge_cost=shop.removal_price,
    )
