"""The mod: a main menu, at most one run, and exactly one message for each command."""

import secrets
from collections.abc import Callable, Sequence
from pathlib import Path

from spire_mcp.bridge import commands, syntax, wire
from spire_mcp.bridge.syntax import InvalidArgument, MissingArgument, ModRefusal, OutOfBounds
from spire_mcp.compendium.ruleset import MAX_ASCENSION, STANDARD, Ruleset
from spire_mcp.engine.adapter.autosave import Cheat, Save, Saves
from spire_mcp.engine.adapter.cheats import is_cheat
from spire_mcp.engine.adapter.legality import checked
from spire_mcp.engine.adapter.session import ModSession
from spire_mcp.engine.game import Game, IllegalAction
from spire_mcp.engine.luck import Luck
from spire_mcp.engine.rng import RngMode
from spire_mcp.engine.run.dungeon import Profile

MAX_LINE = 1000
UNLOCKED = Profile()

_MENUS = {
    "stock": wire.State(("start", "state"), ready_for_command=True, in_game=False),
    "plus": wire.State(("start", "continue", "state"), ready_for_command=True, in_game=False),
}
_VERBS: dict[type, str] = {
    commands.Start: "start",
    commands.Continue: "continue",
    commands.Play: "play",
    commands.End: "end",
    commands.UsePotion: "potion",
    commands.DiscardPotion: "potion",
    commands.Choose: "choose",
    commands.Proceed: "proceed",
    commands.Cancel: "cancel",
    commands.Wait: "wait",
    commands.Look: "state",
}
_SPELLINGS = {
    word: words for words in (syntax.PROCEED_WORDS, syntax.CANCEL_WORDS) for word in words
}
# The other keys only move a cursor or open a view, which the engine does not have.
_BUTTON_KEYS: dict[str, commands.Action] = {
    "end_turn": commands.End(),
    "confirm": commands.Proceed(),
    "cancel": commands.Cancel(),
}
_KEYS = {
    *_BUTTON_KEYS, "map", "deck", "draw_pile", "discard_pile", "exhaust_pile",
    "up", "down", "left", "right", "drop_card", *(f"card_{number}" for number in range(1, 11)),
}  # fmt: skip


class Mod:
    def __init__(
        self,
        dialect: wire.Dialect = "plus",
        rng: RngMode = "vanilla",
        *,
        profile: Profile = UNLOCKED,
        luck: Luck = Game.luck,
        saves: Path | None = None,
        lean: bool = False,
        traced: bool = False,
        ruleset: Ruleset = STANDARD,
    ) -> None:
        """`saves` is a folder for autosaves that outlast the process. For `lean`, see `WireItems`.

        With `traced`, the fork's states carry a `wire.Trace` in place of its snapshots of hits.
        """
        self.dialect = dialect
        self.ruleset = ruleset
        self.session: ModSession | None = None
        self.on_action: Callable[[commands.Action], None] | None = None  # Told of each one taken.
        self.prepare: Callable[[Game], None] | None = None  # Run on each new game.
        self._rng = rng
        self._profile = profile
        self._luck = luck
        self._saves = Saves(saves)
        self._lean = lean
        self._traced = traced

    @property
    def state(self) -> wire.State:
        return self.session.state() if self.session else _MENUS[self.dialect]

    def answer(self, line: str) -> wire.State | wire.Error:
        """Run a command line, which may be a test command."""
        if len(line) > MAX_LINE:
            return wire.Error(f"The command is longer than {MAX_LINE} characters.", True)
        words = line.lower().split() or [""]
        try:
            if self.session and self.dialect == "plus" and is_cheat(words):
                self.session.step(Cheat(tuple(words)))
            else:
                self._require(words[0])
                self._run(self._parse(words))
        except ModRefusal as refusal:
            return wire.Error(refusal.message(" ".join(words)), ready_for_command=True)
        return self.state

    def send(self, command: commands.Command) -> wire.State | wire.Error:
        try:
            self._require(_VERBS[type(command)])
            self._run(command)
        except ModRefusal as refusal:
            return wire.Error(refusal.message(str(command).lower()), ready_for_command=True)
        return self.state

    def relaunch(self) -> None:
        """Go back to the main menu, keeping the autosave."""
        self.session = None

    def _offers(self, verb: str) -> bool:
        available = self.state.available_commands
        return verb in available or any(word in available for word in _SPELLINGS.get(verb, ()))

    def _require(self, verb: str) -> None:
        if not self._offers(verb):
            possible = ", ".join(self.state.available_commands)
            raise ModRefusal(f"Invalid command: {verb}. Possible commands: [{possible}]")

    def _parse(self, words: Sequence[str]) -> commands.Command:
        if words[0] == "key":
            action = _BUTTON_KEYS.get(_key(words))
            return action if action and self._offers(_VERBS[type(action)]) else commands.Wait(0)
        if words[0] == "click":
            _check_click(words)
            return commands.Wait(0)
        game = self.state.game_state
        choices = game.choice_list if game else None
        return syntax.parse(words, choices or (), secrets.randbits(63))

    def _run(self, command: commands.Command) -> None:
        session = self.session
        if isinstance(command, commands.Start):
            if not 0 <= command.ascension <= MAX_ASCENSION:
                raise OutOfBounds(command.ascension)
            self._open(Save(command, self._rng, self._profile))
        elif isinstance(command, commands.Continue):
            self._continue(command.character)
        elif session is None or isinstance(command, commands.Look):
            return
        elif isinstance(command, commands.Wait):
            session.wait()
        elif session.game.over and isinstance(command, commands.Proceed):
            self.session = None
        else:
            self._act(session, command)

    def _act(self, session: ModSession, command: commands.Action) -> None:
        if isinstance(command, commands.Choose):
            action: commands.Action | None = session.choice(command.index)
        else:
            action = checked(session.game, command)
        if action is None:
            session.wait()  # The real mod never answers; here the state comes back unchanged.
            return
        session.step(action)
        if self.on_action:
            self.on_action(action)

    def _continue(self, character: commands.Character) -> None:
        missing = ModRefusal(f"No save file found for {commands.CLASS_NAMES[character]}")
        if (save := self._saves.load(character)) is None:
            raise missing
        try:
            self._open(save)
        except (IllegalAction, ModRefusal):  # It was written under other rules.
            raise missing from None

    def _open(self, save: Save) -> None:
        self.session = ModSession(
            save,
            self._saves,
            self.dialect,
            self._lean,
            self._traced,
            self._luck,
            self.ruleset,
            self.prepare,
        )


def _key(words: Sequence[str]) -> str:
    if (name := syntax.argument(words, 1)) not in _KEYS:
        raise InvalidArgument(name)
    for count in words[2:3]:
        syntax.frames(count)
    return name


def _check_click(words: Sequence[str]) -> None:
    if len(words) < 4:
        raise MissingArgument
    for coordinate in words[2:4]:
        try:
            float(coordinate)
        except ValueError:
            raise InvalidArgument(coordinate) from None
    if words[1] not in ("left", "right"):
        raise InvalidArgument(words[1])
    for count in words[4:5]:
        syntax.frames(count)
