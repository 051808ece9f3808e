"""`--policy expert`: the search, playing through the same tool calls as any other player.

The search needs the game as an object, so a copy is rebuilt from the run's log. It works only on
resampled copies of that, so its choices depend on nothing that a player could not know.
"""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec.structs import replace

from spire_mcp import engine, search
from spire_mcp.bridge import commands
from spire_mcp.bridge.commands import Action, Choose
from spire_mcp.clients import greedy
from spire_mcp.clients.game import GameClient
from spire_mcp.games.spire.game_session import GameSession, command_of
from spire_mcp.games.spire.replay import fast_forward
from spire_mcp.records.entries import Entry, Header
from spire_mcp.records.io.jsonl import Tail
from spire_mcp.records.io.processes import Processes
from spire_mcp.records.log import Record
from spire_mcp.records.observation import Observation, ShownCard
from spire_mcp.records.payloads import Choice
from spire_mcp.runner.connections import LocalConnection
from spire_mcp.runner.origins import replay_session, starting_game

MAX_REOPENINGS = 10  # of card rewards, in one decision


class GameRecord:
    """A game as its start and its actions, which is the form that it travels in to a worker."""

    def __init__(self, header: Header, path: Path) -> None:
        self.header, self.path = replace(header, bank={}), path
        self.actions: list[Action] = []
        self._game: engine.Game | None = None
        self._taken = 0

    def played(self) -> engine.Game:
        self._game = self._game or starting_game(self.header, self.path)
        for action in self.actions[self._taken :]:
            self._game.step(action)
        self._taken = len(self.actions)
        return self._game


class Expert:
    """The policy for one run. With `workers`, it searches there, and other runs go on meanwhile."""

    def __init__(self, run: LocalConnection, workers: Processes | None) -> None:
        self._settings, self._workers = run.cohort.settings, workers
        self._log = Tail[Record](run.cohort.log_path(run.key), msgspec.json.Decoder(Record))
        self._session: GameSession  # sees what the harness shows
        self._game: GameRecord | None = None

    async def pick(self, client: GameClient, choices: Sequence[Choice], seed: str) -> Choice:
        game, budget = await self._caught_up(), self._settings.search
        if len(choices) == 1:
            return choices[0]
        if self._workers:
            actions = await self._workers.run(decide, game, budget)
        else:
            actions = decide(game, budget)
        # The tools leave out a few moves, such as unselecting a card. The run must still go on.
        choice = as_choice(actions, self._session.now, choices)
        return choice or await greedy.pick(client, choices, seed)

    async def _caught_up(self) -> GameRecord:
        for entry in list(self._log.read()):
            if isinstance(entry, Header):
                path = self._log.path
                self._game, self._session = GameRecord(entry, path), replay_session(entry, path)[1]
            elif self._game and isinstance(entry, Entry):
                await fast_forward(self._session, entry)
                sent = map(command_of, entry.steps)
                self._game.actions += (command for command in sent if isinstance(command, Action))
        assert self._game
        return self._game


def decide(record: GameRecord, budget: float) -> list[Action]:
    """The actions of one tool call. Taking a card is two: opening its reward, and the pick."""
    game = record.played()
    for _ in range(MAX_REOPENINGS):
        action = search.best_action(game, budget)
        if game.screen.type != "COMBAT_REWARD" or not isinstance(action, Choose):
            return [action]
        game = game.copy()
        game.step(action)
        if game.screen.type != "CARD_REWARD":
            return [action]
        if isinstance(pick := search.best_action(game, budget), Choose):
            return [action, pick]
        game.step(pick)
    return [commands.Proceed()]


def as_choice(
    actions: Sequence[Action], seen: Observation, choices: Sequence[Choice]
) -> Choice | None:
    """The tool call that takes these actions."""
    match actions:
        case [commands.Play(card, target)] if seen.combat:
            hand = seen.combat.hand
            plays = [c for c in _aimed_at(target, seen, choices) if c.kind == "card"]
            # Of the cards that read alike, only the first is offered.
            return max(plays, key=lambda c: _likeness(hand[c.index or 0], hand[card]), default=None)
        case [commands.UsePotion(slot, target)]:
            name = _potion_name(slot, "use_potion", seen, choices)
            calls = [c for c in _aimed_at(target, seen, choices) if c.tool == "use_potion"]
            found = [c for c in calls if c.arguments["potion_name"] == name]
        case [commands.DiscardPotion(slot)]:
            name = _potion_name(slot, "discard_potion", seen, choices)
            calls = [c for c in choices if c.tool == "discard_potion"]
            found = [c for c in calls if c.arguments["potion_name"] == name]
        case [Choose(index), *rest]:
            pick = next((action.index for action in rest if isinstance(action, Choose)), None)
            shown = enumerate(seen.screen.choices)
            numbers = [n for n, choice in shown if (choice.index, choice.pick) == (index, pick)]
            found = [c for c in choices if c.index in numbers]
        case _:
            found = [c for c in choices if c.tool in ("end_turn", "skip")]
    return found[0] if found else None


def _aimed_at(slot: int | None, seen: Observation, choices: Sequence[Choice]) -> list[Choice]:
    enemies = enumerate(seen.combat.enemies if seen.combat else ())
    number = next((n for n, enemy in enemies if enemy.slot == slot), None)
    return [choice for choice in choices if choice.arguments.get("enemy_index") == number]


def _likeness(card: ShownCard, to: ShownCard) -> tuple[bool, ...]:
    facts = ("uuid", "id", "upgrades", "cost", "grown", "damage", "block", "bottled")
    return tuple(getattr(card, fact) == getattr(to, fact) for fact in facts)


def _potion_name(slot: int, tool: str, seen: Observation, choices: Sequence[Choice]) -> object:
    """The calls name each kind of potion that the tool accepts, in the order of the belt."""
    held = [p for p in seen.potions if (p.usable if tool == "use_potion" else p.discardable)]
    names = dict.fromkeys(c.arguments["potion_name"] for c in choices if c.tool == tool)
    by_id = dict(zip(dict.fromkeys(potion.id for potion in held), names, strict=False))
    return next((by_id.get(potion.id) for potion in held if potion.slot == slot), None)
