"""One run of the sequel: starting or joining it, and taking it up again from its log."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from spire_mcp.bridge.channel import ChannelError
from spire_mcp.games.spire.narration import narrate
from spire_mcp.games.spire.numbering import Numbering
from spire_mcp.games.spire.run import SpireRun
from spire_mcp.games.spire.view import History
from spire_mcp.games.spire2 import menus, settling, wire
from spire_mcp.games.spire2.mod import Mod, SavedRun
from spire_mcp.games.spire2.names import SequelReskin
from spire_mcp.games.spire2.observer import character_of
from spire_mcp.games.spire2.prompts import prompt
from spire_mcp.games.spire2.session import LOOK, TRIES, GameMoved, SequelSession
from spire_mcp.games.spire2.things import Things
from spire_mcp.games.spire2.view import SequelView
from spire_mcp.records import effects as fx
from spire_mcp.records.entries import Failure, Intent, Step, Sync, Thing, counted
from spire_mcp.records.frame import Frame
from spire_mcp.records.log import Log
from spire_mcp.records.observation import Screen
from spire_mcp.server.run import RunSpec

Reason = Literal["start", "resumed", "attached", "touched", "replayed"]

# Any move changes one of these fields, so a difference shows that the game has moved.
_CHANGED_BY_ANY_MOVE = {
    "screen",
    "floor",
    "hp",
    "gold",
    "potions",
    "turn",
    "energy",
    "hand",
    "offers",
}


class RunLost(ChannelError):
    """The game no longer has the run that a log tells of."""


class OpenedAnotherRun(RunLost):
    """The saved run that was continued has turned out to be someone else's."""


class SequelRun(SpireRun):
    title = "[term:Slay the Spire 2]"
    knows_deck = False
    session: SequelSession

    def __init__(self, spec: RunSpec, log: Log, mod: Mod) -> None:
        logged = (thing for entry in log.entries for thing in entry.things)
        self.things = Things(thing for thing in logged if thing.kind != "option")
        session = SequelSession(
            mod, self.things, log.header.about.get("run_id", ""), _is_scored(spec)
        )
        super().__init__(spec, log, session, SequelReskin(spec.cohort.settings.reskin))
        self.first_state: wire.State | None = None  # of a run that this server has just started

    @property
    def aim(self) -> str:
        return prompt("aim")

    def new_view(self) -> SequelView:
        return SequelView(self.reskin, self.things, self.texts)

    def things_in_sight(self) -> Iterable[Thing]:
        """All that were ever seen, since one call can pass through several states."""
        reskin = self.reskin
        if reskin.shows_real_names:
            return self.things.known.values()
        renamed = (
            replace(it, shown=reskin.name("term", it.name), shown_text=reskin.scan(it.text))
            for it in self.things.known.values()
        )
        return [*renamed, *super().things_in_sight()]

    async def take_forced_action(self) -> bool:
        if action := self.session.forced_action():
            await self.session.send(action, automatic=True)
        return action is not None

    async def begin(self) -> None:
        if self.entries:
            await self._rejoin()
            return
        state = self.first_state or await settling.settled(self.session.mod)
        if state.run is None:
            state = await self._continued(state)
        await self.session.accept(state)
        await self.sync("start" if self.first_state else "attached")

    async def look_for_moves(self) -> None:
        """Catch up with whatever has happened in the game since the last call."""
        if not self.done and (await self.session.look() or self.moves):
            await self.catch_up()

    async def catch_up(self) -> None:
        was_late, self.session.may_be_late = self.session.may_be_late, False
        await self.sync("resumed" if was_late else "touched")

    async def sync(self, reason: Reason) -> None:
        """Take any forced actions, and log where the game stands."""
        place = self.place
        if reason != "resumed":  # Nobody reflects on floors that they did not play, nor on floor 0.
            place.reflected = max(place.reflected, self.now.floor - 1)
        while True:
            try:
                await self.settle()
                break
            except GameMoved:
                continue
        # The first step only lists what the game starts with.
        moves = self.moves[not self.entries :]
        self.record(Sync, reason=reason, told=narrate(self, moves, Numbering(self.now)))

    async def _rejoin(self) -> None:
        session, frame = self.session, self.frame
        whole_deck = "deck" in self.entries[0].changed or any(
            "turn" in e.changed for e in self.entries
        )
        session.observer.resume(frame, self.settings.character, self.settings.ascension, whole_deck)
        before = session.seen = session.now = session.observer.seen
        self._rebuild_history()
        if frame.screen == "game_over":  # The game may be in another run by now.
            won = self.summary().outcome == "won"
            screen = Screen("game_over", victory=won, score=frame.floor)
            session.seen = session.now = replace(before, screen=screen)
            return
        state = await settling.settled(session.mod)
        was_closed = state.is_in_menus
        if state.run is None:
            state = await self._continued(state)
        await self._check_same_run(state, was_closed)
        unanswered = last if isinstance(last := self.log.records[-1], Intent) else None
        step = await self._take_up(state)
        moved = self._differs_from_log()
        if moved and was_closed and self.now.floor <= frame.floor:  # It is back at its last save.
            self.record(Sync, reason="replayed")
            self._rebuild_history()
        elif step.effects:
            session.add_step(step, before)
        await self.sync("touched" if moved and not (unanswered or was_closed) else "resumed")
        if unanswered and unanswered.id and not was_closed:
            self.answer_late(unanswered, prompt("moved", "resumed"))

    async def _take_up(self, state: wire.State) -> Step:
        """Go on from the log to this state. The step has what changed in between."""
        session = self.session
        session.observer.picked = self._logged_picks()
        await session.accept(state)
        effects = session.moves.pop().step.effects
        self._rebuild_history()
        return Step(LOOK, [effect for effect in effects if _is_news(effect, self.frame)])

    def _differs_from_log(self) -> bool:
        changed = self.frame.changes_to(self.current_frame()).keys() & _CHANGED_BY_ANY_MOVE
        # The logged rewards may list the cards of one that was opened and skipped.
        return bool(changed - {"offers"} if self.frame.screen == "rewards" else changed)

    def _logged_picks(self) -> set[int]:
        """The cards picked in the grid that the log ends in."""
        picked: set[int] = set()
        for step in (step for entry in self.entries for step in entry.steps):
            action, _, index = step.command.partition(" index=")
            if action != LOOK:
                picked = picked ^ {int(index)} if action == "select_card" else set()
        return picked if self.frame.screen == "grid" else set()

    async def _continued(self, state: wire.State) -> wire.State:
        """Load the game's save, unless it is known to be of another run."""
        mod, run_id = self.session.mod, self.session.run_id
        if state.menu_screen != "main":
            raise menus.blocked_by(state)
        saves = await mod.saves()
        if saves.profile_id and run_id and f":profile{saves.profile_id}:" not in run_id:
            raise ChannelError("the game is in another profile than the one that has this run")
        if "continue" not in state.enabled or saves.ended(run_id):
            raise self._lost(RunLost, "it was ended in the game")
        return await menus.continue_run(mod, state)

    async def _check_same_run(self, state: wire.State, was_closed: bool) -> None:
        """Without the mod's id for the run, it goes by what cannot change within one."""
        assert state.run
        frame, settings = self.frame, self.header.settings
        found = (await self.session.mod.saves()).current_run.run_id
        if found and self.session.run_id:
            same = found == self.session.run_id
        else:
            character = state.player and state.player.character
            floors_on = state.run.floor - frame.floor
            same = (
                state.run.ascension == settings["ascension"]
                and character == self.header.about.get("character", character)
                and (floors_on in (-1, 0, 1) if was_closed else floors_on >= -1)
            )
        if not same:
            raise self._lost(
                OpenedAnotherRun if was_closed else RunLost, "the game has another run"
            )

    def _lost(self, kind: type[RunLost], why: str) -> RunLost:
        self.fail(Failure(reason=why))
        return kind(f"the run {self.id} cannot be taken up again: {why}")

    def _rebuild_history(self) -> None:
        self.session.history = history = History()
        for entry, _ in counted(self.entries):
            for step in entry.steps:
                history.add(step.effects)


