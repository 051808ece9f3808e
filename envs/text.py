"""`TextEnv`: what the reference client tells a model, one response at a time."""

import tempfile
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spire_mcp.envs.episodes import Episode, env_settings, episode_for
from spire_mcp.records.cohorts import schedule
from spire_mcp.records.cohorts.cohort import Cohort
from spire_mcp.records.entries import RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.records.origin import Origin
from spire_mcp.records.suite import ANY_SEED
from spire_mcp.records.summary import Summary
from spire_mcp.records.transcript import Message, Outcome, Record, Response
from spire_mcp.runner.games import game_for
from spire_mcp.server.harness import Harness

if TYPE_CHECKING:
    from spire_mcp.envs.direct import DirectGame, SteppedLoop

Json = dict[str, Any]
_DEFAULTS = {"name": "env", "protocol": True, "memory": "none"}


class TextEnv:
    """Takes the options of `spire-mcp serve` as keywords. It writes logs only if given `out`."""

    def __init__(self, context: str = "floor", **options: Any) -> None:
        if context not in ("floor", "continuous", "lean"):
            raise BadInput(f"context: write floor, continuous or lean, not {context!r:.40}")
        logs = options.get("out") is not None
        settings = env_settings(_DEFAULTS, options)
        if not logs:  # Only now, so that all processes find a remix's pars in the usual folder.
            settings = settings.model_copy(update={"out": Path(_scratch().name)})
        if settings.memory not in ("consolidate", "keep-notes", "none"):
            raise BadInput("memory: an environment takes consolidate, keep-notes or none")
        # The harness words some things for the reference client alone, and this stands in for it.
        as_client = {"model": "env", "effort": "unset", "context": context}
        if settings.suite:
            as_client["suite"] = settings.suite + ANY_SEED
        self._cohort, self._context = _EnvCohort(settings.model_copy(update=as_client)), context
        self._cohort.keeps_logs = logs
        self._playing = False
        self._begun: SteppedLoop | None = None
        self._game: DirectGame
        self.total_reward = 0.0  # of the episode, if it were to be stopped now

    def reset(self, seed: int | str | None = None) -> tuple[str, Json]:
        """Begin a run, on a new seed if none is given. Returns its first message, and `info`."""
        return self.begin(episode_for(self._cohort.settings, seed))

    def begin(self, episode: Episode) -> tuple[str, Json]:
        # These load the providers' library, which Gymnasium's users need not wait for.
        from spire_mcp.clients.reference.context import CONVERSATIONS
        from spire_mcp.envs.direct import DirectGame, SteppedLoop

        self.close()
        cohort = self._cohort
        cohort.episode = episode
        cohort.create()
        claim = schedule.unplayed(cohort) if cohort.keeps_logs else (RunKey(), None)
        harness = Harness(cohort, game_for(cohort.settings), claim[0], held=claim[1])
        self._game = DirectGame(harness, "once" if self._context == "lean" else "never")
        context = CONVERSATIONS[self._context]()
        self._begun = SteppedLoop(self._game, context, cohort.transcript_path(claim[0]))
        self._playing = True
        self._score = 0.0
        text, _, _, _, info = self._go_on(None)
        return text, info

    def step(self, calls: Any, text: str | None = "") -> tuple[str, float, bool, bool, Json]:
        """Take one response of the model: its tool calls and any words, or its words alone.

        Returns what the model is told next, the reward, whether the game is over, whether a guard
        ended it, and `info`.
        """
        if not self._playing:
            raise RuntimeError("no run is under way: call reset first")
        return self._go_on(self._loop.as_response(calls, text))

    @property
    def messages(self) -> list[Json]:
        """The next request in OpenAI's form: the system prompt and this floor's conversation."""
        from spire_mcp.clients.reference.chat import chat_messages

        return chat_messages(self._loop.request())

    @property
    def tools(self) -> list[Json]:
        from spire_mcp.clients.reference.chat import chat_tools

        return chat_tools(self._loop.request())

    @property
    def records(self) -> list[Record]:
        """The run's transcript so far."""
        return self._loop.records

    def legal_calls(self) -> list[Json]:
        """Calls that would be accepted now. A model is not shown them."""
        legal = self._game.harness.game.legal_calls(self._game.served) if self._playing else ()
        return [{"tool": call.tool, "arguments": call.arguments} for call in legal]

    def close(self) -> None:
        if self._playing:
            self._playing = False
            self._loop.close()

    def __enter__(self) -> "TextEnv":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _loop(self) -> "SteppedLoop":
        if self._begun is None:
            raise RuntimeError("no run has begun: call reset first")
        return self._begun

    def _go_on(self, response: Response | None) -> tuple[str, float, bool, bool, Json]:
        loop = self._loop
        known = len(loop.records)
        over, truncated = loop.go_on(response)
        told, results, errors, fresh = [], [], 0, False
        for record in loop.records[known:]:
            if isinstance(record, Outcome):
                results = [result.text for result in record.results]
                errors = sum(result.is_error for result in record.results)
                told += [*results, record.follow_up]
            elif isinstance(record, Message):
                fresh |= loop.conversation.turns[:1] == [record]
                told = [record.text] if fresh else [*told, record.text]
        now, episode = self._game.progress, self._cohort.episode
        info: Json = {"floor": now.floor, "act": now.act, "hp": now.hp, "phase": now.phase}
        info |= {"results": results, "errors": errors, "new_conversation": fresh}
        result = None
        if over or truncated:
            served = self._game.served
            last = served.log.records[-1]
            summary = last if isinstance(last, Summary) else served.summary()
            result = summary.score if over else None
            info |= {"acts": summary.acts, "won": summary.outcome == "won", "seed": episode.seed}
            self.close()
        info |= episode.points(result)
        before, self._score = self._score, episode.score(now.floor, result, truncated)
        self.total_reward = episode.score(now.floor, result, stopped=True)
        return "\n\n".join(filter(None, told)), self._score - before, over, truncated, info


class _EnvCohort(Cohort):
    """Each run is on the seed that `reset` was given."""

    episode: Episode

    def seed_of(self, key: RunKey) -> str:
        return self.episode.seed

    def origin_of(self, key: RunKey) -> Origin | None:
        return self.episode.origin


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    """Holds the reskin of environments that keep no logs, until the process ends."""
    return tempfile.TemporaryDirectory(prefix="spire-mcp-", ignore_cleanup_errors=True)
