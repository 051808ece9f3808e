"""One run: all of its state, and the three things done with it: list actions, step, copy."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from spire_mcp.bridge import commands
from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.engine.card import Card, build_card
from spire_mcp.engine.combat.creature import Creature
from spire_mcp.engine.combat.loop import Combat
from spire_mcp.engine.combat.monster import Monster
from spire_mcp.engine.combat.player import Player
from spire_mcp.engine.luck import Luck
from spire_mcp.engine.potion import can_use_potion, use_potion
from spire_mcp.engine.relic import Relic, build_relic
from spire_mcp.engine.rng import RngMode, Streams
from spire_mcp.engine.run.hooks import OutsideRelic
from spire_mcp.engine.screen import GameOver, Screen
from spire_mcp.engine.state import Stateful, clone

if TYPE_CHECKING:
    from spire_mcp.engine.run.dungeon import Run

Observer = Callable[[str, Monster | None], None]
# Told whose figure changed, which one, and by how much. See `bridge.wire.Change`.
Witness = Callable[[Creature, str, int], None]

_POTION_ACTIONS = (commands.UsePotion, commands.DiscardPotion)


class IllegalAction(ValueError):
    """The action is not among `Game.legal_actions()`. Nothing has changed."""


class Game(Stateful):
    player: Player
    run: Run  # Set by `engine.start`; a fight needs none.
    locked: frozenset[str] = frozenset()  # Cards and relics that are left out of every pool.
    luck = Luck()
    potions_at_picks = False  # The stock mod lets one be used while a fight waits on a pick.

    def __init__(
        self,
        character: commands.Character,
        ascension: int,
        seed: int,
        rng: RngMode,
        ruleset: Ruleset = STANDARD,
    ) -> None:
        """A character with no cards or relics yet, in no room."""
        self.ruleset = ruleset
        facts = self.ruleset.characters[character]
        self.character = character
        self.ascension = ascension
        self.seed = seed
        self.rng = Streams(seed, rng)
        self.player = Player(self, facts.hp)
        self.gold = ruleset.basics.gold
        self.gold_gained = 0
        self.deck: list[Card] = []
        self.relics: list[Relic] = []
        self.potions: list[str | None] = [None] * ruleset.basics.potion_slots
        self.potions_locked = False
        self.orb_slots = facts.orb_slots
        self.cards_made = 0
        self.combat = Combat(self)  # The current fight, or else the latest.
        self.in_combat = False
        self.screen: Screen = self.combat
        self.over = False
        self.victory = False
        self.observer: Observer | None = None  # Told of the moments of the mod's snapshots.
        self.witness: Witness | None = None  # Set only while the adapter traces a command.
        self.hooks: set[str] = set()  # See `combat.hooks`.

    def legal_actions(self) -> list[commands.Action]:
        """All that `step` accepts now. Empty once the run is over."""
        if self.over:
            return []
        legal = self.screen.legal_actions()
        if any(self.potions) and not self.potions_locked:
            legal += self._potion_actions()
        return legal

    def step(self, action: commands.Action) -> None:
        """Take one action, and play on until the next decision."""
        if self.over or not (self.screen.perform(action) or self._perform_with_potion(action)):
            raise IllegalAction(f"'{action}' is not legal on this {self.screen.type} screen")
        self.settle()

    def copy(self) -> Game:
        """An independent game that plays on identically."""
        twin = clone(self)
        twin.observer = None
        return twin

    def resampled(self, sample: int) -> Game:
        """A copy that looks the same to a player, with all that is hidden drawn afresh.

        It depends only on `sample` and on what a player could know.
        """
        # Resampling knows every room and event, and those import this module.
        from spire_mcp.engine.resampling import redraw_hidden

        twin = self.copy()
        redraw_hidden(twin, sample)
        return twin

    def settle(self) -> None:
        # The end of one fight may start another.
        while self.in_combat and self.screen is (combat := self.combat):
            combat.run()
            if combat is self.combat:
                return

    @property
    def pick_blocks_potions(self) -> bool:
        return self.in_combat and self.screen is not self.combat and not self.potions_at_picks

    def _potion_actions(self) -> list[commands.Action]:
        legal: list[commands.Action] = []
        held = [(slot, id) for slot, id in enumerate(self.potions) if id]
        for slot, id in held:
            if not can_use_potion(self, id) or self.pick_blocks_potions:
                continue
            if self.ruleset.potions[id].target:
                legal += [commands.UsePotion(slot, target) for target in self.combat.targets()]
            else:
                legal.append(commands.UsePotion(slot))
        return legal + [commands.DiscardPotion(slot) for slot, _ in held]

    def _perform_with_potion(self, action: commands.Action) -> bool:
        if not isinstance(action, _POTION_ACTIONS):
            return False
        if self.potions_locked or action not in self._potion_actions():
            return False
        if isinstance(action, commands.DiscardPotion):
            self.potions[action.slot] = None
        else:
            target = None if action.target is None else self.combat.monsters[action.target]
            self.combat.on_aim(target)
            use_potion(self, action.slot, target)
        return True

    # For rules and content

    def end(self, victory: bool) -> None:
        self.over = True
        self.victory = victory
        self.screen = GameOver(self)

    def notify(self, moment: str, monster: Monster | None = None) -> None:
        if self.observer:
            self.observer(moment, monster)

    def report(self, target: Creature, what: str, amount: int) -> None:
        """Tell the witness of a change. Code that runs often checks `witness` itself."""
        if self.witness:
            self.witness(target, what, amount)

    def new_card(self, id: str, upgrades: int = 0) -> Card:
        self.cards_made += 1
        card = build_card(self.ruleset, id, self.cards_made)
        if upgrades:
            for _ in range(upgrades):
                card.upgrade()
        if self.in_combat:
            self.hooks |= card.hooks
        card.on_made(self)
        return card

    def copy_card(self, card: Card) -> Card:
        """A new card with the same upgrades, costs and numbers."""
        self.cards_made += 1
        copy = card.twin()
        copy.uid = self.cards_made
        copy.retain_once = False
        return copy

    def relic(self, id: str) -> Relic | None:
        for relic in self.relics:
            if relic.id == id:
                return relic
        return None

    def outside_relics(self) -> list[OutsideRelic]:
        return [relic for relic in self.relics if isinstance(relic, OutsideRelic)]

    def obtain_relic(self, id: str, in_place_of: str | None = None) -> None:
        if id == "Circlet" and (circlet := self.relic(id)):
            circlet.counter += 1
            return
        relic = build_relic(self, id)
        if old := self.relic(in_place_of or self.ruleset.pools.replaces.get(id, "")):
            self.relics[self.relics.index(old)] = relic
        else:
            self.relics.append(relic)
        relic.on_pickup()

    def lose_relic(self, id: str) -> None:
        self.relics = [relic for relic in self.relics if relic.id != id]
        for card in self.deck:
            if card.bottled == id:
                card.bottled = None
        if id == "Necronomicon":
            self.deck = [card for card in self.deck if card.id != "Necronomicurse"]
            self._deck_changed()

    def obtain_card(self, card: Card) -> None:
        if not self.wards_off(card):
            self.add_to_deck(card)

    def wards_off(self, card: Card) -> bool:
        """Whether a relic spends itself to keep this card out of the deck."""
        return any(relic.wards_off(card) for relic in self.outside_relics())

    def add_to_deck(self, card: Card) -> None:
        for relic in self.outside_relics():
            relic.on_offer(card)
            relic.on_obtain_card(card)
        self.deck.append(card)
        self._deck_changed()

    def remove_card(self, card: Card) -> None:
        self.deck.remove(card)
        card.on_removed_from_deck(self)
        self._deck_changed()

    def _deck_changed(self) -> None:
        for relic in self.relics:
            relic.on_deck_change()

    def gain_gold(self, amount: int) -> None:
        relics = self.outside_relics()
        if amount > 0 and not any(relic.stops_gold for relic in relics):
            self.report(self.player, "gold", amount)
            self.gold += amount
            self.gold_gained += amount
            for relic in relics:
                relic.on_gain_gold()

    def lose_gold(self, amount: int) -> None:
        self.gold = max(0, self.gold - amount)

    @property
    def can_get_potions(self) -> bool:
        return not any(relic.stops_potions for relic in self.outside_relics())

    def obtain_potion(self, id: str) -> None:
        """With a full belt the potion is lost."""
        if self.can_get_potions and None in self.potions:
            self.potions[self.potions.index(None)] = id
