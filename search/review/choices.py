"""Judging the choices between fights whose whole effect shows in the fights ahead.

The expert's estimate of each deck names a rival to the player's choice, and both then play the
same fights. A choice is a mistake only if the estimate and the fights agree that it is.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean

from spire_mcp.bridge.commands import Action, Choose, Proceed
from spire_mcp.engine import Game
from spire_mcp.engine.card import Card
from spire_mcp.engine.events.base import Event
from spire_mcp.engine.pickers import GridPick
from spire_mcp.engine.rooms.chests import BossRelics
from spire_mcp.engine.rooms.rest import RestSite
from spire_mcp.engine.rooms.shop import Shop
from spire_mcp.engine.run import deck
from spire_mcp.engine.run.rewards import CardReward
from spire_mcp.engine.run.travel import MapScreen, enter_boss
from spire_mcp.records.review import Choice, Kind, Mistake, Move, Unjudged, Verb
from spire_mcp.search.fight.playouts import fight_only
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.fight.value import UPGRADE, lasting_worth
from spire_mcp.search.review.decisions import Gap, hp_value
from spire_mcp.search.review.plans import play_until
from spire_mcp.search.run.loadout import Loadout
from spire_mcp.search.run.trials import trial_loss
from spire_mcp.search.run.worth import Appraiser

SCREENING, VALUING = range(12), range(12, 60)  # the samples
_LEAST_POINTS = 1.5  # The rival's lead by the estimate, in per cent of the HP that fights cost.
_LEAST_HP = 2.0  # Its lead in the screening fights.
_LONGEST_FIGHT = 25
_DEAD_CARD = "Wound"
_UNJUDGED: dict[type, Unjudged] = {
    MapScreen: "route",
    Event: "event",
    RestSite: "rest site",
    Shop: "shop",
    BossRelics: "boss relic",
}

Options = dict[Move, Loadout]


class ChoiceJudge:
    """It is shown each action outside a fight, just before the game takes it."""

    def __init__(self) -> None:
        self.choices: list[Choice] = []
        self.unjudged: Counter[Unjudged] = Counter()
        self._offers: dict[int, tuple[Game, int]] = {}  # seen but not taken, by their first uid

    def see(self, game: Game, action: Action, entry: int) -> None:
        screen = game.screen
        if isinstance(screen, CardReward) and screen.cards:
            self._offers[screen.cards[0].uid] = game.copy(), entry
            if isinstance(action, Choose):
                del self._offers[screen.cards[0].uid]
                self._card_reward(game, action.index, entry)
        elif isinstance(screen, GridPick) and screen.confirming and action == Proceed():
            self._pick(game, screen, entry)
        elif not isinstance(action, Choose):
            return
        elif isinstance(screen, Shop) and (card := _card_bought(game, action)):
            now, bought = Loadout.of(game), _move("buy", card)
            options = {bought: now.adding(card), Move("skip"): now}
            self._judge_decks(game, "card bought", bought, options, entry)
        elif _is_last_rest(game) and screen.choices()[action.index] in ("rest", "smith"):
            if screen.choices()[action.index] == "rest":  # Smithing is judged with its pick.
                self._last_rest(game, None, entry)
        elif sum(isinstance(each, Choose) for each in screen.legal_actions()) > 1:
            self.unjudged.update(
                kind for type, kind in _UNJUDGED.items() if isinstance(screen, type)
            )

    def leave_floor(self) -> None:
        """Only now is it certain that a card reward was skipped."""
        for game, entry in self._offers.values():
            self._card_reward(game, None, entry)
        self._offers.clear()

    def _card_reward(self, game: Game, index: int | None, entry: int) -> None:
        assert isinstance(game.screen, CardReward)
        now, cards = Loadout.of(game), game.screen.cards
        options = {_move("take", card): now.adding(card) for card in cards} | {Move("skip"): now}
        is_taken = index is not None and index < len(cards)  # The last one may be Singing Bowl.
        played = _move("take", cards[index or 0]) if is_taken else Move("skip")
        self._judge_decks(game, "card reward", played, options, entry)

    def _pick(self, game: Game, screen: GridPick, entry: int) -> None:
        now, picked = Loadout.of(game), screen.selected[0]
        if screen.purpose == "upgrade":
            options = {_move("upgrade", card): now.upgrading(card) for card in screen.cards}
            self._judge_decks(game, "upgrade", _move("upgrade", picked), options, entry)
            site = game.copy()
            site.screen.close()
            if _is_last_rest(site):
                self._last_rest(site, picked, entry)
        elif screen.purpose == "purge":
            options = {_move("remove", card): now.removing(card) for card in screen.cards}
            self._judge_decks(game, "removal", _move("remove", picked), options, entry)

    def _judge_decks(
        self, game: Game, kind: Kind, played: Move, options: Options, entry: int
    ) -> None:
        appraiser = Appraiser(seen := game.resampled(0), 1.0)
        points = {move: appraiser.strength(loadout) for move, loadout in options.items()}
        better, fights = max(points, key=points.__getitem__), appraiser.fights_ahead()

        def saved(ours: Loadout, sample: int) -> float:
            trial = fights[sample % len(fights)], 1000 * seen.run.floor + 500 + sample
            return trial_loss(seen, ours, *trial) - trial_loss(seen, options[better], *trial)

        mistake = None
        if points[better] - points[played] >= _LEAST_POINTS:
            decks = [options[played]]
            if played.verb in ("take", "buy"):
                # The quick policy misplays some cards, but a player can always leave one in hand.
                decks.append(Loadout.of(game).adding(seen.new_card(_DEAD_CARD)))
            ours = min(decks, key=lambda each: fmean(saved(each, n) for n in SCREENING))
            mistake = _mistake(kind, played, better, partial(saved, ours), entry)
        self.choices.append(Choice(game.run.floor, kind, mistake))

    def _last_rest(self, game: Game, upgraded: Card | None, entry: int) -> None:
        """Resting and smithing both play the boss fight, with the HP that each leaves."""
        kind: Kind = "rest before a boss"
        seen = game.resampled(0)
        appraiser, now = Appraiser(seen, 1.0), Loadout.of(seen)
        card = upgraded or max(
            deck.upgradable(seen), key=lambda card: appraiser.strength(now.upgrading(card))
        )
        moves = [Move("rest"), _move("upgrade", card)]
        played, better = reversed(moves) if upgraded else moves

        def saved(sample: int) -> float:
            rested, smithed = (_after_boss(seen, uid, sample) for uid in (None, card.uid))
            return rested - smithed if upgraded else smithed - rested

        self.choices.append(
            Choice(game.run.floor, kind, _mistake(kind, played, better, saved, entry))
        )


def _mistake(
    kind: Kind, played: Move, better: Move, saved: Callable[[int], float], entry: int
) -> Mistake | None:
    if fmean(map(saved, SCREENING)) < _LEAST_HP:
        return None
    if not (gap := Gap.of(list(map(saved, VALUING)))).is_clear:
        return None
    return Mistake(entry, kind, round(gap.mean, 2), round(gap.error, 2), [played], [better])


def _is_last_rest(game: Game) -> bool:
    screen, run = game.screen, game.run
    both = isinstance(screen, RestSite) and {"rest", "smith"} <= set(screen.options)
    return both and run.y + 1 >= len(run.map.rows)


def _after_boss(site: Game, upgraded: int | None, sample: int) -> float:
    """The value in HP once the boss is fought, after a rest or the upgrade of a card by its uid."""
    game = site.copy()
    if upgraded is None:
        game.step(Choose(game.screen.choices().index("rest")))
    else:
        deck.upgrade([card for card in game.deck if card.uid == upgraded])
    game = game.resampled(sample + 1)
    enter_boss(game)
    game.settle()
    fight = fight_only(game, sample + 1)
    rates, held = Rates(fight), lasting_worth(fight)
    play_until(fight, rates, _LONGEST_FIGHT)
    return hp_value(fight, rates, held - UPGRADE * (upgraded is not None))


def _card_bought(game: Game, action: Choose) -> Card | None:
    after = game.copy()
    after.step(action)
    bought: Sequence[Card] = after.deck[len(game.deck) :]
    return bought[0] if len(bought) == 1 and len(after.relics) == len(game.relics) else None


def _move(verb: Verb, card: Card) -> Move:
    return Move(verb, card.id, card.upgrades)
