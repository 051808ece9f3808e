"""Drawing afresh all that a player cannot know.

Each hidden thing is put in a fixed order, or thrown away, before it is drawn again, so that the
result holds no trace of the true one. `tests/engine/test_resampling.py` lists every field of the
game as known or hidden, and fails when a new one is in neither list.
"""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from operator import attrgetter

from msgspec.structs import replace

from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.events.act1 import DeadAdventurer
from spire_mcp.engine.events.act3 import SensoryStone
from spire_mcp.engine.events.shrines import MatchAndKeep
from spire_mcp.engine.game import Game
from spire_mcp.engine.monsters.encounters import BURNING_BUFFS
from spire_mcp.engine.monsters.enemy import Enemy
from spire_mcp.engine.rng import Rng, Streams
from spire_mcp.engine.rooms.chests import BossChest, Chest
from spire_mcp.engine.rooms.shop import Shop, ShopRoom
from spire_mcp.engine.run import draws
from spire_mcp.engine.run.rewards import Reward, RewardScreen
from spire_mcp.engine.screen import Screen

_USUAL_RARITY_OFFSETS = (-10, 5)


def redraw_hidden(game: Game, sample: int) -> None:
    """Change `game` in place. `Game.resampled` does so to a copy."""
    rng = Rng.seeded(sample)
    game.seed = rng.bits() >> 1
    _reseed(game.rng, Streams(game.seed, "rngfix"))
    shuffle_unknown_cards(game.combat, rng)
    for monster in game.combat.monsters:
        if game.in_combat and isinstance(monster, Enemy):
            _redraw_plans(monster, rng)
    if hasattr(game, "run"):
        _redraw_run(game, rng)


def shuffle_unknown_cards(combat: Combat, rng: Rng) -> None:
    """Shuffle the draw pile, apart from the cards whose place the player knows."""
    if combat.game.relic("Frozen Eye"):
        return
    piles = combat.piles
    parts: dict[str, list[Card]] = {"bottom": [], "random": [], "opening": [], "top": []}
    for card in piles.draw_pile:
        parts[piles.known_spots.get(card.uid, "random")].append(card)
    for unordered in (parts["random"], parts["opening"]):
        unordered.sort(key=attrgetter("uid"))
        rng.shuffle(unordered)
    piles.draw_pile[:] = [card for part in parts.values() for card in part]


def _reseed(streams: Streams, fresh: Streams) -> None:
    """In place, because a pick that is open may hold one of the streams."""
    streams.seeds = fresh.seeds
    for name, stream in vars(fresh).items():
        if isinstance(stream, Rng):
            old = getattr(streams, name)
            old.low, old.high, old.counter = stream.low, stream.high, 0


def _redraw_plans(enemy: Enemy, rng: Rng) -> None:
    """A rolled attack is hidden until it is shown, and Runic Dome hides the next move."""
    blind = enemy.game.relic("Runic Dome") is not None
    shown = enemy.history[:-1] if blind else enemy.history
    for move in enemy.facts.moves.values():
        if move.damage_roll and move.id not in shown:
            enemy.rolled_damage = rng.between(*move.damage_roll)
    if not blind or enemy.gone or enemy.chosen_at != len(enemy.history):
        return
    planned, enemy.history = enemy.move, shown
    if shown:
        enemy.move = next(move for move in enemy.facts.moves.values() if move.id == shown[-1])
    enemy.roll_move()
    if enemy.move.name == planned.name and not planned.damage_roll:
        # A figure that follows the player's HP was fixed when the move was first chosen.
        enemy.move = replace(enemy.move, damage=planned.damage)


