"""Google's Gemini API."""

from scaffolding.wire_formats.common import sign, sse_event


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
        yield sse_event(whole | first, named=False)
        yield sse_event(whole | {"candidates": [last]}, named=False)

    def error(self, failure):
        statuses = {401: "UNAUTHENTICATED", 429: "RESOURCE_EXHAUSTED", 500: "INTERNAL"}
        message = {
            "overlong": "The input token count (1200000) exceeds the maximum number of tokens "
            "allowed (1048576).",
            "quota": "Your prepayment credits are depleted.",
        }.get(failure.kind, failure.message)
        status = statuses.get(failure.status, "INVALID_ARGUMENT")
        return {"error": {"code": failure.status, "message": message, "status": status}}
