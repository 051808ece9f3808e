"""The game as the harness holds it. It sends each action once, in the state meant for it."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from spire_mcp.bridge import commands
from spire_mcp.bridge.channel import ChannelError
from spire_mcp.compendium.ruleset import Ruleset
from spire_mcp.games.spire.automatic import selection_action, way_out
from spire_mcp.games.spire.game_session import GameRefused, Session
from spire_mcp.games.spire.view import changes
from spire_mcp.games.spire.view.observe.actions import chosen_by
from spire_mcp.games.spire2 import menus, settling, wire
from spire_mcp.games.spire2.mod import Action, Mod, NoAnswer, Rejected
from spire_mcp.games.spire2.observer import Observer
from spire_mcp.games.spire2.things import Things
from spire_mcp.records import effects as fx
from spire_mcp.records.entries import Step
from spire_mcp.records.observation import Choice, Observation
from spire_mcp.server.run import Move

# The first game's pieces fall back on a mod's own words for whatever the rules do not list.
NO_FACTS = Ruleset({table: {} for table in ("cards", "relics", "potions", "powers", "keywords")})
LOOK = str(commands.Look())
TRIES = 12  # of an action that the mod turns down because its button is not ready
_NOT_READY = re.compile(
    "not open|No proceed button|currently disabled|not ready|being played|play phase|Blocking popup"
)
_LAST_EVENT = "ARCHITECT"  # It follows the last boss.


class GameMoved(ChannelError):
    """The game is no longer where the call was meant for. The session has the new state."""


class SequelSession(Session):
    def __init__(self, mod: Mod, things: Things, run_id: str, is_unattended: bool) -> None:
        super().__init__(NO_FACTS)
        self.mod = mod
        self.observer = Observer(things)
        self.run_id = run_id  # the mod's, or "" if it gives none
        self.is_unattended = is_unattended  # Its player cannot ask a person for help.
        self.may_be_late = False  # The last state looked unfinished, so a change is no person's.
        self._looked_up: set[tuple[str, str]] = set()
        self._offers: list[tuple[Choice, ...]] = []  # for each reward, the cards seen in it
        self._opened: int | None = None  # the reward that was claimed last

    async def send(self, command: commands.Action, automatic: bool = False) -> None:
        action, answered = await self._post(command)
        before = self.observer.state
        state = await settling.settled(self.mod, before, action, self._is_last_pick(command))
        self.in_flight = None
        self.may_be_late = settling.readings_needed(before, action, state) > settling.QUIET
        if state == before and (self.may_be_late or not answered):
            raise GameRefused("The action was sent, and nothing has come of it")
        await self.accept(state, command, written(action), automatic)

    async def look(self) -> bool:
        """Take in any change since the last state, and say whether it alters what can be done."""
        try:
            if await self.mod.state() == self.observer.state:
                return False
        except NoAnswer:
            pass
        before, last = self.seen, self.observer.state
        if (state := await settling.settled(self.mod, last)) != last:
            await self.accept(state)
        return _decision(before) != _decision(self.seen)

    async def accept(
        self,
        state: wire.State,
        command: commands.Action | None = None,
        text: str = LOOK,
        automatic: bool = False,
    ) -> None:
        """Take in a state as the next step."""
        if state.is_in_menus:
            raise ChannelError("the game is back in its menus. Try again, and the run is continued")
        before, won = self.seen, state.state_type == "game_over" and await self._has_won(state)
        await self._fill_in_texts(state)
        self.seen = self.observer.observe(state, command, won)
        if self.is_unattended and self.seen.screen.kind == "unsupported":
            raise menus.blocked_by(state)
        self._remember_offers(before, command)
        effects = changes(before, self.seen, command, NO_FACTS)
        shows_deck = self.seen.combat or self.seen.screen.kind == "grid" != before.screen.kind
        if shows_deck and state.player and state.player.deck is None:
            effects = [_as_correction(effect) for effect in effects]
        self.add_step(Step(text, effects, automatic), before)

    def add_step(self, step: Step, before: Observation) -> None:
        self.history.add(step.effects)
        self.moves.append(Move(step, before))

    def forced_action(self) -> commands.Action | None:
        seen = self.seen
        screen = seen.screen
        legal = [choice.index for choice in screen.choices if choice.index is not None]
        has_potion = any(potion.usable for potion in seen.potions)
        match screen.kind:
            case "combat":
                assert seen.combat
                can_play = any(card.playable for card in seen.combat.hand)
                return None if can_play or has_potion or self.may_be_late else commands.End()
            case "grid" | "hand_select":
                return selection_action(screen)
            case "event" | "map" if len(legal) == 1:
                return commands.Choose(legal[0])
        return None if legal or (screen.kind == "shop" and has_potion) else way_out(seen)

    def _is_last_pick(self, command: commands.Action) -> bool:
        """Some grids close by themselves, a moment after the pick that fills them."""
        screen, chosen = self.seen.screen, chosen_by(command, self.seen)
        if screen.kind != "grid" or chosen is None or chosen.selected:
            return False
        return len(screen.selected) + 1 >= screen.count > 0 or not (
            screen.count or screen.can_proceed
        )

    async def _post(self, command: commands.Action) -> tuple[Action, bool]:
        """The action, and whether the mod confirmed it. Only one that it rejected is sent again."""
        for _ in range(TRIES):
            if await self.look():
                raise GameMoved("the game moved on without the harness")
            if not (action := self.observer.action(command)):
                raise GameRefused("The screen has no such choice")
            self.in_flight = written(action)
            if self.before_sending:
                self.before_sending(self.in_flight)
            try:
                await self.mod.act(action)
            except NoAnswer:
                return action, False
            except Rejected as error:
                self.in_flight, reason = None, str(error)
                if not _NOT_READY.search(reason):
                    break
                await settling.pause(settling.PATIENT // TRIES)
            else:
                return action, True
        raise GameRefused(reason)

    async def _fill_in_texts(self, state: wire.State) -> None:
        """The states do not say what an upgrade would do, nor what a relic among rewards does."""
        body, things = state.body, self.observer.things
        wanted: list[tuple[str, str]] = []
        if isinstance(body, wire.Rewards):
            wanted = [("relic", item.description) for item in body.items if item.type == "relic"]
        elif isinstance(body, wire.Selection) and body.offers_upgrades:
            wanted = [("card", card.name) for card in body.cards]
        for kind, name in wanted:
            if (kind, name) in self._looked_up:
                continue
            self._looked_up.add((kind, name))
            article = await self.mod.article(kind, name)
            if article and article.upgraded and article.upgraded.cost != "":
                things.card(replace(article.upgraded, name=f"{name}+"))
            elif article and kind == "relic":
                things.note("relic", article)

    async def _has_won(self, state: wire.State) -> bool:
        """The last state does not say, and the game ends even a won run by killing the player."""
        ended = (await self.mod.saves()).ended(self.run_id) if self.run_id else None
        if ended and ended.win is not None:
            return ended.win
        last_event = getattr(self.observer.state.body, "event_id", self.seen.screen.id)
        is_past_last_boss = _LAST_EVENT in last_event.upper()
        return is_past_last_boss or bool(state.player and state.player.hp > 0)

    def _remember_offers(self, before: Observation, command: commands.Action | None) -> None:
        """A card reward that was opened and skipped stays listed, now with its cards."""
        self.now = seen = self.seen
        screen = seen.screen
        if before.screen.kind == "rewards" and isinstance(command, commands.Choose):
            self._opened = command.index
        if screen.kind == "card_reward" and before.screen.kind == "rewards" and command:
            self._offers[self._opened or 0] = screen.choices
        elif screen.kind == "rewards":
            if self._opened is not None and len(screen.choices) == len(self._offers) - 1:
                del self._offers[self._opened]
            if len(screen.choices) != len(self._offers):
                self._offers = [()] * len(screen.choices)
            self._opened = None
            choices = tuple(_merged(screen.choices, self._offers))
            self.now = replace(seen, screen=replace(screen, choices=choices))
        elif screen.kind != "card_reward":
            self._offers, self._opened = [], None


def written(action: Action) -> str:
    """An action as the log has it, such as `play_card card_index=2 target=NIBBIT_0`."""
    return " ".join(str(v) if name == "action" else f"{name}={v}" for name, v in action.items())


def _merged(rewards: Iterable[Choice], offers: Iterable[tuple[Choice, ...]]) -> Iterable[Choice]:
    for reward, cards in zip(rewards, offers, strict=True):
        if cards and reward.kind == "card_reward":
            yield from (replace(card, index=reward.index, pick=card.index) for card in cards)
        else:
            yield reward


def _as_correction(effect: fx.Effect) -> fx.Effect:
    """A fight or a grid shows what the deck has become unseen, which is no news of this floor."""
    is_deck = isinstance(effect, fx.CardsMoved) and "deck" in (effect.source, effect.to)
    return replace(effect, expected=True) if is_deck else effect


def _decision(seen: Observation) -> object:
    """All that a command's numbers refer to."""
    combat = seen.combat
    choices = [(it.kind, it.id, it.label, it.card, it.node, it.index) for it in seen.screen.choices]
    fight = combat and (combat.turn, [c.uuid for c in combat.hand], [e.uid for e in combat.enemies])
    return seen.floor, seen.screen.kind, choices, seen.potions, fight
