"""Every decision outside a fight."""

from collections.abc import Callable
from itertools import combinations
from statistics import fmean

from spire_mcp.bridge.commands import Action, Cancel, Choose, DiscardPotion, Proceed, UsePotion
from spire_mcp.engine import Game
from spire_mcp.engine.card import Card
from spire_mcp.engine.events.base import Event
from spire_mcp.engine.events.one_time import SecretPortal
from spire_mcp.engine.events.shrines import MatchAndKeep
from spire_mcp.engine.pickers import GridPick
from spire_mcp.engine.rng import Rng
from spire_mcp.engine.rooms.chests import BossChest, BossRelics, Chest
from spire_mcp.engine.rooms.shop import Shop, ShopRoom
from spire_mcp.engine.run.rewards import CardReward, RewardScreen
from spire_mcp.engine.run.travel import MapScreen
from spire_mcp.engine.screen import Screen
from spire_mcp.search.fight.playouts import play_turn
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.run.loadout import Loadout
from spire_mcp.search.run.worth import DEAD, Appraiser, Outcome

_SAMPLES = 8  # Of an option that involves luck, at a budget of 1.
_PAGES = 3  # The choices of one event that are looked through.
_LONGEST_FIGHT = 30
_FLIGHT = 1.5  # The points that a charge of Wing Boots is worth.
_BOWL = 1.0  # Singing Bowl's max HP.


def run_action(game: Game, budget: float = 1.0) -> Action:
    known = game.resampled(0)
    return _Chooser(Appraiser(known, budget), careful=True).action(known)


class _Chooser:
    """A careful one tries decks in fights. The other kind finishes a room inside a look-ahead."""

    def __init__(self, appraiser: Appraiser, careful: bool) -> None:
        self.appraiser, self.careful = appraiser, careful

    def action(self, game: Game) -> Action:
        screen = game.screen
        legal = screen.legal_actions()
        if self.careful and (drink := self._potion_to_drink(game)):
            return drink
        if isinstance(screen, RewardScreen):
            return self._reward(game, screen)
        if len(legal) == 1:
            return legal[0]
        if isinstance(screen, MapScreen):
            return self._next_room(game, screen)
        if isinstance(screen, CardReward):
            return self._card(game, screen.cards)
        if isinstance(screen, GridPick):
            return self._grid(game, screen)
        if isinstance(screen, ShopRoom | BossChest):
            return Proceed() if screen.seen else Choose(0)
        if isinstance(screen, Chest) and not game.relic("Cursed Key"):
            return Choose(0)
        if isinstance(screen, MatchAndKeep):
            return self._flip(game, screen)
        if isinstance(screen, SecretPortal):
            return legal[-1]  # The floors that it skips are where a deck grows.
        if isinstance(screen, BossRelics):
            legal = legal[:-1] if len(screen.relics) > 1 else legal
        outcomes = [self._outcome(game, action) for action in legal]
        if isinstance(screen, Shop):
            outcomes = _in_best_basket(outcomes, game.gold)
        return self._best(outcomes, isinstance(screen, Shop | BossRelics))

    def _best(self, outcomes: list[Outcome], try_decks: bool = True) -> Action:
        if self.careful and try_decks:
            return self.appraiser.best(outcomes)
        return max(outcomes, key=lambda outcome: outcome.points).action

    # Looking ahead to the end of a choice

    def _outcome(self, game: Game, action: Action) -> Outcome:
        """The mean over samples, of which one is enough if nothing was left to chance."""
        points: list[float] = []
        for sample in range(max(2, round(_SAMPLES * self.appraiser.budget**0.5))):
            after = game.resampled(sample + 1)
            home = after.screen if isinstance(after.screen, Shop) else None
            before = _luck_used(after)
            after.step(action)
            worth, after = self._finish(after, home, _PAGES)
            points.append(worth)
            if _luck_used(after) == before and not isinstance(game.screen, Chest):
                break
        return Outcome(action, Loadout.of(after), fmean(points), game.gold - after.gold)

    def _finish(self, game: Game, home: Screen | None, pages: int) -> tuple[float, Game]:
        """Play on until the room is left, or the screen `home` is back."""
        quick = _Chooser(self.appraiser, careful=False)
        floor = self.appraiser.game.run.floor
        while not game.over and game.screen is not home and game.run.floor == floor:
            screen = game.screen
            if game.in_combat:
                if not _play_fight(game):
                    return DEAD, game
            elif isinstance(screen, MapScreen | ShopRoom | BossChest):
                break
            elif isinstance(screen, Event) and len(legal := screen.legal_actions()) > 1:
                if pages <= 0 or isinstance(screen, MatchAndKeep):
                    break
                ends = []
                for action in legal:
                    branch = game.copy()
                    branch.step(action)
                    ends.append(self._finish(branch, None, pages - len(legal) + 1))
                return max(ends, key=lambda end: end[0])
            else:
                game.step(quick.action(game))
        return self.appraiser.points(game), game

    # Each kind of screen

    def _next_room(self, game: Game, screen: MapScreen) -> Action:
        nodes = screen.next_nodes
        if len(nodes) <= 1:
            return Choose(0)
        route, hp = self.appraiser.route, game.player.hp
        worths = [route.entering(n)[hp] - _FLIGHT * (not screen.leads_to(n)) for n in nodes]
        return Choose(worths.index(max(worths)))

    def _potion_to_drink(self, game: Game) -> Action | None:
        """One that gives max HP has no better moment."""
        for action in game.legal_actions():
            if isinstance(action, UsePotion) and game.potions[action.slot] == "Fruit Juice":
                return action
        return None

    def _reward(self, game: Game, screen: RewardScreen) -> Action:
        rewards = screen.rewards
        for kinds in (("GOLD", "STOLEN_GOLD", "EMERALD_KEY"), ("RELIC",), ("POTION",), ("CARD",)):
            for index, reward in enumerate(rewards):
                if reward.kind not in kinds:
                    continue
                if reward.kind == "POTION":
                    if action := self._take_potion(game, reward.id, Choose(index)):
                        return action
                elif not reward.seen or self._card(game, reward.cards) != Cancel():
                    return Choose(index)
        return Cancel() if screen.cancel_button() else Proceed()

    def _take_potion(self, game: Game, id: str, take: Action) -> Action | None:
        if not game.can_get_potions:
            return None
        if None in game.potions:
            return take
        worths = [self.appraiser.potion(held or id) for held in game.potions]
        slot = worths.index(min(worths))
        if game.potions_locked or worths[slot] >= self.appraiser.potion(id):
            return None
        return UsePotion(slot) if UsePotion(slot) in game.legal_actions() else DiscardPotion(slot)

    def _card(self, game: Game, cards: list[Card]) -> Action:
        strength, now = self.appraiser.strength, Loadout.of(game)
        bowl = game.relic("Singing Bowl") is not None
        outcomes = [
            Outcome(Choose(len(cards)) if bowl else Cancel(), now, strength(now) + _BOWL * bowl)
        ]
        for index, card in enumerate(cards):
            loadout = now.adding(card)
            outcomes.append(Outcome(Choose(index), loadout, strength(loadout)))
        return self._best(outcomes)

    def _grid(self, game: Game, screen: GridPick) -> Action:
        if screen.confirming:
            return Proceed()
        now = Loadout.of(game)
        change = _change_made_by(game, screen)
        for card in screen.selected:
            now = change(now, card)
        outcomes: dict[tuple[str, int, int], Outcome] = {}
        for index, card in enumerate(screen.cards):
            if (
                card not in screen.selected
                and (key := (card.id, card.upgrades, card.misc)) not in outcomes
            ):
                loadout = change(now, card)
                points = self.appraiser.strength(loadout)
                if change is Loadout.bottling:  # The estimate knows only what the card is worth.
                    points -= self.appraiser.strength(now.removing(card))
                outcomes[key] = Outcome(Choose(index), loadout, points)
        return self._best(list(outcomes.values()))

    def _flip(self, game: Game, event: MatchAndKeep) -> Action:
        """Complete a known pair that helps the deck; else look at a new card."""
        strength, now = self.appraiser.strength, Loadout.of(game)
        board, up = event.board, event.face_up

        def appeal(place: int) -> float:
            card = board[place]
            gain = strength(now.adding(card)) - strength(now)
            if place not in event.seen:
                return 0 if up is None else 0.1 * (strength(now.adding(board[up])) - strength(now))
            partners = (
                [up] if up is not None else [p for p in event.seen if p in board and p != place]
            )
            return gain if any(board[p].id == card.id for p in partners) else -0.01

        places = list(board)
        return Choose(places.index(max((place for place in places if place != up), key=appeal)))


