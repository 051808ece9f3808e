"""`--bot`: a program written for CommunicationMod, which starts it and speaks on its stdio.

The bot plays an engine of its own, in the stock dialect. Each action that it takes there is
repeated to the harness, which logs the run like any other.
"""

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
from spire_mcp.games.spire.game_session import command_of
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import read_log
from spire_mcp.records.settings import Settings
from spire_mcp.runner.connections import LocalConnection
from spire_mcp.server.harness import Harness

SECONDS_PER_COMMAND = 300
MAX_IDLE_COMMANDS = 1000  # in a row, that take no action
MAX_ACTIONS = 50_000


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
            await harness.send_raw(Look())
            game = self._game_so_far(ctx.connection, ctx.seed)
            async with running(self.words, ctx.output, piped=True) as bot:
                try:
                    await self._relay(bot, game, harness, ctx)
                except (anyio.IncompleteRead, anyio.BrokenResourceError):
                    raise RunFailed(f"the bot exited; its stderr is in {ctx.output}") from None
                except anyio.DelimiterNotFound:
                    raise RunFailed(f"the bot wrote a line of over {MAX_LINE} bytes") from None
                except TimeoutError:
                    raise RunFailed(f"the bot was silent for {SECONDS_PER_COMMAND} s") from None

    def _game_so_far(self, connection: LocalConnection, seed: str) -> Mod:
        game = Mod("stock", self.settings.rng)
        game.send(Start(self.settings.character, self.settings.ascension, seed_number(seed)))
        for entry in read_log(connection.cohort.log_path(connection.key)).entries:
            for command in map(command_of, entry.steps):
                if isinstance(command, Action):
                    game.send(command)
        return game

    async def _relay(self, bot: Process, game: Mod, harness: Harness, ctx: RunContext) -> None:
        assert bot.stdin and bot.stdout
        lines = BufferedByteReceiveStream(bot.stdout)
        taken: list[Action] = []
        game.on_action = taken.append
        menu: Mod | None = Mod("stock")  # until the bot has sent its `start`
        idle = actions = 0
        while not _is_over(game):
            if idle > MAX_IDLE_COMMANDS or actions > MAX_ACTIONS:
                raise RunFailed("the bot goes round in circles")
            with anyio.fail_after(SECONDS_PER_COMMAND):
                line = (await lines.receive_until(b"\n", MAX_LINE)).decode("utf-8-sig", "replace")
                words = line.lower().split()
                if menu and words[:1] == ["start"]:
                    self._check_character(menu, words)
                    menu, line = None, "state"
                reply = (menu or game).answer("state" if words == ["ready"] else line)
                idle = 0 if taken else idle + 1
                while taken:
                    actions += 1
                    if isinstance(refusal := await harness.send_raw(taken.pop(0)), wire.Error):
                        raise RunFailed(f"the logged game refused {line!r}: {refusal.error}")
                if isinstance(reply, wire.State) and (now := reply.game_state):
                    ctx.line.update(now.floor, now.current_hp, now.max_hp)
                await bot.stdin.send(wire.encode(reply) + b"\n")

    def _check_character(self, menu: Mod, words: list[str]) -> None:
        """The seed and ascension are the cohort's, but a bot's strategy is for one character."""
        menu.answer(" ".join(words[:2]))
        if menu.session and (wanted := menu.session.game.character) != self.settings.character:
            raise BadInput(f"the bot plays the {wanted}: add --character {wanted}")


def _is_over(game: Mod) -> bool:
    return game.session is None or game.session.game.over
