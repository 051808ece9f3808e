"""The conversation under way and the counts that the guards watch, all from the transcript."""

from dataclasses import dataclass
from functools import cached_property

from pydantic_ai.messages import ModelMessage

from spire_mcp.clients.reference.llm import messages
from spire_mcp.clients.reference.llm.messages import CHARS_PER_TOKEN
from spire_mcp.records.transcript import Failure, Guard, Message, Outcome, Record, Response

TRIMMED = "[{} earlier turns were removed so that this conversation fits your context window.]"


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
        match record:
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
            case Failure():
                self.failed_calls += 1
            case Guard():
                self.turns, self.dropped, self.failed_calls = [], 0, 0
                self._reset_counts()
                self.restarts = 0 if record.gave_up else self.restarts + 1

    def messages(self) -> list[ModelMessage]:
        kept = self._kept()
        sent: list[ModelMessage] = []
        if self.dropped:
            first = [self.opening.text] if self.opening and self.opening not in kept else []
            note = TRIMMED.format(len(self.turns) - len(kept) - len(first))
            sent.append(messages.user_message("\n\n".join([*first, note])))
        for turn in kept:
            sent += (
                turn.messages if isinstance(turn, Exchange) else [messages.user_message(turn.text)]
            )
        return sent

    def chars(self) -> int:
        return sum(len(turn.text) for turn in self._kept())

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
        spare = len(self._kept()) - (1 if self.dropped else 2)
        if spare > 0:
            self.dropped += (spare + 1) // 2
        return spare > 0

    def _kept(self) -> list[Message | Exchange]:
        return self.turns[self.dropped + 1 :] if self.dropped else self.turns

    def _reset_counts(self) -> None:
        self.responses = self.idle_responses = self.silent_responses = 0
