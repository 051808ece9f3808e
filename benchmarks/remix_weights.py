"""Fits compendium/remix/weights/: `python -m benchmarks.remix_weights cards|enemies`.

Decks from the expert's runs play the same fights under several random changes of the rules. A ridge
regression then finds what each feature of a change adds. New weights change every remix, so they
need a new remix version.
"""

import argparse
from collections import defaultdict
from functools import cache
from random import Random
from statistics import fmean

import numpy as np
import yaml

from spire_mcp import engine, search
from spire_mcp.compendium.remix import cards, enemies, estimates, items
from spire_mcp.compendium.remix.numbers import Dice, copied
from spire_mcp.compendium.ruleset import MAX_ASCENSION, STANDARD
from spire_mcp.search.run import trials
from spire_mcp.search.run.loadout import DeckCard, Loadout
from spire_mcp.search.run.strength import ActAhead, deck_strength, share

RUNS = 12  # of each character, for their decks
RULESETS = 6  # that share each fight
NOISE = 20  # of one fight, in points
LEAST = 1.5  # that a card gains by a lower cost, or by a doubled number
_SLIMES = ["AcidSlime_M", "SpikeSlime_M"]
SUMMONED = {
    "Large Slime": _SLIMES,
    "Slime Boss": [*_SLIMES, "AcidSlime_L", "SpikeSlime_L"],
    "Automaton": ["BronzeOrb"],
    "Collector": ["TorchHead"],
}


@cache
def decks(character):
    """By act and rank of fight. At Ascension 1 most of the expert's runs get to Act 3."""
    found = defaultdict(dict)
    for seed in range(RUNS):
        game = engine.start(character, 1, 500 + seed, "rngfix")
        while not game.over:
            if game.in_combat:
                met = found[game.run.act, game.combat.rank]
                met.setdefault((seed, game.run.floor), Loadout.of(game))
            game.step(search.best_action(game, 0.02))
    return {key: list(met.values()) for key, met in found.items()}


def some_deck(character, act, rank, luck):
    """Few decks met the act's boss or an elite, so those of the next lower rank stand in too."""
    ranks = {"boss": ("boss", "elite"), "elite": ("elite", "normal"), "normal": ("normal",)}[rank]
    met = [deck for each in ranks for deck in decks(character).get((act, each), ())]
    return luck.choice(met or decks(character)[act, "normal"])


def fight_points(ruleset, character, deck, fight, seed):
    game = trials.set_up_fight(ruleset, character, MAX_ASCENSION, deck, fight, seed)
    return trials.points_for(trials.hp_lost(game))


def ridge(groups, prior):
    """Each group holds (features, points) for one fight under each ruleset.

    Only differences within a group count. `prior(name)` gives a feature's kind, the size that its
    weight may well have in common with that kind, and how far it may lie from that.
    """
    names = sorted({name for group in groups for features, _ in group for name in features})
    column = {name: place for place, name in enumerate(names)}
    kinds, sizes, doubts = map(np.array, zip(*map(prior, names), strict=True))
    covariance = np.diag(doubts**2) + np.outer(sizes, sizes) * (kinds == kinds[:, None])
    gram, moment = NOISE**2 * np.linalg.inv(covariance), np.zeros(len(names))
    for group in groups:
        used = sorted({name for features, _ in group for name in features})
        x = np.array([[features.get(name, 0) for name in used] for features, _ in group], float)
        x -= x.mean(0)
        places = [column[name] for name in used]
        gram[np.ix_(places, places)] += x.T @ x
        moment[places] += x.T @ [points for _, points in group]
    return dict(zip(names, np.linalg.solve(gram, moment).tolist(), strict=True))


def card_trials(character, batches=range(14)):
    for batch in batches:
        luck = Random(f"{character} {batch}")
        rulesets = [_random_cards(luck) for _ in range(RULESETS)]
        for _ in range(180):
            act, rank = luck.choice((1, 2, 2, 3)), luck.choice(("boss", "elite", "elite", "normal"))
            deck = _mixed(some_deck(character, act, rank, luck), character, luck)
            fight, seed = luck.choice(trials.fights_of(STANDARD, act, rank)), luck.getrandbits(30)
            yield [
                (
                    _deck_features(it, character, deck),
                    fight_points(it, character, deck, fight, seed),
                )
                for it in rulesets
            ]


@cache
def _versions():
    pools = (STANDARD.class_cards(character) for character in STANDARD.characters)
    basics = (facts.deck for facts in STANDARD.characters.values())
    ids = {id for group in (*pools, *basics, STANDARD.pools.colorless) for id in group}
    return {id: cards.versions(id) for id in sorted(ids)}


def _random_cards(luck):
    tables = {name: copied(STANDARD.table(name)) for name in ("cards", "powers", "keywords")}
    tables["cards"] |= {id: luck.choice(versions) for id, versions in _versions().items()}
    items.remix_powers(tables["powers"], Dice(str(luck.random())))
    items.remix_orbs(tables["keywords"], Dice(str(luck.random())))
    return STANDARD.changed({(name,): table for name, table in tables.items()})


def _mixed(deck, character, luck):
    """Half of the chosen cards give way to random ones, so that every card gets measured."""

    def mixed(card):
        if STANDARD.cards[card.id].rarity == "BASIC" or luck.random() < 0.5:
            return card
        pool = STANDARD.pools.colorless if luck.random() < 0.15 else STANDARD.class_cards(character)
        return DeckCard(card.uid, luck.choice(pool), min(1, card.upgrades))

    return deck._replace(cards=tuple(map(mixed, deck.cards)))


