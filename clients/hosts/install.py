"""Putting the server into a host's config, and taking it out."""

import json
import re
from pathlib import Path, PureWindowsPath

import tomlkit

from spire_mcp.clients.hosts.claude_code import ClaudeCode
from spire_mcp.clients.hosts.codex import Codex
from spire_mcp.clients.hosts.config import Config
from spire_mcp.clients.hosts.host import SERVER, Address, AgentHost, Host, Json
from spire_mcp.clients.hosts.inspector import Inspector
from spire_mcp.clients.hosts.opencode import OpenCode
from spire_mcp.records.errors import BadInput

AGENT_HOSTS: dict[str, AgentHost] = {h.name: h for h in (ClaudeCode(), Codex(), OpenCode())}
HOSTS: dict[str, Host] = {**AGENT_HOSTS, "inspector": Inspector()}

PROGRAM = "spire-mcp"
_OUR_URL = re.compile(rf"http://127\.0\.0\.1:\d+/mcp\?{PROGRAM}")
_ADDRESS_KEYS = ("command", "args", "env_vars", "url", "oauth")


def host_named(name: str) -> Host:
    if host := HOSTS.get(name.strip().lower().replace("_", "-").replace(" ", "-")):
        return host
    raise BadInput(f"the host is one of {', '.join(HOSTS)}, not {name!r:.40}")


def loopback_url(port: int) -> str:
    """The server ignores the query. It marks the entry as ours."""
    return f"http://127.0.0.1:{port}/mcp?{PROGRAM}"


def shown(host: Host, address: Address) -> str:
    """What `install` would write, for pasting by hand."""
    path, servers = (
        host.config_path(),
        {host.servers_key: {SERVER: host.updated_entry(address, {})}},
    )
    text = tomlkit.dumps(servers) if path.suffix == ".toml" else json.dumps(servers, indent=2)
    return f"In {path}:\n{text.strip()}\n\n{host.other_settings_shown()}".strip()


def install(host: Host, executable: str, address: Address) -> list[Path]:
    """Returns the files that changed."""
    present = _our_entry(host)
    entry = host.updated_entry(address, present)
    host.other_settings(wanted=True)  # A file that cannot be read stops this before any change.
    changed = []
    if not present and host.is_installed:
        with Config(host.config_path()).guarding_comments():
            host.register(executable, entry)
        changed.append(host.config_path())
    config = Config(host.config_path())
    keys = [host.servers_key, SERVER]
    for key, value in entry.items():  # Any key that the user has added stays.
        config.put([*keys, key], value)
    for key in _ADDRESS_KEYS:
        if key not in entry:
            config.delete([*keys, key])
    changed += _save([config])
    changed += _save(host.other_settings(wanted=True))
    return list(dict.fromkeys(changed))


def remove(host: Host) -> list[Path]:
    """Returns the files that changed."""
    present, path = _our_entry(host), host.config_path()
    changed = _save(host.other_settings(wanted=False))
    if present:
        if host.is_installed:
            with Config(path).guarding_comments():
                host.unregister()
        config = Config(path)
        config.delete([host.servers_key, SERVER])
        config.save()
        changed.insert(0, path)
    return list(dict.fromkeys(changed))


def _our_entry(host: Host) -> Json:
    path = host.config_path()
    entry = Config(path).table(host.servers_key, SERVER)
    if entry and not _is_ours(entry):
        raise BadInput(f"{path} has another server called {SERVER}: rename it first")
    return entry


def _is_ours(entry: Json) -> bool:
    """Only what `install` writes counts, since we replace and delete what is ours."""
    match entry:
        case {"command": str(program), "args": list(arguments)}:
            pass
        case {"command": [str(program), *arguments]}:
            pass
        case {"command": str(program)}:
            arguments = []
        case _:
            return bool(_OUR_URL.fullmatch(str(entry.get("url"))))
    name = PureWindowsPath(program).name.lower().removesuffix(".exe")  # Either slash parts it.
    # An install that was interrupted leaves the program without its arguments.
    return name == PROGRAM and arguments[:1] in (["serve"], [])


def _save(configs: list[Config]) -> list[Path]:
    return [config.path for config in configs if config.save()]
