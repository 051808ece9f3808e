"""The reference client's loop: tell, ask, log, act. It knows the protocol but not the game."""

import hashlib
from functools import partial

import anyio
import msgspec
from msgspec.structs import replace

from spire_mcp.clients.budget import Stop
from spire_mcp.clients.game import GameClient, RunFailed
from spire_mcp.clients.policies import Router
from spire_mcp.clients.reference import batch
from spire_mcp.clients.reference.context import Context
from spire_mcp.clients.reference.conversation import Conversation
from spire_mcp.clients.reference.llm.calls import ModelCall
from spire_mcp.clients.reference.llm.failures import CallFailed, Outage, Overlong
from spire_mcp.clients.reference.llm.model import LanguageModel, Request
from spire_mcp.clients.reference.memory import MEMORY_TOOLS, Memory
from spire_mcp.clients.run_context import RunContext
from spire_mcp.records.bank import edits_between
from spire_mcp.records.payloads import Action, Bank, RequestMeta
from spire_mcp.records.settings import Settings
from spire_mcp.records.transcript import (
    Contents,
    Failure,
    Guard,
    Message,
    Prefix,
    Question,
    Record,
    Response,
    Seal,
    ToolSpec,
)

GUARD_AFTER = 10  # failed model calls in a row, or responses in a row that move nothing on
MAX_RESPONSES_PER_FLOOR = 500  # for circles of accepted actions, which the paper's guards miss
MAX_RESTARTS = 3
OUTAGE_CALLS = 40  # calls in a row, each with its retries, for which an outage is waited out
PROBE = "Reply with the word OK."
# The most responses that a phase may take, and the call that then ends it.
CAPS = {"reflect": (20, "finish_reflection"), "consolidate": (200, "finish_consolidation")}
_BY_METHOD = RequestMeta(source="memory")


