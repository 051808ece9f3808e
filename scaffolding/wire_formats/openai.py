"""OpenAI's two APIs: chat completions, and Responses."""

from scaffolding.wire_formats.common import as_json, blocks_of, sign, sse_event, text_of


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
            role, text = message["role"], text_of(message.get("content"))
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
                    "function": {"name": tool, "arguments": as_json(arguments)},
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
        yield sse_event(whole | {"choices": [first], "usage": None}, named=False)
        yield sse_event(whole | {"choices": [last], "usage": None}, named=False)
        if request.body.get("stream_options", {}).get("include_usage"):
            yield sse_event(whole | {"choices": []}, named=False)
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
                    request.system += [block["text"] for block in blocks_of(item["content"])]
                case "message":
                    request.add(item["role"], text_of(item["content"]))
                case "reasoning":
                    signature = item.get("encrypted_content")
                    request.add("reasoning", text_of(item["summary"]), "", signature)
                case "function_call" | "custom_tool_call":
                    request.add("call", item["name"], item["call_id"])
                case "function_call_output" | "custom_tool_call_output":
                    request.add("result", text_of(item["output"]), item["call_id"])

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
                "call_id": request.call_id(i), "name": tool, "arguments": as_json(arguments),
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
                "input_tokens_details": {
                    "cached_tokens": reply.cached_tokens, "cache_write_tokens": 0,
                },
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
        return [sse_event(event | {"sequence_number": n}) for n, event in enumerate(events)]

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
