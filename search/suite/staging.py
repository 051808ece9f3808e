"""Taking a fight out of its run, and setting it up again with other luck.

Stored suites and their logs depend on `stage`, so a change to what it does is a change of rules.
"""

from functools import partial
from typing import Any

from spire_mcp.engine import STANDARD, Game, Ruleset, start
from spire_mcp.engine.relic import build_relic
from spire_mcp.engine.resampling import shuffle_unknown_cards
from spire_mcp.engine.rng import Rng, RngMode, Streams
from spire_mcp.engine.run import fights, travel
from spire_mcp.records.errors import BadInput
from spire_mcp.records.origin import HeldCard, HeldRelic, Rank, SetFight
from spire_mcp.records.suite import Suite

RNG: RngMode = "rngfix"
ROOMS: dict[Rank, str] = {
    "normal": "MonsterRoom",
    "elite": "MonsterRoomElite",
    "boss": "MonsterRoomBoss",
}
_DODGES_THE_FIGHT = ("SmokeBomb", "NeowsBlessing")


class _SharedShuffles(Rng):
    """A fair shuffle that does not depend on the order in which the cards were discarded.

    Players whose fights have gone differently still draw alike, so less luck comes between them.
    """

    def shuffle(self, items: list[Any]) -> None:
        salt = self.bits()
        items.sort(key=lambda card: Rng.seeded(salt + card.uid).bits())


def snapshot(game: Game, rank: Rank, encounter: str) -> SetFight:
    """The fight that a player would have on the next floor, with what they hold now."""
    return SetFight(
        act=game.run.act,
        floor=game.run.floor + 1,
        rank=rank,
        encounter=encounter,
        hp=game.player.hp,
        max_hp=game.player.max_hp,
        gold=game.gold,
        deck=tuple(
            HeldCard(card.id, card.upgrades, card.misc - card.facts.misc, card.bottled)
            for card in game.deck
        ),
        relics=tuple(
            HeldRelic(relic.id, relic.counter)
            for relic in game.relics
            if relic.id not in _DODGES_THE_FIGHT
        ),
        potions=tuple(None if id in _DODGES_THE_FIGHT else id for id in game.potions),
        orb_slots=game.orb_slots,
    )


def stage(fight: SetFight, game: Game) -> None:
    """Turn a new run into this one fight. The run ends with it."""
    check(fight, game.ruleset)
    run, player = game.run, game.player
    run.begin_act(fight.act)
    run.floor, run.room = fight.floor, ROOMS[fight.rank]
    if fight.rank == "boss":
        run.x, run.y = travel.BOSS_POSITION
        run.encounters.bosses = [fight.encounter]
    player.hp, player.max_hp = fight.hp, fight.max_hp
    game.gold, game.potions, game.orb_slots = fight.gold, list(fight.potions), fight.orb_slots
    game.deck, game.relics = [], []
    for held in fight.deck:
        card = game.new_card(held.id, held.upgrades)
        card.bottled = held.bottled
        card.misc += held.grown
        if card.type == "ATTACK":
            card.damage += held.grown
        else:
            card.block += held.grown
        game.deck.append(card)
    for relic in fight.relics:
        game.relics.append(build_relic(game, relic.id))
        game.relics[-1].counter = relic.counter
    game.potions_locked = False
    own = game.rng
    if fight.opening is not None:
        game.rng = Streams(fight.opening, RNG)
    game.rng.enter_floor(fight.floor)
    fights.start(game, fight.encounter, fight.rank, partial(_end, game))
    game.settle()
    # All that the player cannot see yet follows from the run's own seed.
    game.rng = own
    own.enter_floor(fight.floor + 1)
    own.shuffle = _SharedShuffles(own.shuffle.low, own.shuffle.high)
    shuffle_unknown_cards(game.combat, own.shuffle)


def started(suite: Suite, fight: SetFight, seed: int | str, rules: Ruleset = STANDARD) -> Game:
    game = start(suite.character, suite.ascension, seed, RNG, ruleset=rules)
    stage(fight, game)
    return game


def check(fight: SetFight, rules: Ruleset) -> None:
    """Refuse a fight from a file that names what these rules do not have."""
    bottles = [card.bottled for card in fight.deck if card.bottled]
    for kind, ids, known in (
        ("encounter", [fight.encounter], rules.encounters),
        ("card", [card.id for card in fight.deck], rules.cards),
        ("relic", [*(relic.id for relic in fight.relics), *bottles], rules.relics),
        ("potion", [id for id in fight.potions if id is not None], rules.potions),
    ):
        for id in ids:
            if id not in known:
                raise BadInput(f"there is no {kind} with the id {id!r:.40}")
    if fight.hp > fight.max_hp:
        raise BadInput(f"the HP of {fight.hp} is above the max HP")


def _end(game: Game) -> None:
    game.end(victory=not game.combat.fled)
