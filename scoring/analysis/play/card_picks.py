"""How often a person would pick the card that a player picked (Appx. E.5)."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from spire_mcp.records import effects as fx
from spire_mcp.records.entries import Entry
from spire_mcp.records.frame import Frame
from spire_mcp.scoring.analysis.floors import effects_of
from spire_mcp.scoring.load.run_files import read_run_as

SKIP = "SKIP"
MOST_CARDS = 4  # of one reward. A screen with more holds two rewards, and is left out.
FITTING_ROUNDS = 200


class Pick(NamedTuple):
    act: int
    cards: frozenset[str]
    picked: str  # a card, or SKIP


Picks = Counter[Pick]
Appeal = dict[tuple[int, str], float]  # by act and card


class Agreement(Struct, frozen=True):
    rewards: int
    agreement: float  # the mean chance that a person makes the same pick
    chance: float  # the same for a player who picks at random
    skipped: float
    people_would_skip: float
    human_rewards: int  # that the model of people was fitted on


def logged_picks(played: Iterable[tuple[Entry, Frame]]) -> Picks:
    """Release 0.1.0 did not log what was on offer, so its runs have none."""
    offered: dict[tuple[int, int], frozenset[str]] = {}
    taken: dict[tuple[int, int], set[str]] = defaultdict(set)
    for entry, frame in played:
        cards = frozenset(offer.id for offer in frame.offers if offer.kind == "card")
        for effect in effects_of(entry):
            if isinstance(effect, fx.Chose) and effect.kind == "card" and offered:
                taken[next(reversed(offered))].add(effect.id)
        if cards and frame.screen == "rewards":
            offered.setdefault((frame.act, frame.floor), cards)
    return Counter(
        Pick(place[0], cards, min(cards & taken[place], default=SKIP))
        for place, cards in offered.items()
        if 1 < len(cards) <= MOST_CARDS
    )


class _Choice(Struct):
    floor: float = 0
    picked: str = SKIP
    not_picked: list[str] = []


class _Record(Struct):
    card_choices: list[_Choice] = []


def human_picks(name: str, acts: dict[int, int]) -> Picks:
    """`acts` gives each floor's act."""
    picks: Picks = Counter()
    for choice in read_run_as(name, _Record).card_choices:
        picked, *others = (card.partition("+")[0] for card in (choice.picked, *choice.not_picked))
        picked = SKIP if picked == "Singing Bowl" else picked
        cards = frozenset({picked, *others} - {SKIP})
        if 1 < len(cards) <= MOST_CARDS and (act := acts.get(int(choice.floor))):
            picks[Pick(act, cards, picked)] += 1
    return picks


def fit_appeal(picks: Picks) -> Appeal:
    """Luce's choice model: an option is picked in proportion to its appeal, and skipping is one.

    It is fitted by Hunter's iteration. Each option also gets one win and one loss against an
    appeal of 1, so that a card that was seldom offered stays near the middle.
    """
    places: dict[tuple[int, str], int] = defaultdict(lambda: len(places))
    pairs = [(n, places[p.act, card]) for n, p in enumerate(picks) for card in (*p.cards, SKIP)]
    screens, options = np.array(pairs).T
    counts = np.array(list(picks.values()))
    wins = 1 + np.bincount([places[p.act, p.picked] for p in picks], counts, len(places))
    appeal = np.ones(len(places))
    for _ in range(FITTING_ROUNDS):
        shares = counts / np.bincount(screens, appeal[options])
        appeal = wins / (np.bincount(options, shares[screens]) + 2 / (appeal + 1))
    return {key: float(appeal[place]) for key, place in places.items()}


def agreement(own: Picks, appeal: Appeal, human_rewards: int) -> Agreement:
    same = skips = chance = 0.0
    for pick, count in own.items():
        weights = {card: appeal.get((pick.act, card), 1) for card in (*pick.cards, SKIP)}
        total = sum(weights.values())
        same += count * weights[pick.picked] / total
        skips += count * weights[SKIP] / total
        chance += count / len(weights)
    rewards, skipped = own.total(), sum(n for pick, n in own.items() if pick.picked == SKIP)
    return Agreement(
        rewards, same / rewards, chance / rewards, skipped / rewards, skips / rewards, human_rewards
    )
