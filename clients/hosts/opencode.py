"""OpenCode."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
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
    folder_from,
)
from spire_mcp.records.transcript import Usage

_TOOLS = f"{SERVER}_*"
_AGENT = "spire-mcp-player"
# What `bench` keeps of the user's config: how to reach a model, and nothing that instructs it.
_KEPT = ("provider", "enabled_providers", "disabled_providers", "model", "small_model")
_FILE = re.compile(r"(?<=\{file:)[^~}][^}]*")


class OpenCode(AgentHost):
    name = "opencode"
    title = "OpenCode"
    program = "opencode"
    servers_key = "mcp"

    def config_path(self) -> Path:
        """It merges several files. This is the one that has the server, or else the first."""
        found = [path for path in _config_paths() if path.exists()]
        holding = [path for path in found if SERVER in Config(path).table(self.servers_key)]
        return (holding or found or _config_paths()[1:])[0]

    def entry(self, address: Address) -> Json:
        place: Json = {"type": "local", "command": address}
        if isinstance(address, str):
            place = {"type": "remote", "url": address, "oauth": False}
        return place | {"enabled": True, "timeout": TOOL_SECONDS * 1000}

    def register(self, executable: str, entry: Json) -> None:
        self.run("mcp", "add", SERVER, "--pure", "--", executable)

    def unregister(self) -> None:
        """It has no command for this."""

    def other_settings(self, wanted: bool) -> list[Config]:
        """Tools are allowed unless the user has rules of their own, where the last one wins."""
        config = Config(self.config_path())
        if isinstance(rules := config.table().get("permission"), dict):
            if wanted and _TOOLS not in rules:
                config.put(["permission", _TOOLS], "allow")
            elif not wanted and rules.get(_TOOLS) == "allow" and SERVER in config.table("mcp"):
                config.delete(["permission", _TOOLS])
        return [config]

    def usual_model(self) -> str | None:
        models = (Config(path).table().get("model") for path in _config_paths())
        # Only OpenCode itself can fill in a name such as {env:MODEL}.
        return next((model for model in models if model and "{" not in model), None)

    def session(self, url: str, model: str | None, folder: Path) -> HostSession:
        # An agent's rules come after the user's own, so none of those can allow another tool.
        agent = {"mode": "primary", "permission": {"*": "deny", _TOOLS: "allow"}}
        settings = {
            self.servers_key: {SERVER: self.entry(url)},
            "agent": {_AGENT: agent},
            "autoupdate": False,
            "share": "disabled",
            "snapshot": False,
        }
        for path in _config_paths():
            _copy_providers(path, folder / "opencode" / path.name)
        environment = {
            "XDG_CONFIG_HOME": str(folder),  # The sign-in is kept elsewhere, and stays.
            "OPENCODE_CONFIG_DIR": "",
            "OPENCODE_CONFIG_CONTENT": json.dumps(settings),
            "OPENCODE_DISABLE_CLAUDE_CODE": "1",
            "OPENCODE_DISABLE_PROJECT_CONFIG": "1",
        }
        if chosen := os.environ.get("OPENCODE_CONFIG"):
            _copy_providers(Path(chosen).absolute(), copy := folder / "chosen.json")
            environment["OPENCODE_CONFIG"] = str(copy)
        arguments = [
            "run", "--pure", "--format", "json", "--agent", _AGENT, "--title", "spire-mcp",
            "--dir", str(folder), *([f"--model={model}"] if model else []), PROMPT,
        ]  # fmt: skip
        return _Session(arguments, environment, model=model or "")


def _config_paths() -> list[Path]:
    folder = folder_from("XDG_CONFIG_HOME", Path.home() / ".config") / "opencode"
    return [folder / name for name in ("opencode.jsonc", "opencode.json", "config.json")]


def _copy_providers(config: Path, copy: Path) -> None:
    own = Config(config).table()
    text = json.dumps({key: own[key] for key in _KEPT if key in own}, ensure_ascii=False)
    # A key may be given as {file:PATH}, which counts from the config's own folder.
    text = _FILE.sub(lambda path: (config.parent / path[0]).as_posix(), text)
    copy.parent.mkdir(exist_ok=True)
    copy.write_text(text, encoding="utf-8")


@dataclass
class _Session(HostSession):
    model: str = ""

    def read(self, event: Json) -> Iterator[Paid]:
        match event:
            case {"type": "step_finish", "part": {"tokens": tokens, "cost": cost}}:
                cached, written = tokens["cache"]["read"], tokens["cache"]["write"]
                usage = Usage(
                    input=tokens["input"] + cached + written,
                    cached=cached,
                    cache_write=written,
                    output=tokens["output"] + tokens["reasoning"],
                    thinking=tokens["reasoning"],
                )
                # It reports a cost of 0 for a model whose price it does not know.
                yield Paid(self.model.partition("/")[2], usage, cost or None)
            case {"type": "error", "error": error}:
                self.error = str(error.get("data", {}).get("message") or error)
