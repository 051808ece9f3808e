"""`--bot`: a program written for CommunicationMod, which starts it and speaks on its stdio.

The bot plays an engine of its own, in the stock dialect. Each action that it takes there is
repeated to the harness, which logs the run like any other.
"""

from contextlib import suppress
from functools import partial

import anyio
from anyio.abc import Process
from anyio.streams.buffered import BufferedByteReceiveStream

from spire_mcp.bridge import wire
from spire_mcp.bridge.commands import Action, Look, Start
from spire_mcp.bridge.seeds import seed_number
from spire_mcp.clients.game import RunFailed
from spire_mcp.clients.programs import running, split_command
from spire_mcp.clients.run_context import RunContext
from spire_mcp.engine.adapter.mod import MAX_LINE, Mod
from spire_mcp.games.spire.game import send_raw
from spire_mcp.games.spire.rulesets import ruleset_of
from spire_mcp.records.errors import BadInput
from spire_mcp.records.settings import Settings
from spire_mcp.runner.connections import LocalConnection
from spire_mcp.runner.origins import lead_to
from spire_mcp.runner.players.logged import logged_actions
from spire_mcp.server.harness import Harness

SECONDS_PER_COMMAND = 300
MAX_IDLE_COMMANDS = 1000  # in a row, that take no action
MAX_ACTIONS = 50_000
# After the game is over:
SECONDS_TO_SAVE = 60  # in all
SECONDS_OF_SILENCE = 10  # before the bot's stdin is closed
SECONDS_TO_EXIT = 3  # for a bot that has asked for another game, and so is done with this one

_GONE = (anyio.IncompleteRead, anyio.BrokenResourceError)


class BotGame:
    """The bot's own engine. It leads the bot through the `logged` actions from `position` on."""

    def __init__(self, run: LocalConnection, logged: list[Action], position: int) -> None:
        self._settings, self._logged = run.cohort.settings, logged
        self._seed, self._origin = run.cohort.seed_of(run.key) or "", run.cohort.origin_of(run.key)
        self._ruleset = ruleset_of(run.cohort)
        self.position = position  # the number of actions taken
        self.unlogged: list[Action] = []
        self._menu: Mod | None = Mod("stock")  # until the bot has sent its `start`
        self._strayed = False
        self._mod = self._replayed()

    @property
    def over(self) -> bool:
        return self._mod.session is None or self._mod.session.game.over

    def answer(self, line: str) -> wire.State | wire.Error:
        words = line.lower().split()
        if self._menu and words[:1] == ["start"]:
            self._check_character(self._menu, words)
            self._menu, line = None, "state"
        elif words == ["ready"]:
            line = "state"
        if self._menu:
            return self._menu.answer(line)
        if self.position < len(self._logged):
            return self._answer_from_log(line)
        reply = self._mod.answer(line)
        self.position += len(self.unlogged)
        return reply

    def _answer_from_log(self, line: str) -> wire.State | wire.Error:
        """A bot that now chooses otherwise still gets the states of the logged run."""
        assert self._mod.session
        expected = self._logged[self.position]
        if self._strayed and line.lower().split()[:1] not in (["state"], ["wait"]):
            self._mod.session.step(expected)
        else:
            reply = self._mod.answer(line)
            if not self.unlogged:
                return reply
        self.position += 1
        if self.unlogged and self.unlogged.pop() != expected:
            self._mod, self._strayed = self._replayed(), True
        return self._mod.state

    def _replayed(self) -> Mod:
        settings, mod = self._settings, Mod("stock", self._settings.rng, ruleset=self._ruleset)
        mod.prepare = partial(lead_to, self._origin) if self._origin else None
        mod.send(Start(settings.engine_character, settings.ascension, seed_number(self._seed)))
        assert mod.session
        for action in self._logged[: self.position]:
            mod.session.step(action)
        mod.on_action = self.unlogged.append
        return mod

    def _check_character(self, menu: Mod, words: list[str]) -> None:
        """The seed and ascension are the cohort's, but a bot's strategy is for one character."""
        menu.answer(" ".join(words[:2]))
        if menu.session and (wanted := menu.session.game.character) != self._settings.character:
            raise BadInput(f"the bot plays the {wanted}: add --character {wanted}")