def _in_best_basket(outcomes: list[Outcome], gold: int) -> list[Outcome]:
    """Leave out the purchases that would use up the gold for better ones. Leaving comes last."""
    leaving = outcomes[-1].points
    good = sorted((each for each in outcomes if each.points > leaving), key=lambda o: -o.points)
    baskets = [
        (sum(each.points - leaving for each in basket), basket)
        for size in range(1, 5)
        for basket in combinations(good[:8], size)
        if sum(each.price for each in basket) <= gold
    ]
    best = max((gain for gain, _ in baskets), default=0)
    wanted = {each.action for gain, basket in baskets if gain > best - 1 for each in basket}
    return [each for each in outcomes if each.action in wanted or each.points <= leaving]


def _change_made_by(game: Game, screen: GridPick) -> Callable[[Loadout, Card], Loadout]:
    """What the pick does to a card, found by making it on a copy. A transform is a removal."""
    if screen.purpose:
        return Loadout.upgrading if screen.purpose == "upgrade" else Loadout.removing
    trial = game.copy()
    grid = trial.screen
    assert isinstance(grid, GridPick)
    while trial.screen is grid and grid.choices():
        index = next(n for n, card in enumerate(grid.cards) if card not in grid.selected)
        picked = grid.cards[index]
        was_held, bottled = picked in trial.deck, picked.bottled
        trial.step(Choose(index))
    if picked.bottled != bottled:
        return Loadout.bottling
    return Loadout.removing if was_held and picked not in trial.deck else Loadout.adding


def _luck_used(game: Game) -> tuple[int, ...]:
    streams = (stream.counter for stream in vars(game.rng).values() if isinstance(stream, Rng))
    return (*streams, *map(len, game.run.relic_pools.by_tier.values()))


def _play_fight(game: Game) -> bool:
    """Whether the quick policy finishes it."""
    rates = Rates(game)
    for _ in range(_LONGEST_FIGHT):
        play_turn(game, rates)
        if game.over or not game.in_combat:
            return True
    return False
