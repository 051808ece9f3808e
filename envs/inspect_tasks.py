"""Inspect's tasks: `inspect eval spire_mcp/spirebench` and `inspect eval spire_mcp/fights`."""

from collections.abc import Callable, Sequence
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    get_model,
)
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolInfo

from spire_mcp.envs.episodes import env_settings
from spire_mcp.envs.text import TextEnv
from spire_mcp.records.options.minting import standard_seeds
from spire_mcp.scoring.load.runs import ACTS, LAST_FLOOR
from spire_mcp.scoring.metrics.statistics import Interval, mean, mean_interval
from spire_mcp.scoring.metrics.suite import points_interval

_STANDING = "spire_mcp:standing"


@task
def spirebench(seeds: int = 10, **options: Any) -> Task:
    """Whole runs on the standard seeds. `options` are those of `TextEnv`."""
    samples = [
        Sample("Play the game.", id=number, metadata={"seed": seed})
        for number, seed in enumerate(standard_seeds(seeds), 1)
    ]
    return Task(samples, solver=play(options), scorer=progress())


@task
def fights(suite: str = "fights", **options: Any) -> Task:
    """The fights of a suite, scored from 0 for random play to 100 for the expert."""
    settings = env_settings({}, options := options | {"suite": suite})
    samples = [
        Sample("Win the fight.", id=number, metadata={"seed": seed})
        for number, seed in enumerate(settings.seeds, 1)
    ]
    return Task(samples, solver=play(options), scorer=suite_points())


@solver
def play(options: dict[str, Any]) -> Solver:
    """Each sample has a game of its own, and as in the paper a new conversation for each floor."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        with TextEnv(**options) as env:
            _, info = env.reset(state.metadata["seed"])
            tools = [ToolInfo(**tool["function"]) for tool in env.tools]
            over, state.messages = False, []
            while not over:
                state.store.set(_STANDING, info)  # A limit may end the sample at any call.
                if info["new_conversation"]:
                    state.messages = []
                state.messages += map(_message, env.messages[len(state.messages) :])
                state.output = await get_model().generate(state.messages, tools)
                said = state.output.message
                state.messages.append(said)
                calls = [
                    {"id": call.id, "tool": call.function, "arguments": call.arguments}
                    for call in said.tool_calls or ()
                ]
                _, _, ended, stopped, info = env.step(calls, said.text)
                over = ended or stopped
            state.store.set(_STANDING, info)
        return state

    return solve


def _message(message: dict[str, Any]) -> ChatMessage:
    if message["role"] == "tool":
        return ChatMessageTool(content=message["content"], tool_call_id=message["tool_call_id"])
    kind = ChatMessageSystem if message["role"] == "system" else ChatMessageUser
    return kind(content=message["content"])


def _summary(
    scores: Sequence[SampleScore], interval: Callable[[list[float]], Interval | None]
) -> dict[str, float]:
    """Inspect has averaged each seed's epochs, so each score is of one seed."""
    values = [each.score.as_float() for each in scores]
    ends = interval(values)
    return {"mean": mean(values) or 0} | ({"low_95": ends[0], "high_95": ends[1]} if ends else {})


@metric
def runs(most: float) -> Metric:
    def measure(scores: list[SampleScore]) -> dict[str, float]:
        return _summary(scores, lambda values: mean_interval(values, [""] * len(values), most))

    return measure


@metric
def suite_mean() -> Metric:
    def measure(scores: list[SampleScore]) -> dict[str, float]:
        return _summary(scores, points_interval)

    return measure


@scorer(metrics={"acts": [runs(ACTS)], "floor": [runs(LAST_FLOOR)]})
def progress() -> Scorer:
    """A run that a guard or a limit cut short counts where it stood."""

    async def score(state: TaskState, target: Target) -> Score:
        info = state.store.get(_STANDING)
        acts = info.get("acts", max(info["act"] - 1, 0))
        return Score(value={"acts": acts, "floor": info["floor"]}, metadata=info)

    return score


@scorer(metrics=[suite_mean()])
def suite_points() -> Scorer:
    """A fight that a guard or a limit cut short counts as lost."""

    async def score(state: TaskState, target: Target) -> Score:
        info = state.store.get(_STANDING)
        return Score(value=info["points"], metadata=info)

    return score