def _deck_features(ruleset, character, deck):
    sizes = estimates.keyword_features(ruleset.table("powers"), ruleset.table("keywords"))
    found = defaultdict(float, {(character, id): value for id, value in sizes.items()})
    for id in (card.id for card in deck.cards if card.id in _versions()):
        for name, value in estimates.card_features(id, ruleset.table("cards")[id]).items():
            if value:
                found[id, name] += value * share(len(deck.cards))
    return dict(found)


def card_weights(groups):
    fitted = ridge(groups, _card_prior)
    table = defaultdict(dict, {id: {"worth": worth} for id, worth in _worths().items()})
    for (owner, name), weight in fitted.items():
        if owner in STANDARD.cards:
            # A benefit that seems to do little or harm is noise, or is lost on the quick policy.
            weight = min(weight, -LEAST) if name == "dearer" else max(weight, LEAST)
        table[owner][name] = weight
    return _rounded(dict(sorted(table.items())))


def _card_prior(feature):
    """Damage and Block weigh more where there is more of them, and vary little beyond that."""
    id, name = feature
    if not (card := STANDARD.cards.get(id)):
        return name, 24, 12
    if name not in ("damage", "block"):
        return name, 8, 4 if name == "magic" else 2
    hits = card.magic if card.hits_from == "magic" else 2 if card.hits_from else card.hits or 1
    amount = card.block if name == "block" else card.damage * hits
    size = (amount / 8 * (1.4 if card.target == "all" else 1) * (0.7 if card.exhaust else 1)) ** 0.6
    return name, 8 * size, 1.5 * size


def _worths():
    """What each standard card adds to the expert's decks, by its learned estimate."""
    gains = defaultdict(list)
    for character in STANDARD.characters:
        strength = deck_strength(STANDARD, character)
        for (act, _), met in decks(character).items():
            outlook = [ActAhead(act, 1, 0)]
            for deck in met[::10]:
                without = strength.points(deck, outlook)
                for id in STANDARD.class_cards(character) + STANDARD.pools.colorless:
                    larger = deck._replace(cards=(*deck.cards, DeckCard(0, id, 0)))
                    gain = strength.points(larger, outlook) - without
                    gains[id].append(gain / share(len(larger.cards)))
    return {id: fmean(each) for id, each in gains.items()}


def first_fights():
    """The encounters in which some enemy is first met, with all that may take part."""
    seen, found = {"Transient"}, {}
    for id, facts in STANDARD.encounters.items():
        ids = sorted({*facts.monsters, *SUMMONED.get(id, ())})
        if not seen.issuperset(ids):
            found[id] = ids
        seen.update(ids)
    return found


def enemy_trials(fights, batches=range(36)):
    for batch in batches:
        luck = Random(batch)
        rulesets = [_random_enemies(luck) for _ in range(RULESETS)]
        for id, ids in fights.items():
            facts = STANDARD.encounters[id]
            rank = facts.kind if facts.kind in ("boss", "elite") else "normal"
            features = [_fight_features(ruleset, ids) for ruleset in rulesets]
            count = {"boss": 8, "elite": 5, "normal": 3}[rank] if facts.act < 4 else 2
            for number in range(count):
                character = list(STANDARD.characters)[(batch * count + number) % 4]
                deck = some_deck(character, min(facts.act, 3), rank, luck)
                seed = luck.getrandbits(30)
                points = (fight_points(it, character, deck, (id, rank), seed) for it in rulesets)
                yield id, list(zip(features, points, strict=True))


def _random_enemies(luck):
    table = copied(STANDARD.table("monsters"))
    enemies.draw_enemies(table, Dice(str(luck.random())))
    for row in table.values():
        enemies.scale_hp(row, 1.3 ** luck.uniform(-1, 1))
    return STANDARD.changed({("monsters",): table})


def _fight_features(ruleset, ids):
    return {
        (id, name): value
        for id in ids
        for name, value in estimates.enemy_features(id, ruleset.table("monsters")[id]).items()
        if abs(value) > 1e-9
    }


def enemy_weights(fights, found):
    table = {}
    for fight, ids in fights.items():
        groups = [group for id, group in found if id == fight]
        fitted = ridge(groups, _enemy_prior)
        table[fight] = {id: {it[1]: w for it, w in fitted.items() if it[0] == id} for id in ids}
    return _rounded(table)


def _enemy_prior(feature):
    kind = feature[1].split()[-1]
    doubt = {"hp": 20, "damage": 15, "hits": 2, "odds": 5, "first": 5}.get(kind, 8)
    return kind, 2 * doubt, doubt


def _rounded(data):
    if isinstance(data, dict):
        return {key: _rounded(value) for key, value in data.items()}
    return round(data, 1) + 0.0


def write(name, table):
    heading = f"# Written by `python -m benchmarks.remix_weights {name}`. See estimates.py.\n"
    text = yaml.safe_dump(table, default_flow_style=None, sort_keys=False, width=1000)
    (estimates.WEIGHTS / f"{name}.yaml").write_text(heading + text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["cards", "enemies"])
    parser.add_argument("fights", nargs="*", help="encounters to fit again, if not all")
    chosen = parser.parse_args()
    if chosen.table == "cards":
        groups = [group for character in STANDARD.characters for group in card_trials(character)]
        write("cards", card_weights(groups))
    else:
        fights = {id: first_fights()[id] for id in chosen.fights or first_fights()}
        kept = estimates.weights("enemies") if chosen.fights else {}
        write("enemies", kept | enemy_weights(fights, list(enemy_trials(fights))))
