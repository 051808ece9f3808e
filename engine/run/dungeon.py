"""Where a run stands, and what its act still holds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from spire_mcp.compendium.arithmetic import rounded
from spire_mcp.compendium.facts.events import HARD_ASCENSION
from spire_mcp.engine.rooms.unknown import UnknownRooms
from spire_mcp.engine.run import map as maps
from spire_mcp.engine.run import travel
from spire_mcp.engine.run.encounter_lists import EncounterLists
from spire_mcp.engine.run.relic_pools import RelicPools
from spire_mcp.engine.run.score import Tally
from spire_mcp.engine.state import Stateful

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game

Phase = Literal["EVENT", "INCOMPLETE", "COMPLETE"]  # Outside a fight.
Key = Literal["ruby", "emerald", "sapphire"]

LAST_ACT_STARTING_IN_AN_EMPTY_ROOM = 2  # A later act starts in the last room of the one before.
_CARD_DRAWS_PER_ACT = 250


class Profile(NamedTuple):
    """What the real game takes from earlier runs and the clock. The default has all unlocked."""

    short_neow: bool = False  # The two-option blessing that follows an early defeat.
    final_act: bool = True  # Whether there are keys.
    note: bool = True  # Whether A Note For Yourself can turn up below Ascension 15.
    note_card: tuple[str, int] = ("Iron Wave", 0)  # The id and upgrades of the card that it holds.
    forced_bosses: tuple[str, ...] = ()  # An unseen boss is met whatever the seed.
    locked: frozenset[str] = frozenset()  # Ids of cards and relics that never turn up.
    portal_floor: int = 0  # The first on which the run is old enough for Secret Portal.
    speed_bonus: int = 0  # Added to the score of a win.


class Run(Stateful):
    map: maps.Map
    encounters: EncounterLists
    unknown: UnknownRooms
    potion_luck: int  # Added to the chance of a potion after a fight.
    colorless: list[str]  # Events draw from this by shuffling it.

    def __init__(self, game: Game, profile: Profile) -> None:
        self.game = game
        self.profile = profile
        self.act = self.floor = 0
        self.x, self.y = 0, -1
        self.room = "EmptyRoom"  # The game's class name, as the mod reports it.
        self.phase: Phase = "COMPLETE"
        self.encounter: str | None = None  # The current or latest fight.
        self.keys: set[Key] = set()
        self.relic_pools = RelicPools(game)
        self.rarity_offset = 5  # Added to a card's rarity roll, where low is rare.
        self.removals = 0  # Bought in shops.
        self.tally = Tally()
        self.one_time_events = list(game.ruleset.pools.one_time_events)
        if game.ascension >= HARD_ASCENSION or not profile.note:
            self.one_time_events.remove("NoteForYourself")

    def lacks_key(self, key: Key) -> bool:
        return self.profile.final_act and key not in self.keys

    def begin_act(self, act: int) -> None:
        """Heal, set up the act and show its map."""
        game, player = self.game, self.game.player
        self.act = act
        # Each act starts at a round number of card draws, so that earlier choices matter less.
        drawn = game.rng.card.counter
        if drawn < 3 * _CARD_DRAWS_PER_ACT:
            game.rng.card.skip_to(drawn + -drawn % _CARD_DRAWS_PER_ACT)
        if act > 1:
            missing = player.max_hp - player.hp
            basics = game.ruleset.basics
            percent = basics.act_heal_percent if game.ascension >= basics.act_heal_from else 100
            player.heal(rounded(missing, percent / 100))
        self.map = maps.generate(game.seed, act, game.ascension, self.lacks_key("emerald"))
        self.encounters = EncounterLists(
            game.rng.monster, game.ruleset.acts[act], self.profile.forced_bosses
        )
        self.unknown = UnknownRooms(game, act)
        self.potion_luck = 0
        self.colorless = list(game.ruleset.pools.colorless)
        self.x, self.y = 0, -1
        self.phase = "COMPLETE"
        if act <= LAST_ACT_STARTING_IN_AN_EMPTY_ROOM:
            self.room = "EmptyRoom"
        game.screen = travel.MapScreen(game)

    def leave_room(self) -> None:
        """Open the map, or where there is only one way on, take it."""
        self.phase = "COMPLETE"
        travel.leave_room(self.game)
