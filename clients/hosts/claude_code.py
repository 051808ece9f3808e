"""Claude Code."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from spire_mcp.clients.hosts.config import Config
from spire_mcp.clients.hosts.host import (
    PROMPT,
    SERVER,
    TOOL_SECONDS,
    Address,
    AgentHost,
    HostSession,
    Json,
    Paid,
    command_or_url,
    folder_from,
)
from spire_mcp.records.transcript import Usage

# The hook tells the server when a response is over. The model never sees the tool that it calls.
_HOOK = {"hooks": [{"type": "mcp_tool", "server": SERVER, "tool": "end_batch", "input": {}}]}
_SETTINGS: dict[str, dict[str, list[object]]] = {
    "permissions": {"allow": [f"mcp__{SERVER}"], "deny": [f"mcp__{SERVER}__end_batch"]},
    "hooks": {"PostToolBatch": [_HOOK]},
}
# All that a headless run takes from the user's settings: how to reach a model.
_KEPT = ("env", "apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "effortLevel")
_TOTALS = {
    "input_tokens": "inputTokens",
    "cache_read_input_tokens": "cacheReadInputTokens",
    "cache_creation_input_tokens": "cacheCreationInputTokens",
    "output_tokens": "outputTokens",
}


class ClaudeCode(AgentHost):
    name = "claude-code"
    title = "Claude Code"
    program = "claude"
    servers_key = "mcpServers"

    def config_path(self) -> Path:
        return folder_from("CLAUDE_CONFIG_DIR", Path.home()) / ".claude.json"

    def entry(self, address: Address) -> Json:
        return command_or_url(address) | {"alwaysLoad": True, "timeout": TOOL_SECONDS * 1000}

    def register(self, executable: str, entry: Json) -> None:
        self.run("mcp", "add-json", "--scope", "user", SERVER, "-", given=json.dumps(entry))

    def unregister(self) -> None:
        self.run("mcp", "remove", "--scope", "user", SERVER)

    def other_settings(self, wanted: bool) -> list[Config]:
        config = Config(_settings_path())
        if not wanted and _HOOK not in config.items("hooks", "PostToolBatch"):
            return []  # Any permission for `game` is then the user's own.
        for section, lists in _SETTINGS.items():
            for key, [item] in lists.items():
                (config.include if wanted else config.exclude)([section, key], item)
        return [config]

    def other_settings_shown(self) -> str:
        return f"In {_settings_path()}:\n{json.dumps(_SETTINGS, indent=2)}"

    def usual_model(self) -> str | None:
        return os.environ.get("ANTHROPIC_MODEL") or Config(_settings_path()).table().get("model")

    def session(self, url: str, model: str | None, folder: Path) -> HostSession:
        servers = {self.servers_key: {SERVER: self.entry(url)}}
        (folder / "mcp.json").write_text(json.dumps(servers), encoding="utf-8")
        own = Config(_settings_path()).table()
        settings = {key: own[key] for key in _KEPT if key in own} | _SETTINGS
        (folder / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
        arguments = [
            "--print", PROMPT, "--mcp-config", "mcp.json", "--strict-mcp-config",
            "--settings", "settings.json", "--setting-sources=", "--tools=",
            "--disable-slash-commands", "--no-session-persistence",
            "--output-format", "stream-json", "--verbose", "--include-partial-messages",
            *([f"--model={model}"] if model else []),
        ]  # fmt: skip
        forgetful = {"CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1", "CLAUDE_CODE_DISABLE_CLAUDE_MDS": "1"}
        return _Session(arguments, forgetful | {"DISABLE_AUTOUPDATER": "1"})


@dataclass
class _Session(HostSession):
    _message: Json = field(default_factory=dict)
    _counted: dict[str, int] = field(default_factory=dict)

    def read(self, event: Json) -> Iterator[Paid]:
        match event:
            case {"event": {"type": "message_start", "message": message}}:
                self._message = message
            case {"event": {"type": "message_delta", "usage": last}}:
                given = {key: value for key, value in last.items() if value is not None}
                yield self._count(self._message["model"], self._message["usage"] | given)
            case {"type": "result", "modelUsage": totals}:
                if event.get("is_error"):
                    self.error = str(event.get("result") or event.get("errors"))
                yield from self._unstreamed(totals)

    def is_worth_keeping(self, event: Json) -> bool:
        return event.get("type") != "stream_event"  # Each message comes again, whole.

    def _unstreamed(self, totals: dict[str, Json]) -> Iterator[Paid]:
        """Some calls, such as those that compact the context, show only in the totals."""
        rest = {
            key: sum(total.get(name, 0) for total in totals.values()) - self._counted.get(key, 0)
            for key, name in _TOTALS.items()
        }
        if any(tokens > 0 for tokens in rest.values()):
            model = self._message.get("model") or next(iter(totals))
            yield self._count(model, {key: max(tokens, 0) for key, tokens in rest.items()})

    def _count(self, model: str, usage: Json) -> Paid:
        fresh, cached, written, output = counts = [usage.get(key) or 0 for key in _TOTALS]
        for key, tokens in zip(_TOTALS, counts, strict=True):
            self._counted[key] = self._counted.get(key, 0) + tokens
        thinking = (usage.get("output_tokens_details") or {}).get("thinking_tokens") or 0
        return Paid(model, Usage(fresh + cached + written, cached, written, output, thinking))


def _settings_path() -> Path:
    return folder_from("CLAUDE_CONFIG_DIR", Path.home() / ".claude") / "settings.json"
