"""Digests of seeded random play, which change if any rule that the play meets changes.

`golden.json` was written by release 0.1.0's engine, whose fidelity was checked against the real
game. Write it anew, with `python -m tests.engine.golden`, only when the rules version rises.
"""

import json
import random
import zlib
from functools import cache, partial
from itertools import islice
from pathlib import Path

from spire_mcp import engine
from spire_mcp.compendium.names import real_names
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.monsters.encounters import spawn

STORED = Path(__file__).with_name("golden.json")
CHARACTERS = ("ironclad", "silent", "defect", "watcher")
CARDS, RELICS, POTIONS = (sorted(real_names(kind)) for kind in ("card", "relic", "potion"))
# These are only ever offered by another card, and the last would stop all play.
NOT_DEALT = {"BecomeAlmighty", "FameAndFortune", "LiveForever", "Wrath", "Calm", "Blasphemy"}
DEALT = [id for id in CARDS if id not in NOT_DEALT]
_RELIC_TRIGGERS = (
    "Whirlwind", "Prepared", "Deadly Poison", "Bash", "Neutralize", "Inflame", "ThirdEye",
    "Vigilance", "Eruption", "Zap", "Seeing Red", "Injury", "Wound", "Bandage Up", "Defragment",
)  # fmt: skip


def _creature(creature):
    # Powers are sorted, since the order in which they are listed is not a rule.
    powers = sorted((power.id, power.amount) for power in creature.powers)
    return creature.hp, creature.max_hp, creature.block, powers


def _state(game):
    state = [game.screen.type, _creature(game.player), game.gold, game.potions, len(game.deck)]
    state.append([(relic.id, relic.counter) for relic in game.relics[-3:]])
    if game.in_combat:
        combat = game.combat
        state.append([(card.id, card.cost_now) for card in combat.piles.hand])
        state.append([(each.id, each.move.name, _creature(each)) for each in combat.monsters])
        state.append((game.player.energy, game.rng.ai.counter, len(combat.piles.discard_pile)))
    return state


def _step(game, chooser, digest):
    """Take a random action, with a lean towards doing something, and extend the digest."""
    legal = game.legal_actions()
    action = chooser.choice(legal)
    if isinstance(action, engine.End | engine.Proceed | engine.Cancel | engine.DiscardPotion):
        action = chooser.choice(legal)
    game.step(action)
    return zlib.crc32(repr((len(legal), _state(game))).encode(), digest)


def _fight(character, ascension, seed, encounter, deck, steps, digest):
    game = engine.Game(character, ascension, seed, "vanilla")
    game.player.gain_max_hp(5000)
    game.deck = [game.new_card(id, upgrades) for id, upgrades in deck]
    Combat(game).start(spawn(game, encounter))
    game.settle()
    chooser = random.Random(seed)
    for _ in range(steps):
        if game.in_combat and not game.over:
            digest = _step(game, chooser, digest)
    return digest


def encounter_digest(encounter, seeds=2):
    """Long fights in which the player does nothing, and ones in which the enemies get hurt."""
    digest = 0
    for number, ascension in enumerate((0, 4, 9, 17, 20) * seeds):
        hitters = [("Strike_R", 0), ("Twin Strike", 0), ("Carnage" if number % 2 else "Bash", 1)]
        digest = _fight("ironclad", ascension, number, encounter, [], 12, digest)
        digest = _fight("defect", ascension, -number, encounter, hitters, 40, digest)
    return digest


def card_digest(id, seeds=1):
    """The card and its upgrade, in a small random deck."""
    digest = 0
    for seed in range(seeds):
        chooser = random.Random(f"{id} {seed}")
        deck = [(id, 0), (id, 1), *((other, 0) for other in chooser.sample(DEALT, 6))]
        digest = _fight("defect", 0, seed, "Donu and Deca", deck, 25, digest)
    return digest


def run_digest(character, ascension, seed):
    """A run through all acts. With an odd seed, each floor brings a card, a relic and a potion."""
    chooser = random.Random(f"{character} {ascension} {seed}")
    game = engine.start(character, ascension, chooser.getrandbits(40))
    game.player.gain_max_hp(6000)
    game.run.keys.update(("ruby", "sapphire", "emerald"))
    digest, floor = 0, 0
    while not game.over:
        if seed % 2 and game.screen.type == "MAP" and floor < game.run.floor:
            floor = game.run.floor
            game.obtain_card(game.new_card(chooser.choice(DEALT)))
            game.obtain_potion(chooser.choice(POTIONS))
            if not game.relic(relic := chooser.choice(RELICS)):
                game.obtain_relic(relic)
        digest = _step(game, chooser, digest)
    return zlib.crc32(b"%d" % engine.score(game), digest)


def _relic_run(relic, character, seed):
    """The states of a run with a varied deck, leaving out the relics themselves."""
    chooser = random.Random(seed)
    game = engine.start(character, 0, seed)
    game.player.max_hp, game.player.hp = (3000, 1400) if seed else (80, 80)
    game.gold = 900
    game.deck += [game.new_card(id) for id in _RELIC_TRIGGERS]
    game.obtain_relic(relic)
    while not game.over:
        _step(game, chooser, 0)
        screen, _, gold, potions, _, _, *fight = _state(game)
        deck = [card.facts.name for card in game.deck]
        extras = len(game.screen.choices()), game.player.stance.id, len(game.combat.orbs.held)
        yield repr((screen, _creature(game.player), gold, potions, fight, deck, extras))


@cache
def _run_without_relic(character, seed):
    return list(_relic_run("Circlet", character, seed))


def relic_digest(id):
    """Of play from where holding the relic first changes a run. None if it never does."""
    for seed, character in enumerate(("ironclad", *CHARACTERS)):
        states = _relic_run(id, character, seed)
        for step, (usual, state) in enumerate(zip(_run_without_relic(character, seed), states)):  # noqa: B905
            if state != usual:
                return zlib.crc32(repr((seed, step, state, *islice(states, 30))).encode())
    return None


def cases(scale=1):
    """By group and name, a function that gives a digest."""
    runs = [(c, a, seed) for c in CHARACTERS for a in (0, 20) for seed in range(2 * scale)]
    return {
        "encounters": {
            id: partial(encounter_digest, id, 2 * scale) for id in real_names("encounter")
        },
        "cards": {id: partial(card_digest, id, scale) for id in CARDS if id not in NOT_DEALT},
        "relics": {id: partial(relic_digest, id) for id in RELICS},
        "runs": {" ".join(map(str, run)): partial(run_digest, *run) for run in runs},
    }


if __name__ == "__main__":
    digests = {
        group: {name: play() for name, play in named.items()} for group, named in cases().items()
    }
    STORED.write_text(json.dumps(digests, indent=0) + "\n", encoding="utf-8")