class AgentLoop:
    def __init__(
        self,
        settings: Settings,
        ctx: RunContext,
        game: GameClient,
        models: tuple[LanguageModel, LanguageModel],
        context: Context,
        memory: Memory,
    ) -> None:
        self.settings, self.ctx, self.game = settings, ctx, game
        self.model, self._fast_model = models
        self.context, self.memory = context, memory
        self.records: list[Record] = []
        self.conversation, self._seal = Conversation(), Seal()
        for record in ctx.earlier_records():
            self._add(record)
        self._calling = anyio.Lock()  # A transcript holds one call at a time.
        self._bank: dict[str, str] | None = None

    @property
    def episode(self) -> int:
        """The run's place in its trial, from 1."""
        return self.game.episode

    @property
    def phase(self) -> str:
        return "done" if self.game.done else self.game.progress.phase

    @property
    def system(self) -> list[str]:
        """The instructions, and then the memory if there is any."""
        return self.conversation.prefix.system

    async def play(self, router: Router) -> None:
        if self.conversation.under_way:  # The budget has counted it since the command began.
            self._log(self.conversation.under_way.lost())
        await self.prepare()
        if self.conversation.unanswered:
            await self._act(self.conversation.unanswered)
        while self.phase != "done":
            if self.phase == "consolidate":
                await self.memory.store(self)
                await self._end_phase()
            elif not await router.act(self.game):
                await self.turn()
        await self.ctx.sync(game_log=True)
        self.ctx.show(self.game.progress)

    async def prepare(self) -> None:
        """Fix the prefix that every request of the run starts with."""
        hidden = () if self.memory.offers_tools else MEMORY_TOOLS
        tools = [
            ToolSpec(tool.name, tool.description or "", tool.input_schema)
            for tool in await self.game.tools()
            if tool.name not in hidden and self.context.offers(tool)
        ]
        instructions, memory = await self.context.instructions(self), await self.memory.recall(self)
        system = [part for part in (instructions, memory) if part]
        prefix = Prefix(
            instructions_chars=len(instructions),
            memory_chars=len(memory),
            sha256=hashlib.sha256(msgspec.json.encode([system, tools])).hexdigest(),
            system=system,
            tools=tools,
        )
        if prefix != self.conversation.prefix:
            self._log(prefix)

    async def turn(self) -> None:
        """One model call and its batch of tool calls, unless a cap or a guard comes first."""
        said = self.conversation
        if message := await self.context.message(self):
            self._log(message)
        await self._remind()
        capped = self.phase in CAPS
        if capped and (said.responses >= CAPS[self.phase][0] or said.silent_responses > 1):
            await self._end_phase()
        elif not capped and said.idle_responses >= GUARD_AFTER:
            refusal = said.last_exchange and said.last_exchange.response.refusal
            why = f"; the provider refused the last ({refusal})" if refusal else ""
            self._guard(f"{GUARD_AFTER} responses in a row held no executable game action{why}")
        elif said.responses >= MAX_RESPONSES_PER_FLOOR:
            self._guard(f"one floor took {MAX_RESPONSES_PER_FLOOR} responses")
        elif response := await self._next_response():
            await self._act(response)

    def request(self) -> Request:
        said = self.conversation
        return said.request(replace(self.context.contents(self), dropped_turns=said.dropped))

    async def opening(self) -> str:
        """The screen as it stands, for the start of a conversation."""
        return "\n\n".join(await self.game.prompt("opening"))

    def message(self, text: str, fresh: bool = False) -> Message:
        now = self.game.progress
        return Message(
            text=text, conversation=now.conversation, phase=now.phase, step=now.step, fresh=fresh
        )

    async def ask(self, name: str, question: str, system: str = "") -> str:
        """The model's answer, outside the conversation. Each `name` is paid for once in a run."""
        for record in self.records:
            if isinstance(record, Response) and record.question == name:
                return record.text
        request = self._question(name, question, system)
        while True:
            try:
                return (await self._respond(request)).text
            except CallFailed as error:
                self._note_failure(error, shortest=True)

    async def bank(self) -> dict[str, str]:
        """As the run found it, so that a `store` that starts again comes to the same end."""
        if self._bank is None:
            self._bank = (await self._banks()).start
        return dict(self._bank)

    async def rewrite(self, bank: dict[str, str]) -> None:
        """Save and delete until the bank is this."""
        now = (await self._banks()).now
        for key, text in edits_between(now, bank).items():
            await (self.delete(key) if text is None else self.save(key, text))

    async def save(self, key: str, memory: str) -> None:
        text = await self.game.call("save_memory", {"key": key, "memory": memory}, _BY_METHOD)
        if self.game.progress.status != "ok":
            self.ctx.tell(f"the memory {key!r:.80} was not saved: {text}")

    async def delete(self, key: str) -> None:
        if key in (await self._banks()).now:
            await self.game.call("delete_memory", {"key": key}, _BY_METHOD)

    async def _banks(self) -> Bank:
        return await self.game.read("game://bank", Bank)

    async def _remind(self) -> None:
        if self.phase == "play" and (text := await self.memory.remind(self)):
            earlier = [
                t.text for t in self.conversation.turns if isinstance(t, Message) and t.reminder
            ]
            if earlier[-1:] != [text]:
                self._log(replace(self.message(text), reminder=True))

    async def _next_response(self) -> Response | None:
        said, limits = self.conversation, self.model.limits
        if limits.window and said.tokens() > limits.window - limits.max_tokens:
            said.trim()
        while True:
            try:
                return await self._respond(self.request(), self.context.is_routine(self))
            except CallFailed as error:
                if not (isinstance(error, Overlong) and said.trim()):
                    self._note_failure(error, shortest=len(said.turns) == 1)
                    return None

    def _question(self, name: str, text: str, system: str = "") -> Request:
        question = Question(name=name, text=text, system=system)
        if self.conversation.questions.get(name) != question:
            self._log(question)
        return self.conversation.request(Contents(question=name))

    async def _respond(self, request: Request, routine: bool = False) -> Response:
        """An outage is waited out with the same request, so that it changes nothing in the play."""
        model = self._fast_model if routine else self.model
        for _ in range(OUTAGE_CALLS):
            try:
                return await self._call(model, request)
            except Outage as outage:
                self._log(Failure(floor=self.game.progress.floor, reason=str(outage), outage=True))
                self.ctx.tell(f"a model call failed: {outage}")
        # Some servers answer one bad conversation with a server error, and a trivial one as usual.
        try:
            await self._call(model, self._question("probe", PROBE))
        except CallFailed as error:
            raise Stop(
                f"{model.settings.model} has failed {OUTAGE_CALLS} calls in a row, the last with: "
                f"{error}. When it is back, run the same command"
            ) from None
        return await self._call(model, request)

    async def _call(self, model: LanguageModel, request: Request) -> Response:
        floor, fast = self.game.progress.floor, model is not self.model
        keep = partial(self._keep, contents=request.contents)
        async with self._calling:
            return await ModelCall(
                model, request, self.ctx, self._log, keep, floor, fast
            ).response()

    async def _keep(self, response: Response, contents: Contents) -> Response:
        """Log a response, with any calls that it wrote as text."""
        if not contents.question:
            tools = self.conversation.prefix.tools
            response = await batch.with_written_calls(response, self.game, tools)
        response = replace(
            response,
            phase=self.phase,
            question=contents.question,
            dropped_turns=contents.dropped_turns,
        )
        self._log(response := replace(response, batch=self._seal.batch_for(response)))
        return response

    async def _act(self, response: Response) -> None:
        if response.refusal:
            self.ctx.tell(f"the provider refused to answer ({response.refusal})")
        outcome = await batch.execute(response, self.game, self.context.wants_messages)
        # After a power cut, an outcome whose moves were lost would waste its response.
        await self.ctx.sync(game_log=True)
        if not response.calls:
            once = self.conversation.silent_responses % 2  # One retry; then the screen again.
            text = await batch.retry(response, self.game) if once else await self.opening()
            outcome = replace(outcome, follow_up=text)
        self._log(outcome)
        self.ctx.show(self.game.progress)

    async def _end_phase(self) -> None:
        if self.phase in CAPS:
            await self.game.take(Action(CAPS[self.phase][1], {}), "cap")

    def _note_failure(self, error: CallFailed, shortest: bool) -> None:
        if shortest and isinstance(error, Overlong):
            raise Stop(f"even the shortest request is too long for the model: {error}")
        self._log(Failure(floor=self.game.progress.floor, reason=str(error)))
        self.ctx.tell(f"a model call failed: {error}")
        if isinstance(error, Outage):
            self._guard(f"the provider answers, but keeps failing on this request: {error}")
        elif self.conversation.failed_calls >= GUARD_AFTER:
            self._guard(f"{GUARD_AFTER} model calls in a row failed, the last with: {error}")

    def _guard(self, reason: str) -> None:
        """Go on from the same step in a new conversation, or give up."""
        gave_up = self.conversation.restarts >= MAX_RESTARTS
        self._log(Guard(floor=self.game.progress.floor, reason=reason, gave_up=gave_up))
        if gave_up:
            raise RunFailed(f"{reason}, after {MAX_RESTARTS} new conversations")
        self.ctx.tell(f"starting a new conversation: {reason}")

    def _log(self, record: Record) -> None:
        self.ctx.log(record)
        self._add(record)

    def _add(self, record: Record) -> None:
        self._seal.add(record)
        self.records.append(record)
        self.conversation.add(record)
