"""The start of a run."""

from spire_mcp.bridge.commands import Character
from spire_mcp.compendium.arithmetic import rounded
from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.engine import content  # noqa: F401
from spire_mcp.engine.events.base import begin_event
from spire_mcp.engine.game import Game
from spire_mcp.engine.rng import RngMode
from spire_mcp.engine.run import deck
from spire_mcp.engine.run.dungeon import Profile, Run


def new_run(
    character: Character,
    ascension: int,
    seed: int,
    rng: RngMode,
    profile: Profile,
    ruleset: Ruleset = STANDARD,
) -> Game:
    facts = ruleset.characters[character]
    game = Game(character, ascension, seed, rng, ruleset)
    game.locked = profile.locked
    player = game.player
    if ascension >= 14:
        player.lose_max_hp(facts.hp_penalty)
    if ascension >= ruleset.basics.fewer_slots_from:
        game.potions = [None] * ruleset.basics.fewer_slots
    if ascension >= 10:
        deck.add(game, "AscendersBane")
    if ascension >= 6:
        player.hp = rounded(player.max_hp, 0.9)
    for id, copies in facts.deck.items():
        deck.add(game, id, copies)
    game.obtain_relic(facts.relic)
    game.run = Run(game, profile)
    game.run.begin_act(1)
    game.rng.misc.bits()  # The game draws the first act's music from this stream.
    game.run.room = "NeowRoom"
    begin_event(game, "Neow Event")
    return game
