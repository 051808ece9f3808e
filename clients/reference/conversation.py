"""The conversation under way, its requests and the guards' counts, all from the transcript."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import msgspec
from pydantic_ai.messages import ModelMessage

from spire_mcp.clients.reference.llm import messages
from spire_mcp.clients.reference.llm.messages import CHARS_PER_TOKEN
from spire_mcp.clients.reference.llm.model import Request
from spire_mcp.records.transcript import (
    Attempt,
    BrokenCall,
    Contents,
    Failure,
    Guard,
    Message,
    Outcome,
    Prefix,
    Question,
    Record,
    Response,
)

TRIMMED = "[{} earlier turns were removed so that this conversation fits your context window.]"
# No token is shorter than a byte. These allow for what a provider adds around the text.
TOKENS_AROUND_REQUEST, TOKENS_AROUND_CALL = 2_000, 50
MOST_CHARS_PER_TOKEN = 6  # Tokenizers average about four on English prose, and fewer on a screen.


@dataclass
class Exchange:
    response: Response
    outcome: Outcome

    @cached_property
    def messages(self) -> list[ModelMessage]:
        return messages.exchange(self.response, self.outcome)

    @cached_property
    def text(self) -> str:
        """All that came back."""
        return "\n".join(
            [*(result.text for result in self.outcome.results), self.outcome.follow_up]
        )


class Conversation:
    def __init__(self) -> None:
        self.prefix = Prefix(instructions_chars=0, memory_chars=0, sha256="")
        self.questions: dict[str, Question] = {}
        self.under_way: Attempt | None = None  # logged, with no word yet of what came of it
        self.turns: list[Message | Exchange] = []
        self.opening: Message | None = None  # the first message of the floor under way
        self.seen = ("", 0)  # the phase and step that the model last heard of
        self.unanswered: Response | None = None  # logged, but its calls may not all have run
        self.last_exchange: Exchange | None = None  # even if a fresh message has followed it
        self.dropped = 0  # turns left out to fit the context window

        self.failed_calls = 0  # in a row
        self.idle_responses = 0  # in a row, that moved nothing on
        self.silent_responses = 0  # in a row, without a call
        self.responses = 0  # in this phase of this floor
        self.restarts = 0

    def add(self, record: Record) -> None:
        if isinstance(record, (Attempt, BrokenCall, Response)):
            self.under_way = record if isinstance(record, Attempt) else None
        match record:
            case Prefix():
                self.prefix = record
            case Question():
                self.questions[record.name] = record
            case Message():
                if record.fresh:
                    self.turns, self.dropped = [], 0
                moved_on = not self.opening or self.opening.conversation != record.conversation
                if moved_on or not self.turns:
                    self.opening = record
                if moved_on or self.seen[0] != record.phase:
                    self._reset_counts()
                self.turns.append(record)
                self.seen = (record.phase, record.step)
            case Response(question=""):
                self.unanswered, self.dropped, self.failed_calls = record, record.dropped_turns, 0
                self.responses += 1
                self.silent_responses = 0 if record.calls else self.silent_responses + 1
            case Response():
                self.failed_calls = 0
            case Outcome() if self.unanswered:
                self.last_exchange = Exchange(self.unanswered, record)
                self.turns.append(self.last_exchange)
                self.idle_responses = 0 if record.advanced else self.idle_responses + 1
                if self.seen[0] != record.phase:
                    self._reset_counts()
                self.unanswered, self.seen = None, (record.phase, record.step)
            case Failure(outage=False):
                self.failed_calls += 1
            case Guard():
                self.turns, self.dropped, self.failed_calls = [], 0, 0
                self._reset_counts()
                self.restarts = 0 if record.gave_up else self.restarts + 1

    def request(self, contents: Contents) -> Request:
        """The one place where requests are made, both to be sent and to be read back later."""
        if contents.question:
            question = self.questions[contents.question]
            system, tools, kept = [question.system] if question.system else [], [], []
            first, sent = question.text, []
        else:
            system = [*self.prefix.system, *contents.extra_system]
            tools = [tool for tool in self.prefix.tools if tool.name not in contents.hidden_tools]
            kept = self._kept(contents.dropped_turns)
            first = self._in_place_of_dropped(kept) if contents.dropped_turns else ""
            sent = [message for turn in kept for message in _messages_of(turn)]
        fixed = "".join([*system, msgspec.json.encode(tools).decode(), first])
        return Request(
            system,
            [messages.user_message(first), *sent] if first or not sent else sent,
            tools,
            chars=len(fixed) + sum(len(turn.text) for turn in kept),
            most_tokens=_most_tokens(fixed, kept),
            least_tokens=_least_tokens(fixed, kept, contents.dropped_turns),
            contents=contents,
        )

    def tokens(self) -> int:
        """The size of the next request, from the provider's count for the last one; 0 if none."""
        added = 0
        for turn in reversed(self.turns):
            added += len(turn.text) // CHARS_PER_TOKEN
            if isinstance(turn, Exchange):
                return turn.response.usage.input + turn.response.usage.output + added
        return 0

    def trim(self) -> bool:
        """Drop the older half of the turns, so the cache is seldom lost. False if none can go."""
        spare = len(self._kept(self.dropped)) - (1 if self.dropped else 2)
        if spare > 0:
            self.dropped += (spare + 1) // 2
        return spare > 0

    def _kept(self, dropped: int) -> list[Message | Exchange]:
        return self.turns[dropped + 1 :] if dropped else self.turns

    def _in_place_of_dropped(self, kept: list[Message | Exchange]) -> str:
        first = [self.opening.text] if self.opening and self.opening not in kept else []
        return "\n\n".join([*first, TRIMMED.format(len(self.turns) - len(kept) - len(first))])

    def _reset_counts(self) -> None:
        self.responses = self.idle_responses = self.silent_responses = 0


def requests_in(records: Iterable[Record]) -> Iterator[tuple[Attempt, Request]]:
    """Each request of a transcript as it was sent, retries included.

    A transcript of release 0.1.0 gives none, since it holds no system prompt.
    """
    conversation = Conversation()
    for record in records:
        conversation.add(record)
        if isinstance(record, Attempt):
            yield record, conversation.request(record.contents)


def _messages_of(turn: Message | Exchange) -> list[ModelMessage]:
    return turn.messages if isinstance(turn, Exchange) else [messages.user_message(turn.text)]


def _most_tokens(fixed: str, turns: list[Message | Exchange]) -> int:
    """The provider's count up to its last response, and a token for each byte since."""
    since = TOKENS_AROUND_REQUEST
    for turn in reversed(turns):
        since += len(turn.text.encode())
        if isinstance(turn, Exchange):
            usage, calls = turn.response.usage, turn.response.calls
            written_again = len(msgspec.json.encode(calls)) * turn.response.recovered
            since += written_again + TOKENS_AROUND_CALL * len(calls)
            return usage.input + usage.output + since
    return len(fixed.encode()) + since


def _least_tokens(fixed: str, turns: list[Message | Exchange], dropped: int) -> int:
    """Reasoning does not count, since some chat templates leave it out."""
    least, thinking = len(fixed) // MOST_CHARS_PER_TOKEN, 0
    for turn in turns:
        if isinstance(turn, Exchange):
            if turn.response.dropped_turns == dropped:  # Its request was the start of this one.
                least = max(least, turn.response.usage.input - thinking)
            thinking += turn.response.usage.thinking
        least += len(turn.text) // MOST_CHARS_PER_TOKEN
    return least
