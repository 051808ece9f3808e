"""Random play on the engine, with its invariants checked at every step."""

import random
from collections import deque
from functools import partial
from types import MethodType

from spire_mcp import engine
from spire_mcp.compendium.facts.monsters import MoveFacts
from spire_mcp.compendium.ruleset import STANDARD
from spire_mcp.engine.events.base import Event
from spire_mcp.engine.run.map import Map
from spire_mcp.engine.state import Flat, Stateful

MOST_STEPS = 50_000  # A run that takes more is stuck.
COPY_EVERY, COPY_STEPS = 500, 25


def play(character, ascension, seed, extra_hp=0, seen=None, remix=None):
    """Play one run at random, checking each step. Returns the game and the actions taken."""
    chooser = random.Random(seed)
    rng = chooser.choice(("vanilla", "rngfix"))
    game = engine.start(character, ascension, seed, rng, remix=remix)
    game.player.gain_max_hp(extra_hp)
    if extra_hp and chooser.random() < 0.5:
        game.run.keys.update(("ruby", "emerald", "sapphire"))  # Random play seldom finds all three.
    seen = set() if seen is None else seen
    actions, twin = [], None
    copy_at = chooser.randrange(COPY_EVERY if extra_hp else COPY_EVERY // 4)
    while not game.over:
        legal = game.legal_actions()
        assert legal, f"dead end on {game.screen.type}"
        assert len(actions) < MOST_STEPS, f"no end in sight on {game.screen.type}"
        phase = len(actions) % COPY_EVERY - copy_at
        if phase == 0:
            twin = game.copy()
            assert mutable_parts(game).isdisjoint(mutable_parts(twin)), "a copy shares state"
        action = _pick(chooser, legal)
        actions.append(action)
        game.step(action)
        if twin:
            twin.step(action)
            if phase == COPY_STEPS or game.over:
                assert snapshot(twin) == snapshot(game), "a copy went its own way"
                twin = None
        check_invariants(game)
        seen.add(game.screen.facts.id if isinstance(game.screen, Event) else game.run.encounter)
    engine.score(game)
    return game, actions


def _pick(chooser, legal):
    """Mostly play cards and take things, so that runs get far and decks get varied."""
    action = chooser.choice(legal)
    passes = isinstance(action, engine.End | engine.Proceed | engine.Cancel | engine.DiscardPotion)
    return chooser.choice(legal) if passes else action


def check_invariants(game):
    player = game.player
    assert 0 <= player.hp <= player.max_hp, "HP out of range"
    assert player.hp or game.over, "alive without HP"
    assert game.gold >= 0, "gold out of range"
    if game.over or game.screen is not game.combat:
        return
    assert player.energy >= 0 and player.block >= 0, "energy or Block out of range"
    combat, piles = game.combat, game.combat.piles
    assert all(0 <= monster.hp <= monster.max_hp for monster in combat.monsters), "enemy HP"
    assert piles.room_in_hand >= 0, "too many cards in hand"
    assert not piles.limbo, "a card was left in play"
    cards = piles.hand + piles.draw_pile + piles.discard_pile + piles.exhaust_pile
    assert len(set(cards)) == len(cards), "a card is in two places"
    if any(monster.id in ("AwakenedOne", "Darkling") for monster in combat.monsters):
        return  # As in the real game, a card played for you while these lie half dead is dropped.
    if missing := {card.uid for card in game.deck} - {card.uid for card in cards}:
        # Powers are used up, an enemy can hold a card, and one can add a curse to the deck.
        missing -= {card.uid for card in game.deck if card.type == "POWER"}
        missing -= {power.card.uid for power in _holding(combat)}
        lost = {card.id for card in game.deck if card.uid in missing} - {"Parasite"}
        if any(card.id == "Dual Wield" for card in combat.played):  # It swaps a card for copies.
            lost -= {card.id for card in cards + combat.played}
        assert not lost, f"cards were lost: {lost}"


def _holding(combat):
    return [power for power in combat.monster_powers() if getattr(power, "card", None)]


def _parts(value):
    """What a value refers to, if it is a kind of thing that can hold a game's state."""
    if isinstance(value, Stateful):
        return [*vars(value).values()]
    if isinstance(value, Flat):
        return [getattr(value, field) for field in value.__struct_fields__]
    if isinstance(value, dict):
        return [*value.values()]
    if isinstance(value, set):
        return sorted(value, key=str)
    if isinstance(value, list | deque) or type(value) is tuple:
        return [*value]
    if isinstance(value, partial):
        return [value.func, *value.args, *value.keywords.values()]
    if isinstance(value, MethodType):
        return [value.__func__, value.__self__]
    if cells := getattr(value, "__closure__", None):
        return [cell.cell_contents for cell in cells]
    return None


def _walk(game):
    """Each holder of state once, with its parts."""
    known, waiting = {id(game)}, [(game, _parts(game))]
    while waiting:
        value, parts = waiting.pop()
        yield value, parts
        for part in parts:
            if type(part) not in (int, str, bool) and id(part) not in known:
                known.add(id(part))
                if (inner := _parts(part)) is not None:
                    waiting.append((part, inner))


def mutable_parts(game):
    kinds = Stateful | Flat | list | deque | dict | set
    return {id(value) for value, _ in _walk(game) if isinstance(value, kinds)}


def snapshot(game):
    """Every number and name in the game, in order."""
    return [
        (type(value), [part for part in parts if _is_plain(part)])
        for value, parts in _walk(game)
        if type(value) is not tuple and not callable(value)
    ]


def _is_plain(value):
    """It never changes and holds nothing that does, so it is compared by value."""
    if type(value) is tuple:
        return all(map(_is_plain, value))
    return isinstance(value, int | float | str | MoveFacts | Map)


def unreached(seen):
    return sorted({*STANDARD.events, *STANDARD.encounters} - seen)
