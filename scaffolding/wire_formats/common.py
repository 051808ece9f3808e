"""A request and its scripted answer, in a form that is the same for every provider."""

import base64
import hashlib
import json
import re
from dataclasses import dataclass, field


@dataclass
class Reply:
    calls: list = field(default_factory=list)  # (tool, arguments) pairs
    text: str = ""
    reasoning: str = ""
    cut_off: bool = False
    input_tokens: int = 1000  # with the cached and the written
    cached_tokens: int = 600
    cache_write_tokens: int = 100  # Only Anthropic's format reports these.
    output_tokens: int = 50  # with the thinking
    thinking_tokens: int = 20
    items: list = field(default_factory=list)  # further output items, in the Responses format
    ending: str = ""  # the provider's own reason for the end, in place of the usual one
    breaks: str = ""  # "cut": the connection drops; "closed": the stream ends early; "garbled"
    fields: dict = field(default_factory=dict)  # further top-level fields, in a chat completion


@dataclass
class Failure:
    status: int
    message: str = "scripted failure"
    kind: str = ""  # "overlong" or "quota", to word it as the provider does
    retry_after: str | None = "0"
    body: dict | None = None  # in place of the format's own


@dataclass
class Part:
    """One piece of a conversation: user, assistant, reasoning, call or result."""

    kind: str
    text: str = ""
    id: str = ""
    signature: str | None = None


@dataclass
class Request:
    format: str
    path: str
    headers: dict
    body: dict
    number: int = 0
    model: str = ""
    streamed: bool = False
    system: list = field(default_factory=list)  # of texts
    tools: list = field(default_factory=list)  # of names
    parts: list = field(default_factory=list)
    answer: Reply | Failure | None = None

    def texts(self, *kinds):
        return [part.text for part in self.parts if part.kind in kinds]

    def add(self, *part):
        self.parts.append(Part(*part))

    def check(self):
        assert self.parts[0].kind == "user", "a conversation must start with the user"
        assert all(re.fullmatch(r"[\w-]{1,64}", tool) for tool in self.tools), "a bad tool name"
        assert len(self.tools) <= 128, "too many tools"
        waiting = []
        for part in self.parts:
            if part.kind == "call":
                waiting.append(part.id)
            elif part.kind == "result":
                assert part.id in waiting, f"a result for no call: {part.id}"
                waiting.remove(part.id)
            elif part.kind == "user":
                assert not waiting, f"calls without results: {waiting}"
            elif part.kind == "reasoning" and self.format != "chat":
                assert part.signature == sign(part.text), "reasoning came back changed"
        assert not waiting, f"calls without results: {waiting}"

    def call_id(self, index):
        return f"call_{self.number}_{index}"

    @property
    def version(self):
        """Providers answer under a dated name."""
        return f"{self.model}-20260101"


def sign(reasoning):
    return base64.b64encode(hashlib.md5(reasoning.encode()).hexdigest().encode()).decode()


def blocks_of(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def text_of(content):
    return "".join(block.get("text", "") for block in blocks_of(content))


def as_json(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def sse_event(data, named=True):
    return (f"event: {data['type']}\n" if named else "") + f"data: {json.dumps(data)}\n\n"
