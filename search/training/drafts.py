"""Decks as runs build them, mostly by the current estimate and sometimes at random."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from spire_mcp import engine
from spire_mcp.bridge.commands import Character
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.card import Card
from spire_mcp.engine.combat.loop import Rank
from spire_mcp.engine.relic import Relic, build_relic
from spire_mcp.engine.run import deck, draws
from spire_mcp.search.run.loadout import DeckCard, Loadout
from spire_mcp.search.run.strength import ActAhead, Strength, acts_ahead
from spire_mcp.search.run.trials import Fight, fights_of

ASCENSION = 18
_STEPS_PER_ACT = 9
_RANKS: tuple[Rank, ...] = ("boss", "boss", "elite", "normal")
_EVENT_CARDS = ("Ghostly", "Bite", "J.A.X.", "RitualDagger", "Madness")


class Position(NamedTuple):
    loadout: Loadout
    act: int
    fight: Fight
    picked: Card | None  # The card that the estimate has just chosen, if any.


def draft(character: Character, seed: int, strength: Strength | None) -> Iterator[Position]:
    """One deck's way through three acts, with a fight for it after each step."""
    game, luck = engine.start(character, ASCENSION, seed), Random(seed)
    if luck.random() < 0.5:
        game.deck.pop(0)  # The curse of the higher ascensions.
    if luck.random() < 0.15:
        game.relics.clear()
    for act in (1, 2, 3):
        game.run.act = act
        for step in range(_STEPS_PER_ACT):
            outlook = acts_ahead(act, step / _STEPS_PER_ACT, ASCENSION // 2)

            def judge(loadout: Loadout, outlook: list[ActAhead] = outlook) -> float:
                noise = luck.gauss(0, 1.5)
                return strength.points(loadout, outlook) + noise if strength else noise

            game.run.room = "MonsterRoomBoss" if act > 1 and not step else "MonsterRoom"
            picked = _grow(game, luck, judge)
            if luck.random() < 0.4:
                _add_relic(game, luck, boss=False)
            if not step and (act > 1 or not game.relics):
                _add_relic(game, luck, boss=True)
            later = act < 3 and step >= _STEPS_PER_ACT - 2 and luck.random() < 0.5
            rank = _RANKS[luck.randrange(2 if step < 3 else 0, 4)]
            fight = luck.choice(fights_of(STANDARD, act + later, rank))
            yield Position(_with_guests(game, luck), act + later, fight, picked)


def _with_guests(game: engine.Game, luck: Random) -> Loadout:
    """Random cards join for one fight, so that those that are never chosen get measured too."""
    count = luck.choice((0, 1, 2, 3))
    ids = [luck.choice(_any_cards(game, luck)) for _ in range(count)]
    guests = [DeckCard.of(game.new_card(id, luck.random() < 0.35)) for id in ids]
    loadout = Loadout.of(game)
    return loadout._replace(cards=(*loadout.cards, *guests))


def _grow(game: engine.Game, luck: Random, judge: Callable[[Loadout], float]) -> Card | None:
    now, picked = Loadout.of(game), None
    offer: list[Card | None] = [*draws.card_reward(game), None]
    if luck.random() < 0.1:
        game.deck.append(game.new_card(luck.choice(_any_cards(game, luck)), luck.random() < 0.3))
    elif picked := max(offer, key=lambda card: judge(now.adding(card) if card else now)):
        game.deck.append(picked)
    now = Loadout.of(game)
    if luck.random() < 0.45 and (cards := deck.upgradable(game)):
        some = luck.sample(cards, min(len(cards), luck.choice((1, 5))))
        max(some, key=lambda card: judge(now.upgrading(card))).upgrade()
    if luck.random() < 0.18 and len(deck.removable(game)) >= 8:
        some = luck.sample(deck.removable(game), luck.choice((1, 5)))
        game.deck.remove(max(some, key=lambda card: judge(now.removing(card))))
    return picked


def _any_cards(game: engine.Game, luck: Random) -> tuple[str, ...]:
    pools = STANDARD.pools
    kinds = (STANDARD.class_cards(game.character), pools.colorless + _EVENT_CARDS, pools.curses)
    return luck.choices(kinds, (0.72, 0.21, 0.07))[0]


def _add_relic(game: engine.Game, luck: Random, boss: bool) -> None:
    ids = [id for id in _fight_relics(game.character, boss) if not game.relic(id)]
    id = luck.choice(ids)
    if boss and luck.random() < 0.4:  # Runs take more energy when they can.
        id = luck.choice([id for id in ids if STANDARD.relics[id].energy])
    game.obtain_relic(id)


@cache
def _fight_relics(character: Character, boss: bool) -> list[str]:
    """The relics that a character can find and that do something in a fight."""
    game = engine.Game(character, 0, 0, "vanilla")
    hooks = {name for name in dir(Relic) if not name.startswith("_")}
    hooks -= {"on_pickup", "on_enter_rest_site", "on_potion_used", "change_potency", "revive"}
    ids = []
    for id, facts in STANDARD.relics.items():
        kind = type(build_relic(game, id))
        acts = facts.energy or any(
            getattr(kind, name) is not getattr(Relic, name) for name in hooks
        )
        found = facts.color in (character, "colorless") and facts.tier != "STARTER"
        if acts and found and (facts.tier == "BOSS") == boss and id != "NeowsBlessing":
            ids.append(id)
    return ids
