"""How Anthropic, OpenAI Responses, Google and chat completions write requests and replies."""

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
        FORMATS[self.format].check(self.body)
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


def _blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def _text(content):
    return "".join(block.get("text", "") for block in _blocks(content))


def _json(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def _event(data, named=True):
    return (f"event: {data['type']}\n" if named else "") + f"data: {json.dumps(data)}\n\n"


class Anthropic:
    base_path = ""

    def answers(self, path):
        return path.endswith("/messages")

    def check(self, body):
        contents = [block for message in body["messages"] for block in _blocks(message["content"])]
        blocks = [body, *body.get("tools", []), *_blocks(body.get("system")), *contents]
        marks = sum(bool(block.get("cache_control")) for block in blocks)
        assert marks <= 4, f"at most 4 blocks may have cache_control, not {marks}"
        assert all(b["text"].strip() for b in blocks if b.get("type") == "text"), "a blank text"
        ids = [block["id"] for block in contents if block["type"] == "tool_use"]
        assert len(set(ids)) == len(ids) and all(re.fullmatch(r"[\w-]+", id) for id in ids)
        assert body["max_tokens"] <= (64_000 if "haiku" in body["model"] else 128_000)
        assert "seed" not in body, "there is no seed"
        thinking = body.get("thinking", {"type": "disabled"})
        if thinking["type"] != "disabled":
            assert body.get("temperature", 1) == 1, "with thinking, the temperature must be 1"
        if thinking["type"] == "enabled":
            assert 1024 <= thinking["budget_tokens"] < body["max_tokens"], "a bad thinking budget"

    def read(self, request):
        body = request.body
        request.model, request.streamed = body["model"], body.get("stream", False)
        request.system = [block["text"] for block in _blocks(body.get("system"))]
        request.tools = [tool["name"] for tool in body.get("tools", [])]
        for message in body["messages"]:
            for block in _blocks(message["content"]):
                match block["type"]:
                    case "text":
                        request.add(message["role"], block["text"])
                    case "thinking":
                        request.add("reasoning", block["thinking"], "", block["signature"])
                    case "tool_use":
                        request.add("call", block["name"], block["id"])
                    case "tool_result":
                        request.add("result", _text(block.get("content")), block["tool_use_id"])

    def whole(self, request, reply):
        content = []
        if reply.reasoning:
            signature = sign(reply.reasoning)
            content.append(
                {"type": "thinking", "thinking": reply.reasoning, "signature": signature}
            )
        if reply.text:
            content.append({"type": "text", "text": reply.text})
        for i, (tool, arguments) in enumerate(reply.calls):
            id = request.call_id(i)
            content.append({"type": "tool_use", "id": id, "name": tool, "input": arguments})
        stop = "max_tokens" if reply.cut_off else "tool_use" if reply.calls else "end_turn"
        return {
            "id": f"msg_{request.number}", "type": "message", "role": "assistant",
            "model": request.version, "content": content, "stop_reason": reply.ending or stop,
            "stop_sequence": None,
            "usage": {
                "input_tokens": reply.input_tokens - reply.cached_tokens - reply.cache_write_tokens,
                "cache_read_input_tokens": reply.cached_tokens,
                "cache_creation_input_tokens": reply.cache_write_tokens,
                "output_tokens": reply.output_tokens,
                "output_tokens_details": {"thinking_tokens": reply.thinking_tokens},
            },
        }  # fmt: skip

    def events(self, request, reply):
        message = self.whole(request, reply)
        so_far = message["usage"] | {"output_tokens": 1, "output_tokens_details": None}
        opening = message | {"content": [], "stop_reason": None, "usage": so_far}
        yield _event({"type": "message_start", "message": opening})
        for index, block in enumerate(message["content"]):
            if block["type"] == "tool_use":
                empty = block | {"input": {}}
                deltas = [{"type": "input_json_delta", "partial_json": _json(block["input"])}]
            else:
                fields = [key for key in block if key != "type"]
                empty = block | dict.fromkeys(fields, "")
                deltas = [{"type": f"{key}_delta", key: block[key]} for key in fields]
            yield _event({"type": "content_block_start", "index": index, "content_block": empty})
            for delta in deltas:
                yield _event({"type": "content_block_delta", "index": index, "delta": delta})
            yield _event({"type": "content_block_stop", "index": index})
        delta = {"stop_reason": message["stop_reason"], "stop_sequence": None}
        yield _event({"type": "message_delta", "delta": delta, "usage": message["usage"]})
        yield _event({"type": "message_stop"})

    def error(self, failure):
        types = {401: "authentication_error", 429: "rate_limit_error", 500: "api_error"}
        message = {
            "overlong": "prompt is too long: 210000 tokens > 200000 maximum",
            "quota": "Your credit balance is too low to access the Anthropic API.",
        }.get(failure.kind, failure.message)
        kind = "billing_error" if failure.kind == "quota" else types.get(failure.status)
        return {
            "type": "error",
            "error": {"type": kind or "invalid_request_error", "message": message},
        }


class Chat:
    base_path = "/v1"

    def answers(self, path):
        return path.endswith("/chat/completions")

    def check(self, body):
        calls = [call for message in body["messages"] for call in message.get("tool_calls") or []]
        assert all(len(call["id"]) <= 40 for call in calls), "a call's id is too long"
        assert body.get("stream") or "stream_options" not in body, "stream_options needs stream"

    def read(self, request):
        body = request.body
        request.model, request.streamed = body["model"], body.get("stream", False)
        request.tools = [tool["function"]["name"] for tool in body.get("tools", [])]
        for message in body["messages"]:
            role, text = message["role"], _text(message.get("content"))
            if reasoning := message.get("reasoning_content"):
                request.add("reasoning", reasoning)
            if role in ("system", "developer"):
                request.system.append(text)
            elif role == "tool":
                request.add("result", text, message["tool_call_id"])
            elif text:
                request.add(role, text)
            for call in message.get("tool_calls") or []:
                request.add("call", call["function"]["name"], call["id"])

    def whole(self, request, reply):
        message = {"role": "assistant", "content": reply.text or None}
        if reply.reasoning:
            message["reasoning_content"] = reply.reasoning
        if reply.calls:
            message["tool_calls"] = [
                {
                    "index": i, "id": request.call_id(i), "type": "function",
                    "function": {"name": tool, "arguments": _json(arguments)},
                }
                for i, (tool, arguments) in enumerate(reply.calls)
            ]  # fmt: skip
        stop = "length" if reply.cut_off else "tool_calls" if reply.calls else "stop"
        return {
            "id": f"chatcmpl-{request.number}", "object": "chat.completion", "created": 1798761600,
            "model": request.version,
            "choices": [{"index": 0, "message": message, "finish_reason": reply.ending or stop}],
            "usage": {
                "prompt_tokens": reply.input_tokens,
                "completion_tokens": reply.output_tokens,
                "total_tokens": reply.input_tokens + reply.output_tokens,
                "prompt_tokens_details": {"cached_tokens": reply.cached_tokens},
                "completion_tokens_details": {"reasoning_tokens": reply.thinking_tokens},
            },
        } | reply.fields  # fmt: skip

    def events(self, request, reply):
        whole = self.whole(request, reply) | {"object": "chat.completion.chunk"}
        choice = whole["choices"][0]
        first = {"index": 0, "delta": choice["message"], "finish_reason": None}
        last = {"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}
        yield _event(whole | {"choices": [first], "usage": None}, named=False)
        yield _event(whole | {"choices": [last], "usage": None}, named=False)
        if request.body.get("stream_options", {}).get("include_usage"):
            yield _event(whole | {"choices": []}, named=False)
        yield "data: [DONE]\n\n"

    def error(self, failure):
        code, message = {
            "overlong": ("context_length_exceeded", "The maximum context length is exceeded."),
            "quota": ("insufficient_quota", "You exceeded your current quota."),
        }.get(failure.kind, (None, failure.message))
        return {"error": {"message": message, "type": code or "error", "code": code}}


class Responses(Chat):
    def answers(self, path):
        return path.endswith("/responses")

    def check(self, body):
        assert body.get("max_output_tokens", 16) >= 16, "max_output_tokens is too low"
        assert all(len(item.get("call_id", "")) <= 64 for item in body["input"])
        assert "seed" not in body, "there is no seed"

    def read(self, request):
        body = request.body
        request.model, request.streamed = body["model"], body.get("stream", False)
        request.system = [body["instructions"]] if body.get("instructions") else []
        request.tools = [tool.get("name", tool["type"]) for tool in body.get("tools", [])]
        for item in body["input"]:
            match item.get("type", "message"):
                case "message" if item["role"] in ("system", "developer"):
                    request.system += [block["text"] for block in _blocks(item["content"])]
                case "message":
                    request.add(item["role"], _text(item["content"]))
                case "reasoning":
                    signature = item.get("encrypted_content")
                    request.add("reasoning", _text(item["summary"]), "", signature)
                case "function_call" | "custom_tool_call":
                    request.add("call", item["name"], item["call_id"])
                case "function_call_output" | "custom_tool_call_output":
                    request.add("result", _text(item["output"]), item["call_id"])

    def whole(self, request, reply):
        output = []
        if reply.reasoning:  # Its summary is given only to those who ask.
            said = reply.reasoning if request.body.get("reasoning", {}).get("summary") else ""
            output.append({
                "type": "reasoning", "id": f"rs_{request.number}",
                "summary": [{"type": "summary_text", "text": said}] if said else [],
                "encrypted_content": sign(said),
            })  # fmt: skip
        if reply.text:
            output.append({
                "type": "message", "id": f"msg_{request.number}", "role": "assistant",
                "status": "completed",
                "content": [{"type": "output_text", "text": reply.text, "annotations": []}],
            })  # fmt: skip
        for i, (tool, arguments) in enumerate(reply.calls):
            output.append({
                "type": "function_call", "id": f"fc_{request.number}_{i}", "status": "completed",
                "call_id": request.call_id(i), "name": tool, "arguments": _json(arguments),
            })  # fmt: skip
        return {
            "id": f"resp_{request.number}", "object": "response", "created_at": 1798761600,
            "model": request.version, "output": output + reply.items,
            "status": "incomplete" if reply.cut_off else "completed",
            "incomplete_details": {"reason": "max_output_tokens"} if reply.cut_off else None,
            "parallel_tool_calls": True, "tool_choice": "auto", "tools": [],
            "usage": {
                "input_tokens": reply.input_tokens,
                "output_tokens": reply.output_tokens,
                "total_tokens": reply.input_tokens + reply.output_tokens,
                "input_tokens_details": {"cached_tokens": reply.cached_tokens},
                "output_tokens_details": {"reasoning_tokens": reply.thinking_tokens},
            },
        }  # fmt: skip

    def events(self, request, reply):
        whole = self.whole(request, reply)
        opening = whole | {"output": [], "status": "in_progress", "usage": None}
        events = [{"type": "response.created", "response": opening}]
        for index, item in enumerate(whole["output"]):
            at = {"output_index": index, "item_id": item.get("id")}
            empty, deltas = self._pieces(item)
            events.append({"type": "response.output_item.added", "item": item | empty} | at)
            events += [delta | at for delta in deltas]
            events.append({"type": "response.output_item.done", "item": item} | at)
        events.append({"type": f"response.{whole['status']}", "response": whole})
        return [_event(event | {"sequence_number": n}) for n, event in enumerate(events)]

    def _pieces(self, item):
        """What an item lacks when it is announced, and the events that then bring that."""
        match item:
            case {"type": "reasoning", "summary": [{"text": text}]}:
                part = {"summary_index": 0, "part": {"type": "summary_text", "text": ""}}
                return {"summary": [], "encrypted_content": None}, [
                    {"type": "response.reasoning_summary_part.added"} | part,
                    {"type": "response.reasoning_summary_text.delta", "delta": text} | part,
                ]
            case {"type": "message", "content": [{"text": text}]}:
                delta = {"type": "response.output_text.delta", "content_index": 0, "delta": text}
                return {"content": []}, [delta]
            case {"type": "function_call", "arguments": text}:
                delta = {"type": "response.function_call_arguments.delta", "delta": text}
                return {"arguments": ""}, [delta]
        return {}, []


class Google:
    base_path = ""

    def answers(self, path):
        return path.lower().endswith("generatecontent")

    def check(self, body):
        config = body.get("generationConfig", {})
        assert config.get("maxOutputTokens", 1) <= 65_536, "maxOutputTokens is too high"
        thinking = {name.replace("_", "").lower() for name in config.get("thinkingConfig", {})}
        assert not {"thinkinglevel", "thinkingbudget"} <= thinking, "both a level and a budget"
        assert all(content["parts"] for content in body["contents"]), "a turn with no parts"
        assert not {"temperature", "top_p", "seed"} & body.keys(), "an unknown field"

    def read(self, request):
        body = request.body
        request.model, method = request.path.rpartition("/")[2].split(":")
        request.streamed = method.startswith("stream")
        request.system = [p["text"] for p in body.get("systemInstruction", {}).get("parts", [])]
        request.tools = [
            f["name"] for t in body.get("tools", []) for f in t["functionDeclarations"]
        ]
        for content in body["contents"]:
            thought = None  # Its signature rides on the part that follows it.
            for part in content["parts"]:
                if part.get("thought"):
                    thought = part["text"]
                    continue
                if thought is not None:
                    request.add("reasoning", thought, "", part.get("thoughtSignature"))
                    thought = None
                if call := part.get("functionCall"):
                    request.add("call", call["name"], call["id"])
                elif result := part.get("functionResponse"):
                    request.add("result", "".join(result["response"].values()), result["id"])
                else:
                    request.add("user" if content["role"] == "user" else "assistant", part["text"])

    def whole(self, request, reply):
        parts = [{"text": reply.text}] if reply.text else []
        for i, (tool, arguments) in enumerate(reply.calls):
            call = {"id": request.call_id(i), "name": tool, "args": arguments}
            parts.append({"functionCall": call})
        if reply.reasoning:
            signed = [part | {"thoughtSignature": sign(reply.reasoning)} for part in parts[:1]]
            parts = [{"text": reply.reasoning, "thought": True}, *signed, *parts[1:]]
        return {
            "responseId": f"r{request.number}", "modelVersion": request.version,
            "candidates": [{
                "content": {"role": "model", "parts": parts},
                "finishReason": reply.ending or ("MAX_TOKENS" if reply.cut_off else "STOP"),
            }],
            "usageMetadata": {
                "promptTokenCount": reply.input_tokens,
                "cachedContentTokenCount": reply.cached_tokens,
                "candidatesTokenCount": reply.output_tokens - reply.thinking_tokens,
                "thoughtsTokenCount": reply.thinking_tokens,
                "totalTokenCount": reply.input_tokens + reply.output_tokens,
            },
        }  # fmt: skip

    def events(self, request, reply):
        whole = self.whole(request, reply)
        [candidate] = whole["candidates"]
        so_far = {"promptTokenCount": reply.input_tokens}
        first = {"candidates": [{"content": candidate["content"]}], "usageMetadata": so_far}
        last = candidate | {"content": {"role": "model", "parts": []}}
        yield _event(whole | first, named=False)
        yield _event(whole | {"candidates": [last]}, named=False)

    def error(self, failure):
        statuses = {401: "UNAUTHENTICATED", 429: "RESOURCE_EXHAUSTED", 500: "INTERNAL"}
        message = {
            "overlong": "The input token count (1200000) exceeds the maximum number of tokens "
            "allowed (1048576).",
            "quota": "Your prepayment credits are depleted.",
        }.get(failure.kind, failure.message)
        status = statuses.get(failure.status, "INVALID_ARGUMENT")
        return {"error": {"code": failure.status, "message": message, "status": status}}


FORMATS = {"anthropic": Anthropic(), "responses": Responses(), "google": Google(), "chat": Chat()}