class BotPlayer:
    def __init__(self, settings: Settings) -> None:
        assert settings.bot
        if settings.game != "embedded":
            raise BadInput("--bot plays the embedded game; on the real one, the mod starts the bot")
        self.settings = settings
        self.words = split_command(settings.bot)

    async def play(self, ctx: RunContext) -> None:
        assert isinstance(ctx.connection, LocalConnection)
        async with ctx.connection.harness(raw=True) as harness:
            await send_raw(harness, Look())
            logged = logged_actions(ctx.connection)
            try:
                # A bot keeps its own plans, such as its route, so it sees the run from the start.
                await self._run(BotGame(ctx.connection, logged, 0), harness, ctx)
            except RunFailed:
                if not logged or logged_actions(ctx.connection) != logged:
                    raise
                ctx.tell("the bot got no further from the start; it joins where the run stood")
                await self._run(BotGame(ctx.connection, logged, len(logged)), harness, ctx)

    async def _run(self, game: BotGame, harness: Harness, ctx: RunContext) -> None:
        async with running(self.words, ctx.output, piped=True) as process:
            bot = _Bot(process)
            try:
                await _relay(bot, game, harness, ctx)
            except _GONE:
                if not game.over:
                    raise RunFailed(f"the bot exited; its stderr is in {ctx.output}") from None
            except anyio.DelimiterNotFound:
                raise RunFailed(f"the bot wrote a line of over {MAX_LINE} bytes") from None
            except TimeoutError:
                raise RunFailed(f"the bot was silent for {SECONDS_PER_COMMAND} s") from None
            await _let_it_save(bot, game)


class _Bot:
    def __init__(self, process: Process) -> None:
        assert process.stdin and process.stdout
        self.process, self.stdin = process, process.stdin
        self._lines = BufferedByteReceiveStream(process.stdout)

    async def read(self) -> str:
        return (await self._lines.receive_until(b"\n", MAX_LINE)).decode("utf-8-sig", "replace")

    async def send(self, reply: wire.State | wire.Error) -> None:
        await self.stdin.send(wire.encode(reply) + b"\n")


async def _relay(bot: _Bot, game: BotGame, harness: Harness, ctx: RunContext) -> None:
    idle = 0
    while not game.over:
        if idle > MAX_IDLE_COMMANDS or game.position > MAX_ACTIONS:
            raise RunFailed("the bot goes round in circles")
        with anyio.fail_after(SECONDS_PER_COMMAND):
            line, before = await bot.read(), game.position
            reply = game.answer(line)
            idle = 0 if game.position > before else idle + 1
            while game.unlogged:
                if isinstance(refusal := await send_raw(harness, game.unlogged.pop(0)), wire.Error):
                    raise RunFailed(f"the logged game refused {line!r}: {refusal.error}")
            if isinstance(reply, wire.State) and (now := reply.game_state):
                ctx.line.update(now.floor, now.current_hp, now.max_hp)
            await bot.send(reply)


async def _let_it_save(bot: _Bot, game: BotGame) -> None:
    """Bots save what they have learned on the last screen, at the main menu, or as they exit."""
    with anyio.move_on_after(SECONDS_TO_SAVE) as patience:
        with suppress(*_GONE, anyio.DelimiterNotFound, TimeoutError):
            while True:
                with anyio.fail_after(SECONDS_OF_SILENCE):
                    line = await bot.read()
                if line.lower().split()[:1] == ["start"]:
                    patience.deadline = anyio.current_time() + SECONDS_TO_EXIT
                    break
                await bot.send(game.answer(line))
        await bot.stdin.aclose()
        await bot.process.wait()
