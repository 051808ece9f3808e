"""A user's machine in a scratch folder, where the real hosts talk to a scripted model."""

import copy
import json
import os
import subprocess
import sys
from pathlib import Path

from spire_mcp.records.entries import Call
from spire_mcp.records.log import read_log
from tests.needs import missing

AGENTS = ("claude-code", "codex", "opencode")
SCRIPTS = Path(sys.executable).parent

_PROGRAMS = os.environ.get("SPIRE_MCP_TEST_HOSTS")
_OFFLINE = dict.fromkeys(
    [
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_AUTOUPDATER",
        "OPENCODE_DISABLE_MODELS_FETCH", "OPENCODE_DISABLE_AUTOUPDATE",
        "OPENCODE_DISABLE_DEFAULT_PLUGINS", "OPENCODE_DISABLE_LSP_DOWNLOAD",
    ],
    "1",
) | {"npm_config_offline": "true", "MCP_INSPECTOR_SECRET_STORE": "memory"}  # fmt: skip

_CODEX = """\
# A comment of the user's.
model_provider = "mock"
check_for_update_on_startup = false
analytics = {{ enabled = false }}
feedback = {{ enabled = false }}
features = {{ plugins = false, apps = false, model_catalog_lookup = false }}

[model_providers.mock]
name = "mock"
base_url = "{url}"
wire_api = "responses"
experimental_bearer_token = "scripted-key"
"""


def host_programs():
    """Never those on the PATH, which are signed in to someone's account."""
    return _PROGRAMS or missing(
        "needs the real hosts: export SPIRE_MCP_TEST_HOSTS=$(.ci/install-hosts)"
    )


class Machine:
    def __init__(self, folder, scripts=SCRIPTS):
        """It has none of the hosts until `with_hosts`."""
        self.home, self.project, tools = folder / "a user", folder / "project", folder / "tools"
        for each in (self.home, self.project, tools):
            each.mkdir(parents=True)
        for name in ("sh", "env", "git", "uname"):
            (tools / name).symlink_to(f"/bin/{name}" if name == "sh" else f"/usr/bin/{name}")
        self.runs = self.home / ".local/share/spire-mcp/runs"
        self._own_path = f"{scripts}{os.pathsep}{tools}"
        self.env = _OFFLINE | {
            "HOME": str(self.home),
            "PATH": self._own_path,
            "LANG": "C.UTF-8",
        }

    def with_hosts(self):
        return self._with_path(f"{host_programs()}{os.pathsep}{self._own_path}")

    def without_hosts(self):
        return self._with_path(self._own_path)

    def _with_path(self, path):
        other = copy.copy(self)
        other.env = self.env | {"PATH": path}
        return other

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def use_model(self, mock):
        """Point all three hosts at a `MockProvider`."""
        self.env |= {"ANTHROPIC_BASE_URL": mock.base_url("anthropic"), "ANTHROPIC_API_KEY": "none"}
        self.write(".codex/config.toml", _CODEX.format(url=mock.base_url("responses")))
        options = {"baseURL": mock.base_url("chat"), "apiKey": "none"}
        provider = {"npm": "@ai-sdk/openai-compatible", "options": options, "models": {"m": {}}}
        opencode = {
            "model": "mock/m", "provider": {"mock": provider}, "enabled_providers": ["mock"],
            "autoupdate": False, "share": "disabled", "permission": {"*": "ask", "bash": "allow"},
        }  # fmt: skip
        self.write(".config/opencode/opencode.json", json.dumps(opencode, indent=2))

    def run(self, *words, code=0):
        done = subprocess.run(
            list(map(str, words)),
            env=self.env,
            cwd=self.project,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=240,
        )
        assert done.returncode == code, done.stdout[-2000:] + done.stderr[-2000:]
        return done

    def scores(self):
        [cohort] = json.loads(self.run("spire-mcp", "score", "--json", self.runs).stdout)["cohorts"]
        return cohort

    def log(self):
        [path] = self.runs.glob("*/*.game.jsonl")
        return read_log(path)

    def calls(self):
        return [entry for entry in self.log().entries if isinstance(entry, Call)]
