"""Requests and whole conversations in OpenAI's chat form, for environments and for export."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pydantic_ai.messages import ModelMessage, ModelResponse, ToolReturnPart, UserPromptPart

from spire_mcp.clients.reference.conversation import Conversation
from spire_mcp.clients.reference.llm import messages
from spire_mcp.clients.reference.llm.model import Request
from spire_mcp.records.transcript import Attempt, Contents, Record, Response

Json = dict[str, Any]


class Chat(NamedTuple):
    messages: list[Json]  # the last request, and the response to it
    tools: list[Json]
    floors: set[int]  # on which its responses were made


def chat_messages(request: Request) -> list[Json]:
    system = {"role": "system", "content": "\n\n".join(request.system)}
    return [system, *(each for message in request.messages for each in _converted(message))]


def chat_tools(request: Request) -> list[Json]:
    functions = (
        {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
        for tool in request.tools
    )
    return [{"type": "function", "function": function} for function in functions]


def chats_in(records: Iterable[Record]) -> Iterator[Chat]:
    """A conversation goes on for as long as each request begins with the one before it."""
    conversation, contents = Conversation(), Contents()
    chat: Chat | None = None
    for record in records:
        if isinstance(record, Attempt):
            contents = record.contents
        elif isinstance(record, Response) and not record.question and conversation.prefix.system:
            request = conversation.request(contents)
            sent, tools, floors = chat_messages(request), chat_tools(request), {record.floor}
            if chat and chat.tools == tools and sent[: len(chat.messages)] == chat.messages:
                floors |= chat.floors
            elif chat:
                yield chat
            chat = Chat([*sent, *_converted(messages.said(record))], tools, floors)
        conversation.add(record)
    if chat:
        yield chat


def _converted(message: ModelMessage) -> Iterator[Json]:
    if isinstance(message, ModelResponse):
        said: Json = {"role": "assistant", "content": message.text}
        if message.thinking:
            said["reasoning_content"] = message.thinking
        if calls := message.tool_calls:
            functions = ({"name": c.tool_name, "arguments": c.args_as_json_str()} for c in calls)
            said["tool_calls"] = [
                {"id": call.tool_call_id, "type": "function", "function": function}
                for call, function in zip(calls, functions, strict=True)
            ]
        yield said
        return
    for part in message.parts:
        if isinstance(part, ToolReturnPart):
            yield {"role": "tool", "tool_call_id": part.tool_call_id, "content": part.content}
        elif isinstance(part, UserPromptPart):
            yield {"role": "user", "content": part.content}
