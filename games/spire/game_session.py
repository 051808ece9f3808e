"""The game as the harness holds it: a channel, and what has been seen through it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress

from spire_mcp.bridge.channel import Channel
from spire_mcp.bridge.commands import Action, Cancel, Choose, Command, Start
from spire_mcp.bridge.syntax import ModRefusal, parse
from spire_mcp.bridge.wire import Error, State
from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.games.spire.view import History, Observer, changes, with_offers
from spire_mcp.records.effects import Chose, Effect
from spire_mcp.records.entries import Step
from spire_mcp.records.observation import Observation, Screen
from spire_mcp.records.origin import Origin
from spire_mcp.server.run import Move

RETRIES = 3


class GameRefused(Exception):
    """The mod answered a command with an error."""


class Session(ABC):
    """What has been seen of a game, and the moves that are not yet logged."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.history = History()
        self.seen = Observation(Screen("menu"))
        self.now = self.seen  # `seen`, with the cards on offer merged into the rewards
        self.moves: list[Move[Observation]] = []
        self.in_flight: object = None
        self.before_sending: Callable[[object], None] | None = None

    @abstractmethod
    async def send(self, command: Action, automatic: bool = False) -> object:
        """Raises `GameRefused` if the command changed nothing."""


class GameSession(Session):
    def __init__(
        self, channel: Channel, ruleset: Ruleset = STANDARD, origin: Origin | None = None
    ) -> None:
        super().__init__(ruleset)
        self.channel = channel
        self.observer = Observer(ruleset)
        self.inherited: list[Effect] = []  # the history of the floors before the origin
        if origin:
            self.observer.resume(origin.act, origin.path)
        # On this floor:
        self.left: set[str] = set()  # the kinds of screen that the player walked away from
        self.shop_actions = 0
        self.offers: dict[int, Screen] = {}  # by the `index` of their card reward
        self._offered_with: object = None

    async def send(self, command: Command, automatic: bool = False) -> State:
        if self.before_sending:
            self.before_sending(command)
        self.in_flight = command
        reply = await self.channel.send(command)
        if isinstance(reply, Error):
            self.in_flight = None
            raise GameRefused(reply.error)
        self.accept(reply, command, automatic)
        self.in_flight = None
        return reply

    async def send_with_retries(self, command: Command, automatic: bool = False) -> State:
        """For the harness's own commands, since the real mod sometimes erases one unread."""
        for _ in range(RETRIES):
            with suppress(GameRefused):
                return await self.send(command, automatic)
        return await self.send(command, automatic)

    def accept(self, state: State, command: Command, automatic: bool = False) -> None:
        """Take in a state as the next step."""
        before = self.seen
        action = self.observe(state, command)
        fresh = before.screen.kind == "menu" or isinstance(command, Start)
        effects = changes(None if fresh else before, self.seen, action, self.ruleset)
        if effects and _opens_card_reward(effects[0]):  # The player sees one list of rewards.
            del effects[0]
        self.history.add(effects)
        self.moves.append(Move(Step(str(command), effects, automatic), before))

    def observe(self, state: State, command: Command) -> Action | None:
        """Move on to `state` without working out effects, which is all that resuming needs."""
        action = command if isinstance(command, Action) else None
        before, self.seen = self.seen, self.observer.observe(state, action)
        if before.floor != self.seen.floor:
            self.left.clear()
            self.shop_actions = 0
        elif isinstance(action, Cancel):
            self.left.add(before.screen.kind)
        elif action and before.screen.kind == "shop":
            self.shop_actions += 1
        self._remember_offers(before, action)
        return action

    def _remember_offers(self, before: Observation, action: Action | None) -> None:
        self.now = seen = self.seen
        if seen.screen.kind == "card_reward":
            if before.screen.kind == "rewards" and isinstance(action, Choose):
                self.offers[action.index] = seen.screen
        elif seen.screen.kind == "rewards":
            # Taking a reward shifts the numbers, and a relic may change the cards on offer.
            offered_with = (seen.floor, seen.screen.choices)
            if offered_with != self._offered_with:
                self._offered_with = offered_with
                self.offers.clear()
            if self.offers and self.unopened() is None:
                self.now = with_offers(seen, [self.offers[i] for i in sorted(self.offers)])
        else:
            self._offered_with = None

    def unopened(self) -> int | None:
        """The `index` of a card reward whose cards have not been seen."""
        rewards = (c.index for c in self.seen.screen.choices if c.kind == "card_reward")
        return next((index for index in rewards if index not in self.offers), None)


def command_of(step: Step) -> Command:
    try:
        return parse(step.command.lower().split() or [""], (), 0)
    except ModRefusal as error:
        raise GameRefused(str(error)) from None


def _opens_card_reward(effect: Effect) -> bool:
    return isinstance(effect, Chose) and effect.kind == "card_reward"
