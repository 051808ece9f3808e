"""Codex."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import tomlkit

from spire_mcp.clients.hosts.config import Config
from spire_mcp.clients.hosts.host import (
    PROMPT,
    SERVER,
    SERVER_VARIABLES,
    TOOL_SECONDS,
    Address,
    AgentHost,
    HostSession,
    Json,
    Paid,
    folder_from,
)
from spire_mcp.records.errors import BadInput
from spire_mcp.records.transcript import Usage

# Codex does not start if a server has a key of the other transport.
_FOR_COMMANDS = ("env", "cwd")
_FOR_URLS = ("bearer_token_env_var", "http_headers", "env_http_headers")

# All that a headless run takes from the user's config: how to reach a model, and what not to send.
_KEPT = (
    "model_provider", "model_providers", "model_reasoning_effort", "model_context_window",
    "openai_base_url", "chatgpt_base_url", "cli_auth_credentials_store", "forced_login_method",
    "analytics", "feedback",
)  # fmt: skip
_FEATURES_OFF = (
    "shell_tool", "unified_exec", "view_image", "multi_agent", "goals", "sleep_tool",
    "image_generation", "model_catalog_lookup", "browser_use", "computer_use", "plugins", "apps",
    "hooks", "memories", "shell_snapshot", "unbounded_connection_retries",
)  # fmt: skip
_SEALED: Json = {
    "approval_policy": "never",
    "sandbox_mode": "read-only",
    "web_search": "disabled",
    "check_for_update_on_startup": False,
    "project_doc_max_bytes": 0,
    "skills": {"include_instructions": False},
    "agents": {"enabled": False},
}
_TOKENS = (
    "input_tokens", "cached_input_tokens", "cache_write_input_tokens", "output_tokens",
    "reasoning_output_tokens",
)  # fmt: skip


class Codex(AgentHost):
    name = "codex"
    title = "Codex"
    program = "codex"
    servers_key = "mcp_servers"

    def config_path(self) -> Path:
        return _home() / "config.toml"

    def entry(self, address: Address) -> Json:
        place: Json = {"url": address}
        if not isinstance(address, str):
            place = {"command": address[0], "args": address[1:]}
        return place | {
            "required": True,  # Otherwise the first prompt can go out without the tools.
            "default_tools_approval_mode": "approve",
            "omit_tools_from": ["deferred"],
            "startup_timeout_sec": 60,
            "tool_timeout_sec": TOOL_SECONDS,
        }

    def updated_entry(self, address: Address, present: Json) -> Json:
        is_url = isinstance(address, str)
        for key in _FOR_COMMANDS if is_url else _FOR_URLS:
            if key in present:
                raise BadInput(
                    f"Codex refuses {key} for a server with {'a URL' if is_url else 'a command'}: "
                    f"take it out of [{self.servers_key}.{SERVER}] in {self.config_path()}"
                )
        if is_url:
            return self.entry(address)
        added = [name for name in present.get("env_vars", []) if name not in SERVER_VARIABLES]
        return self.entry(address) | {"env_vars": [*SERVER_VARIABLES, *added]}

    def register(self, executable: str, entry: Json) -> None:
        _home().mkdir(parents=True, exist_ok=True)
        self.run("mcp", "add", SERVER, "--", executable)

    def unregister(self) -> None:
        self.run("mcp", "remove", SERVER)

    def usual_model(self) -> str | None:
        return Config(self.config_path()).table().get("model")

    def session(self, url: str, model: str | None, folder: Path) -> HostSession:
        own = Config(self.config_path()).table()
        settings = {key: own[key] for key in _KEPT if key in own} | _SEALED
        settings[self.servers_key] = {SERVER: self.entry(url)}
        (folder / "models.json").write_text(self._catalogue, encoding="utf-8")
        settings["model_catalog_json"] = str(folder / "models.json")
        if model:
            settings["model"] = model
        secrets = _take_secrets(settings)
        arguments = ["exec", "--json", "--skip-git-repo-check", "--ignore-user-config"]
        for key, value in settings.items():
            arguments += ["--config", f"{key}={_inline(value)}"]
        for feature in self._unwanted_features:
            arguments += ["--disable", feature]
        return _Session([*arguments, PROMPT], secrets)

    @cached_property
    def _unwanted_features(self) -> list[str]:
        """Those that this version has, since it refuses to disable any other."""
        known = self.run("features", "list").split()
        return [feature for feature in _FEATURES_OFF if feature in known]

    @cached_property
    def _catalogue(self) -> str:
        """No setting turns off the tool that patches files. A model's entry here does."""
        catalogue = json.loads(self.run("debug", "models", "--bundled"))
        for model in catalogue["models"]:
            model |= {"apply_patch_tool_type": None, "experimental_supported_tools": []}
        return json.dumps(catalogue)


@dataclass
class _Session(HostSession):
    """The output has only the totals, at the very end. Codex's own log has each call at once."""

    _thread: str = ""
    _log: Path | None = None
    _offset: int = 0
    _model: str = ""
    _counted: tuple[int, ...] = (0,) * len(_TOKENS)

    def read(self, event: Json) -> Iterator[Paid]:
        yield from self.poll()
        match event:
            case {"type": "thread.started", "thread_id": thread}:
                self._thread = thread
            case {"type": "turn.completed", "usage": totals}:
                yield from self._beyond_counted(totals)
            case {"type": "error", "message": message} | {"error": {"message": message}}:
                self.error = message

    def poll(self) -> Iterator[Paid]:
        if self._thread and not self._log:
            self._log = next(_home().glob(f"sessions/*/*/*/*{self._thread}.jsonl"), None)
        if not self._log:
            return
        with self._log.open("rb") as file:
            file.seek(self._offset)
            lines = [line for line in file if line.endswith(b"\n")]
        self._offset += sum(map(len, lines))
        for line in lines:
            match json.loads(line):
                case {"type": "turn_context", "payload": {"model": model}}:
                    self._model = model
                case {"payload": {"type": "token_count", "info": {"total_token_usage": totals}}}:
                    yield from self._beyond_counted(totals)

    def _beyond_counted(self, totals: Json) -> Iterator[Paid]:
        before = self._counted
        self._counted = tuple(map(max, before, (totals.get(key) or 0 for key in _TOKENS)))
        if self._counted != before:
            yield Paid(self._model, Usage(*map(int.__sub__, self._counted, before)))


def _home() -> Path:
    return folder_from("CODEX_HOME", Path.home() / ".codex")


def _take_secrets(settings: Json) -> dict[str, str]:
    """Move the provider's keys to variables, since any user can read a command line."""
    name = settings.get("model_provider")
    provider = settings.pop("model_providers", {}).get(name)
    if not provider:
        return {}
    settings["model_providers"] = {name: provider}
    variables = {}
    if token := provider.pop("experimental_bearer_token", None):
        variables[provider.setdefault("env_key", "SPIRE_MCP_CODEX_KEY")] = token
    for number, (header, value) in enumerate(provider.pop("http_headers", {}).items()):
        variable = f"SPIRE_MCP_CODEX_HEADER_{number}"
        provider.setdefault("env_http_headers", {})[header] = variable
        variables[variable] = value
    return variables


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(f"{json.dumps(k)}={_inline(v)}" for k, v in value.items()) + "}"
    return str(tomlkit.item(value).as_string())