def _redraw_run(game: Game, rng: Rng) -> None:
    run = game.run
    run.encounters.redraw(rng, game.ruleset.acts[run.act])
    run.colorless.sort()
    burning = run.map.burning
    if burning and (burning.x, burning.y) != (run.x, run.y):
        run.map = run.map._replace(burning_buff=rng.below(BURNING_BUFFS))
    pools = run.relic_pools.by_tier
    for id in _unseen_relics(game):
        if (tier := game.ruleset.relics[id].tier) in pools:
            pools[tier].append(id)
    for pool in pools.values():
        pool.sort()
        rng.shuffle(pool)
    shuffled, cards_made = {tier: pool.copy() for tier, pool in pools.items()}, game.cards_made
    for prize in _fight_prizes(game):
        prize.id = run.relic_pools.take(game.ruleset.relics[prize.id].tier)
    for screen in _open_screens(game):
        _redraw_screen(screen, rng)
    # Drawing also throws away relics that cannot turn up, and numbers new cards.
    taken = set(_unseen_relics(game))
    pools.update({tier: [id for id in pool if id not in taken] for tier, pool in shuffled.items()})
    game.cards_made = cards_made


def _open_screens(game: Game) -> Iterator[Screen]:
    screen: Screen | None = game.screen
    while screen:
        yield screen
        screen = screen.under


def _unseen_relics(game: Game) -> Iterator[str]:
    """Those that have left the pools but have not been shown."""
    yield from (prize.id for prize in _fight_prizes(game))
    for screen in _open_screens(game):
        if isinstance(screen, BossChest) and not screen.seen:
            yield from screen.relics
        elif isinstance(screen, ShopRoom) and not screen.seen:
            yield from (item.id for item in screen.shop.stock if item.kind == "relic")


def _fight_prizes(game: Game) -> list[Reward]:
    """The random relics that an event set aside as it started the current fight."""
    then, tiers = game.combat.then, game.run.relic_pools.by_tier
    if not game.in_combat or not isinstance(then, partial):
        return []
    return [
        reward
        for argument in then.args
        if isinstance(argument, list)
        for reward in argument
        if reward.kind == "RELIC" and game.ruleset.relics[reward.id].tier in tiers
    ]


def _redraw_screen(screen: Screen, rng: Rng) -> None:
    game = screen.game
    if isinstance(screen, Chest):
        screen.fill()
    elif isinstance(screen, BossChest) and not screen.seen:
        screen.relics = [game.run.relic_pools.take("BOSS") for _ in screen.relics]
    elif isinstance(screen, ShopRoom) and not screen.seen:
        game.cards_made = min(item.card.uid for item in screen.shop.stock if item.card) - 1
        screen.shop = Shop(game)
    elif isinstance(screen, RewardScreen):
        _redraw_card_rewards(screen, rng)
    elif isinstance(screen, DeadAdventurer):
        screen.loot.sort()
        rng.shuffle(screen.loot)
    elif isinstance(screen, MatchAndKeep):
        _redraw_board(screen, rng)


def _redraw_card_rewards(screen: RewardScreen, rng: Rng) -> None:
    game = screen.game
    unseen = [reward for reward in screen.rewards if reward.cards and not reward.seen]
    if unseen:
        # The offset has followed the rarities of the unseen cards, and would give them away.
        game.run.rarity_offset = rng.between(*_USUAL_RARITY_OFFSETS)
    draw = draws.colorless_reward if isinstance(screen.under, SensoryStone) else draws.card_reward
    for reward in unseen:
        game.cards_made = reward.cards[0].uid - 1
        reward.cards = draw(game)


def _redraw_board(event: MatchAndKeep, rng: Rng) -> None:
    """The partner of a card that was seen lies somewhere; all other pairs are drawn again."""
    game, board = event.game, event.board
    face_down = [place for place in board if place not in event.seen]
    seen = Counter(card.id for place, card in board.items() if place in event.seen)
    ids = [id for id, count in seen.items() if count % 2]
    unknown = Counter(board[place].id for place in face_down) - Counter(ids)
    cards = game.ruleset.cards
    for id in sorted(unknown.elements(), key=lambda id: (cards[id].color, cards[id].rarity, id))[
        ::2
    ]:
        if cards[id].type == "CURSE":
            id = draws.curse(game)
        elif cards[id].color == "colorless":
            id = draws.colorless_card(game, cards[id].rarity)
        elif cards[id].rarity != "BASIC":
            id = draws.class_card(game, cards[id].rarity)
        ids += [id, id]
    rng.shuffle(ids)
    for place, id in zip(face_down, ids, strict=True):
        game.cards_made = board[place].uid - 1
        board[place] = draws.offered(game, id)