def _is_news(effect: fx.Effect, frame: Frame) -> bool:
    """A frame lacks some things, and their reappearance is no change in the game."""
    match effect:
        case fx.CardsMoved():
            return "deck" in (effect.source, effect.to)
        case fx.CardsOffered():
            return frame.screen != "card_reward"
        case fx.Stat("potion_slots") | fx.RelicChanged(_, int(), int()):
            return False
    return True


def _is_scored(spec: RunSpec) -> bool:
    """`bench` serves one set run at a time, or else uses the protocol."""
    return spec.cohort.settings.protocol or "unsupervised" not in spec.marks


async def _saved_run(mod: Mod) -> SavedRun:
    """A new run's id and seed come from its save, which the game writes a moment later."""
    for _ in range(TRIES):
        saves = await mod.saves()
        if saves.current_run.run_id or saves.profile_id is None:
            break
        await settling.pause(settling.QUIET)
    return saves.current_run


async def open_run(spec: RunSpec, mod: Mod) -> SequelRun:
    """A new log is begun only once a run is under way, so that it has the true settings."""
    if log := spec.read_log():
        return SequelRun(spec, log, mod)
    state = await settling.settled(mod)
    character: str = spec.cohort.settings.character
    is_ours, deck = state.run is None or state.state_type == "game_over", tuple[str, ...]()
    if is_ours:
        state, deck = await menus.start_run(mod, state, character, spec.cohort.seed_of(spec.key))
    if state.run is None or state.player is None:
        raise menus.blocked_by(state)
    has_just_begun = state.run.floor <= 1 and character_of(state.player) == character
    if _is_scored(spec) and not (is_ours or has_just_begun):
        raise ChannelError(
            "the game is in a run that is under way, which is left alone: a scored run starts on "
            "the first floor, with the character that was asked for. End it in the game"
        )
    saved = await _saved_run(mod)
    about = {"mod": f"STS2MCP {await mod.version()}", "character": state.player.character}
    found = character_of(state.player)  # It is in the game's language.
    is_known = found in spec.cohort.settings.traits.offers["character"]
    log = spec.start_log(
        about | ({"run_id": saved.run_id} if saved.run_id else {}),
        seed=str(saved.seed),
        character=found if is_known or not is_ours else character,
        ascension=state.run.ascension,
    )
    run = SequelRun(spec, log, mod)
    run.first_state = state if is_ours else None
    run.session.observer.start_with(deck)
    return run
