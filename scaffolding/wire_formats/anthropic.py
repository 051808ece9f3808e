"""Anthropic's Messages API."""

import re

from scaffolding.wire_formats.common import as_json, blocks_of, sign, sse_event, text_of


class Anthropic:
    base_path = ""

    def answers(self, path):
        return path.endswith("/messages")

    def check(self, body):
        contents = [
            block for message in body["messages"] for block in blocks_of(message["content"])
        ]
        blocks = [body, *body.get("tools", []), *blocks_of(body.get("system")), *contents]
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
        request.system = [block["text"] for block in blocks_of(body.get("system"))]
        request.tools = [tool["name"] for tool in body.get("tools", [])]
        for message in body["messages"]:
            for block in blocks_of(message["content"]):
                match block["type"]:
                    case "text":
                        request.add(message["role"], block["text"])
                    case "thinking":
                        request.add("reasoning", block["thinking"], "", block["signature"])
                    case "tool_use":
                        request.add("call", block["name"], block["id"])
                    case "tool_result":
                        request.add("result", text_of(block.get("content")), block["tool_use_id"])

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
        yield sse_event({"type": "message_start", "message": opening})
        for index, block in enumerate(message["content"]):
            if block["type"] == "tool_use":
                empty = block | {"input": {}}
                deltas = [{"type": "input_json_delta", "partial_json": as_json(block["input"])}]
            else:
                fields = [key for key in block if key != "type"]
                empty = block | dict.fromkeys(fields, "")
                deltas = [{"type": f"{key}_delta", key: block[key]} for key in fields]
            yield sse_event({"type": "content_block_start", "index": index, "content_block": empty})
            for delta in deltas:
                yield sse_event({"type": "content_block_delta", "index": index, "delta": delta})
            yield sse_event({"type": "content_block_stop", "index": index})
        delta = {"stop_reason": message["stop_reason"], "stop_sequence": None}
        yield sse_event({"type": "message_delta", "delta": delta, "usage": message["usage"]})
        yield sse_event({"type": "message_stop"})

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
