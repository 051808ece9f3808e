"""The screen of an event, and the registry of events by game id.

Taking an option turns to the page that the compendium names, and then calls the event's method
of the same name as the option, if it has one.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar

from spire_mcp.compendium.arithmetic import rounded_down
from spire_mcp.compendium.facts.events import DONE, OptionFacts, PageFacts
from spire_mcp.compendium.markup import with_real_names
from spire_mcp.engine.combat.loop import Rank
from spire_mcp.engine.run import deck, fights
from spire_mcp.engine.run.rewards import Reward, RewardScreen, gold_reward
from spire_mcp.engine.screen import Screen

if TYPE_CHECKING:
    from spire_mcp.engine.game import Game


class Option(NamedTuple):
    """A button as the player sees it."""

    label: str
    text: str
    disabled: bool


class Event(Screen):
    type = "EVENT"
    acts: ClassVar[tuple[int, ...]] = (1, 2, 3)  # For a one-time event.

    def __init__(self, game: Game, id: str) -> None:
        super().__init__(game)
        self.facts = facts = game.ruleset.events[id]
        self.player = game.player
        self.page = "start"
        self.numbers = facts.numbers_at(game.ascension)
        self.names: dict[str, str] = {}
        self.locked: set[str] = set()
        self.hidden: set[str] = set()

    @classmethod
    def can_occur(cls, game: Game) -> bool:
        return game.run.act in cls.acts

    def set_up(self) -> None:
        """Work out this visit's numbers, and which options it offers."""

    # What the player sees

    @property
    def body(self) -> str:
        return self.fill(self._page().text)

    def options(self) -> list[Option]:
        shown = []
        for key, option in self._shown():
            locked = key in self.locked
            if locked and option.needs:
                shown.append(Option("Locked", self.fill(f"Needs {option.needs}."), True))
            else:
                shown.append(Option(self.fill(option.label), self.fill(option.text), locked))
        return shown

    def choices(self) -> list[str]:
        return [self.fill(option.label) for _, option in self.open_options()]

    def open_options(self) -> list[tuple[str, OptionFacts]]:
        return [each for each in self._shown() if each[0] not in self.locked]

    def fill(self, text: str) -> str:
        return with_real_names(text).format_map(self.numbers | self.names)

    def choose(self, index: int) -> None:
        key, option = self.open_options()[index]
        self.page = option.then
        if option.then == "map":
            self.page = "done"
            self.game.run.leave_room()
        if effect := getattr(self, key, None):
            effect()

    def _page(self) -> PageFacts:
        return self.facts.pages.get(self.page, DONE)

    def _shown(self) -> list[tuple[str, OptionFacts]]:
        return [each for each in self._page().options.items() if each[0] not in self.hidden]

    # Numbers and conditions

    def __getitem__(self, name: str) -> int:
        return int(self.numbers[name])

    def __setitem__(self, name: str, number: int) -> None:
        self.numbers[name] = number

    def share_of_max_hp(
        self, name: str, rounding: Callable[[float, float], int] = rounded_down
    ) -> None:
        """Set a number from the share of the same name."""
        self[name] = rounding(self.player.max_hp, self.numbers[f"{name}_share"])

    def roll_gold(self) -> int:
        return self.game.rng.misc.between(self["least_gold"], self["most_gold"])

    def require(self, key: str, met: object) -> None:
        if not met:
            self.locked.add(key)

    def either(self, condition: object, key: str, otherwise: str) -> None:
        self.hidden.add(otherwise if condition else key)

    # Effects that many events share

    def hurt(self, amount: int) -> None:
        self.player.take_hit(amount, None, "hp_loss")

    def unique(self, relic_id: str) -> str:
        return "Circlet" if self.game.relic(relic_id) else relic_id

    def gain_relic(self, id: str) -> None:
        self.game.obtain_relic(self.unique(id))

    def gain_random_relic(self, curse: str | None = None) -> None:
        """A curse is on its way before the relic: the relic sees it land, but cannot stop it."""
        game = self.game
        card = game.new_card(curse) if curse else None
        lands = card is not None and not game.wards_off(card)
        game.obtain_relic(game.run.relic_pools.take_instant())
        if card and lands:
            game.add_to_deck(card)

    def offer_rewards(self, rewards: list[Reward]) -> None:
        if not self.game.over:
            self.game.run.phase = "COMPLETE"
            RewardScreen(self.game, rewards).open()

    def fight_for(self, encounter: str, gold: int, *relics: str, rank: Rank = "normal") -> None:
        rewards = [gold_reward(self.game, gold), *(Reward("RELIC", id) for id in relics)]
        self.start_fight(encounter, rewards, rank)

    def start_fight(self, encounter: str, rewards: list[Reward], rank: Rank) -> None:
        fights.start(self.game, encounter, rank, partial(fights.show_spoils, self.game, rewards))

    def remove_card(self) -> None:
        deck.pick_to_remove(self.game, deck.removable(self.game))

    def transform_card(self) -> None:
        deck.pick_to_transform(self.game, deck.removable(self.game), self.game.rng.misc)

    def upgrade_card(self) -> None:
        deck.pick_to_upgrade(self.game)


E = TypeVar("E", bound=type[Event])

_CLASSES: dict[str, type[Event]] = {}


def event(*ids: str) -> Callable[[E], E]:
    def register(kind: E) -> E:
        _CLASSES.update(dict.fromkeys(ids, kind))
        return kind

    return register


def can_occur(game: Game, id: str) -> bool:
    return game.gold >= game.ruleset.events[id].min_gold and _CLASSES[id].can_occur(game)


def begin_event(game: Game, id: str) -> None:
    game.run.phase = "EVENT"
    game.screen = screen = _CLASSES[id](game, id)
    screen.require("upgrade_card", deck.upgradable(game))
    screen.set_up()
