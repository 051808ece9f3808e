"""One episode: the harness's run, with the game's last screen, and the tool that moves it on."""

from spire_mcp.games.learn2play.checkout import QUIT, DriverProcess, GameFailed, Screen
from spire_mcp.records.effects import RunEnded
from spire_mcp.records.entries import Entry, Step
from spire_mcp.records.log import Log
from spire_mcp.server.prompts import Prompts, lines
from spire_mcp.server.protocol import Stage
from spire_mcp.server.run import Move, RunSpec, ServedRun
from spire_mcp.server.tools.refusal import Refusal
from spire_mcp.server.tools.tool import Param, Result, as_tool

MAX_COMMANDS = 1_000  # A command that the game does not know may cost no turn.
COMMAND_CHARS = 5_000

prompt = Prompts(__file__)


class Episode(ServedRun[Screen]):
    def __init__(self, spec: RunSpec, log: Log, process: DriverProcess, screen: Screen) -> None:
        super().__init__(spec, log)
        self.process = process
        self.screen = screen

    @property
    def now(self) -> Screen:
        return self.screen

    @property
    def stage(self) -> Stage:
        return Stage(over=self.screen.done)


def commands_in(entries: list[Entry]) -> list[str]:
    return [step.command for entry in entries for step in entry.steps]


@as_tool(
    "action",
    "Send the game one command, written as it lists them.",
    Param("action", "text", sample="a command"),
)
async def act(run: Episode, action: str) -> Result:
    if len(action) > COMMAND_CHARS:
        raise Refusal("A command has at most {n:,} characters.", n=COMMAND_CHARS)
    before, earlier = run.screen, commands_in(run.entries)
    command = before.command_for(action.strip())
    capped = len(earlier) + 1 >= MAX_COMMANDS
    sent = [command, QUIT] if capped else [command]
    try:
        run.screen = screen = await run.process.after(earlier + sent)
    except GameFailed as error:
        await run.process.after(earlier)  # If this fails too, the command is not to blame.
        raise Refusal("The game could not take that command: {why}", why=error.why) from None
    steps = [Step(each) for each in sent]
    if screen.done:
        won = screen.score >= float(run.header.about["reference_score"])
        steps[-1] = Step(sent[-1], [RunEnded(won, screen.score)])
    run.moves += [Move(step, before) for step in steps]
    notice = prompt("capped").format(most=MAX_COMMANDS) if capped else ""
    # The games give no sign of having refused a command.
    idle = screen == before and command not in before.moves
    return Result(lines(notice, screen.observation.strip()), idle=idle)
