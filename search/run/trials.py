"""Trying a deck in fights that may lie ahead."""

from collections.abc import Callable
from functools import lru_cache
from math import exp, log

from spire_mcp.bridge.commands import Character
from spire_mcp.compendium.ruleset import Ruleset, per_ruleset
from spire_mcp.engine import Game
from spire_mcp.engine.combat.loop import Combat, Rank
from spire_mcp.engine.monsters.encounters import spawn
from spire_mcp.engine.relic import build_relic
from spire_mcp.search.fight.playouts import finish_picks, play_turn, reseed
from spire_mcp.search.fight.race import run_race
from spire_mcp.search.fight.rates import Rates
from spire_mcp.search.fight.value import lasting_worth
from spire_mcp.search.fight.weights import Weights
from spire_mcp.search.run.loadout import Loadout

Fight = tuple[str, Rank]  # An encounter.

_START = 0.75  # Of max HP.
_RESERVE = 70  # Further HP, handed out turn by turn, so that a lost fight still shows by how much.
_MOST_TURNS = 15
_LOSS_OFFSET = 25
_ONE_USE_RELICS = ("NeowsBlessing", "Lizard Tail", "Ancient Tea Set")


def set_up_fight(
    ruleset: Ruleset,
    character: Character,
    ascension: int,
    loadout: Loadout,
    fight: Fight,
    seed: int,
) -> Game:
    """A fight outside any run, at its first decision."""
    game = Game(character, ascension, seed, "rngfix", ruleset)
    game.player.max_hp, game.player.hp = loadout.max_hp, max(1, round(_START * loadout.max_hp))
    game.orb_slots = loadout.orb_slots
    for uid, id, upgrades, grown, bottled in loadout.cards:
        card = game.new_card(id, upgrades)
        card.uid, card.bottled = uid, bottled
        if grown:
            card.misc += grown
            card.damage += grown * (card.type == "ATTACK")
            card.block += grown * (card.type != "ATTACK")
        game.deck.append(card)
    game.cards_made = 10_000
    for id, counter in loadout.relics:
        if id not in _ONE_USE_RELICS:
            game.relics.append(build_relic(game, id))
            game.relics[-1].counter = counter
    reseed(game, seed)
    Combat(game, fight[1]).start(spawn(game, fight[0]))
    game.settle()
    return game


def hp_lost(game: Game, weights: Weights | None = None) -> float:
    """What a fight from `set_up_fight` costs the quick policy, less the worth of lasting gains."""
    player = game.player
    start, reserve, worth = round(_START * player.max_hp), _RESERVE, lasting_worth(game)
    rates = Rates(game, weights)
    finish_picks(game, rates)
    for _ in range(_MOST_TURNS):
        if game.over or not game.in_combat:
            break
        top_up = max(0, min(reserve, start - player.hp))
        player.hp, reserve = player.hp + top_up, reserve - top_up
        play_turn(game, rates)
    lost = start - player.hp + _RESERVE - reserve + worth - lasting_worth(game)
    if game.in_combat:
        lost += run_race(game.combat, rates).cost
    return lost


def points_for(loss: float) -> float:
    """A point is about one per cent less HP lost, in a fight that costs a fair amount."""
    return -100 * log(max(loss, -15) + _LOSS_OFFSET)


def loss_for(points: float) -> float:
    return exp(-points / 100) - _LOSS_OFFSET


def fights_of(ruleset: Ruleset, act: int, rank: Rank) -> list[Fight]:
    facts = ruleset.acts[act]
    ids = {"boss": facts.bosses, "elite": facts.elites, "normal": facts.strong or facts.elites}[
        rank
    ]
    return [(id, rank) for id in ids]


def trial_loss(game: Game, loadout: Loadout, fight: Fight, seed: int) -> float:
    """`hp_lost` under the game's rules. Recent results are kept, as choices often repeat them."""
    return _recent_losses(game.ruleset)(game.character, game.ascension, loadout, fight, seed)


@per_ruleset
def _recent_losses(ruleset: Ruleset) -> Callable[[Character, int, Loadout, Fight, int], float]:
    @lru_cache(maxsize=4096)
    def loss(
        character: Character, ascension: int, loadout: Loadout, fight: Fight, seed: int
    ) -> float:
        return hp_lost(set_up_fight(ruleset, character, ascension, loadout, fight, seed))

    return loss
