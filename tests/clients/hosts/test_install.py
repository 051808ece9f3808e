"""`install` on config files as people save them, with and without the host's own program."""

import json
import os
import sys
import tomllib
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spire_mcp.cli.main import main
from spire_mcp.clients.hosts import jsonc
from tests.clients.hosts.machine import SCRIPTS, Machine

FILES = {
    "claude-code": (".claude/settings.json", """\
{
    "permissions": {
        "allow": [
            "Bash(ls)"
        ]
    },
    "hooks": {
        "PostToolBatch": [
            {"hooks": [{"type": "command", "command": "echo \\"// é\\""}]}
        ]
    }
}
"""),
    "codex": (".codex/config.toml", """\
# Mine, é
model = "x"  # the usual

[mcp_servers.other]
command = 'C:\\other'  # why
args = [
  "a",  # first
]

# About the next table
[analytics]
enabled = false
"""),
    "opencode": (".config/opencode/opencode.jsonc", """\
// Mine, é
{
\t"$schema": "https://opencode.ai/config.json",
\t"permission": {
\t\t"*": "ask" // always
\t},
\t"mcp": {
\t\t/* another */
\t\t"other": {"type": "local", "command": ["x"], "enabled": false},
\t},
}
"""),
    "inspector": (".mcp-inspector/mcp.json", """\
{
  "mcpServers": {
    "other": {"type": "stdio", "command": "é"}
  }
}
"""),
}  # fmt: skip
OURS = "[mcp_servers.game]\ncommand = '/old/bin/spire-mcp'\nargs = ['serve']\n"
SAVED_AS = {
    "plain": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
}


@pytest.fixture
def user(tmp_path):
    return Machine(tmp_path)


@pytest.fixture
def install(capsys):
    """Runs the command in this process, with a machine's variables and no others."""

    def install(machine, *arguments, code=0):
        words = [str(SCRIPTS / "spire-mcp"), "install", *map(str, arguments)]
        with (
            patch.dict(os.environ, machine.env, clear=True),
            patch.object(sys, "argv", words),
            pytest.raises(SystemExit) as exit,
        ):
            main()
        said = capsys.readouterr()
        assert (exit.value.code or 0) == code, said.err
        return said.err if code else said.out

    return install


def entry(machine, host):
    name = ".claude.json" if host == "claude-code" else FILES[host][0]
    text = (machine.home / name).read_text(encoding="utf-8-sig")
    config = tomllib.loads(text) if host == "codex" else jsonc.parse(text)
    key = {"codex": "mcp_servers", "opencode": "mcp"}.get(host, "mcpServers")
    return config.get(key, {}).get("game")


def served(machine, host):
    server = entry(machine, host)
    program, serve, *words = (
        server["command"] if host == "opencode" else [server["command"], *server["args"]]
    )
    assert (Path(program), serve) == (SCRIPTS / "spire-mcp", "serve")
    return " ".join(words)


@pytest.mark.parametrize("form", SAVED_AS)
@pytest.mark.parametrize("host", FILES)
def test_the_rest_of_a_file_is_kept_to_the_byte(user, install, host, form):
    name, text = FILES[host]
    path = user.write(name, SAVED_AS[form](text))
    before = path.read_bytes()

    said = install(user, host)
    assert "--ascension 0 --reskin none --rng vanilla" in served(user, host)
    assert "spire-mcp watch" in said
    once = path.read_bytes()
    assert once != before
    assert once.count(b"\r\n") == (once.count(b"\n") if form == "windows" else 0)
    assert "Nothing had to change" in install(user, host)
    assert path.read_bytes() == once

    install(user, host, "--remove")
    assert entry(user, host) is None
    assert path.read_bytes() == before
    assert "was not set up" in install(user, host, "--remove")


@pytest.mark.parametrize("host", FILES)
def test_the_hosts_own_commands_keep_the_rest_too(machine, install, host):
    name, text = FILES[host]
    path = machine.write(name, text)
    read = tomllib.loads if host == "codex" else jsonc.parse

    install(machine, host, "--seed", "0123", "--name", "1e5")
    assert "--name 1e5" in served(machine, host)
    install(machine, host, "--character", "silent")
    assert "--character silent" in served(machine, host)
    assert "--seed" not in served(machine, host)
    install(machine, host, "--remove")

    after = path.read_text(encoding="utf-8")
    assert read(after) == read(text)
    for comment in ("Mine, é", "why", "first", "About the next", "always", "another"):
        assert after.count(comment) == text.count(comment)


def test_the_protocol_and_a_config_file_win_over_the_friendly_game(user, install):
    install(user, "codex", "--protocol")
    assert "--ascension" not in served(user, "codex")
    config = user.write("game.yaml", "Ascension: 5\n")
    assert "Ascension 5, real names" in install(user, "codex", "--config", config)
    assert "--ascension" not in served(user, "codex")


def test_keys_that_the_user_added_stay_and_a_url_replaces_the_command(user, install):
    install(user, "codex")
    path = user.home / FILES["codex"][0]
    path.write_text(path.read_text() + "enabled = false\n")

    assert "serve --ascension 0" in install(user, "codex", "--http", 8765)
    server = entry(user, "codex")
    assert server["enabled"] is False
    assert server["url"].startswith("http://127.0.0.1:8765/mcp")
    assert "command" not in server
    install(user, "codex", "--remove")
    assert not path.read_text().strip()


@pytest.mark.parametrize("host", FILES)
def test_print_changes_nothing(user, install, host):
    assert "--ascension" in install(user, host.upper(), "--print")
    assert not list(user.home.iterdir())


def test_a_linked_private_file_stays_linked_and_private(user, install):
    real = user.write("dotfiles/codex.toml", "")
    real.chmod(0o640)
    user.env["CODEX_HOME"] = str(user.home)
    (user.home / "config.toml").symlink_to(real)
    install(user, "codex")
    assert "[mcp_servers.game]" in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    ("host", "text", "options", "cause"),
    [
        ("codex", "a = 1\nb =\n", [], "line 2"),
        ("codex", "[mcp_servers.game]\ncommand = 'chess'\n", [], "another server called game"),
        ("codex", "[mcp_servers.game]\ncommand = 'chess'\n", ["--remove"], "another server"),
        ("codex", "", ["--ascension", "21"], "ascension"),
        ("codex", "", ["--guide", "nowhere.md"], "nowhere.md"),
        ("codex", "", ["--memory", "keepnotes"], "consolidate, keep-notes or none"),
        ("codex", "", ["--headless"], "need the real game"),
        ("codex", "", ["--out", "/dev/null/runs"], "cannot keep runs"),
        ("codex", f"{OURS}env = {{A = 'b'}}\n", ["--http", "8765"], "Codex refuses env"),
        ("opencode", '{"mcp": []}', [], "mcp must be a table"),
        ("opencode", "[" * 100_000, [], "not valid JSON"),
        ("claude-code", '{"hooks": {"PostToolBatch": {}}}', [], "must be a list"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_bad_input_is_named_and_changes_nothing(user, install, host, text, options, cause):
    path = user.write(FILES[host][0], text)
    assert cause in install(user, host, *options, code=2)
    assert [file for file in user.home.rglob("*") if file.is_file()] == [path]
    assert path.read_text() == text


@pytest.mark.parametrize("options", [[], ["--remove"]])
@pytest.mark.parametrize(
    ("host", "server"),
    [
        ("inspector", {"command": "node", "args": ["/src/spire-mcp/chess.js"], "env": {"T": "1"}}),
        ("inspector", {"command": "/src/spire-mcp-fork/bin/chess", "args": ["serve"]}),
        ("inspector", {"command": "/bin/not-spire-mcp", "args": ["serve"]}),
        ("inspector", {"url": "https://example.invalid/spire-mcp", "headers": {"T": "1"}}),
        ("opencode", {"command": ["uv", "run", "--directory", "/src/spire-mcp", "serve"]}),
    ],
)
def test_a_server_that_only_mentions_our_name_is_left_alone(user, install, host, server, options):
    text = json.dumps({"mcp" if host == "opencode" else "mcpServers": {"game": server}})
    path = user.write(FILES[host][0], text)
    assert "another server called game" in install(user, host, *options, code=2)
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("host", "server"),
    [
        ("inspector", {"command": "/old/bin/spire-mcp", "args": ["serve", "--name", "x"]}),
        ("inspector", {"command": "C:\\A user\\Scripts\\spire-mcp.EXE", "args": ["serve"]}),
        ("inspector", {"type": "http", "url": "http://127.0.0.1:8765/mcp?spire-mcp"}),
        ("opencode", {"type": "local", "command": ["/old/bin/spire-mcp", "serve"]}),
    ],
)
def test_an_entry_from_an_earlier_install_is_ours(user, install, host, server):
    servers = "mcp" if host == "opencode" else "mcpServers"
    user.write(FILES[host][0], json.dumps({servers: {"game": server}}))
    install(user, host)
    assert "--ascension 0" in served(user, host)


@pytest.mark.parametrize(
    ("host", "text"),
    [
        ("claude-code", '{"permissions": {"allow": ["mcp__game"]}}'),
        ("opencode", '{"permission": {"game_*": "allow"}}'),
    ],
)
def test_the_permission_of_a_projects_own_game_server_stays(user, install, host, text):
    path = user.write(FILES[host][0], text)
    assert "was not set up" in install(user, host, "--remove")
    assert path.read_text() == text


def test_every_path_is_written_in_full(user, install, monkeypatch):
    monkeypatch.chdir(here := user.project)
    for name, text in {"myseeds": "A\n", "guide": "Block.", "bank": "a: b", "mine": ""}.items():
        (here / name).write_text(text)
    paths = {"seeds": "myseeds", "guide": "guide", "bank": "bank", "config": "mine", "out": "runs"}
    options = [word for option, name in paths.items() for word in (f"--{option}", name)]
    install(user, "codex", *options, "--game", "files:io")
    for option, name in paths.items():
        assert f"--{option} {here / name}" in served(user, "codex")
    assert f"--game files:{here / 'io'}" in served(user, "codex")

    (here / "3").write_text("A\n")
    install(user, "codex", "--seeds", "3")
    assert "--seeds 3" in served(user, "codex")


def test_the_servers_variables_are_passed_beside_the_users_own(user, install):
    user.env |= {"JAVA_HOME": "/java", "ANTHROPIC_API_KEY": "secret"}
    user.write(FILES["codex"][0], f"{OURS}env_vars = ['DISPLAY', 'MINE']\n")
    install(user, "codex")
    assert {"SPIRE_MCP_PATIENCE", "JAVA_HOME", "MINE"} < set(entry(user, "codex")["env_vars"])

    server = {"command": "spire-mcp", "args": ["serve"], "env": {"MINE": "1"}}
    user.write(FILES["inspector"][0], json.dumps({"mcpServers": {"game": server}}))
    install(user, "inspector")
    assert entry(user, "inspector")["env"] == {"MINE": "1", "JAVA_HOME": "/java"}


def test_a_program_in_a_cache_is_not_written_into_a_host(user, install, monkeypatch):
    program = user.write(".cache/uv/archive-v0/abc/bin/spire-mcp", "")
    program.chmod(0o755)
    monkeypatch.setattr("sysconfig.get_path", lambda name: str(program.parent))
    user.write(".cache/uv/archive-v0/abc/CACHEDIR.TAG", "")  # uv tags lasting environments too.
    assert str(program) in install(user, "codex", "--print")

    user.write(".cache/uv/CACHEDIR.TAG", "")
    assert "uv tool install" in install(user, "codex", code=2)
    assert not (user.home / ".codex").exists()


def test_a_url_is_refused_if_the_server_would_ask_for_a_token(user, install):
    user.env["SPIRE_MCP_TOKEN"] = "secret"
    assert "SPIRE_MCP_TOKEN" in install(user, "codex", "--http", 8765, code=2)


_TEXT = st.text('ab/*,"\\}] \n', max_size=4)
_VALUES = st.recursive(
    st.none() | st.integers(0, 9) | _TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_TEXT, inner, max_size=3),
    max_leaves=6,
)


@given(st.dictionaries(_TEXT, _VALUES, max_size=3), _VALUES, st.sampled_from([None, 1, "\t"]))
def test_an_edit_changes_one_value_and_loses_no_comment(config, value, indent):
    text = "/* { */" + json.dumps(config, indent=indent).replace("\n", ' // ",\n') + " // }"
    edited = jsonc.put(text, ["new", "list", 0], value)
    assert jsonc.parse(edited) == config | {"new": {"list": [value]}}
    undone = jsonc.delete(edited, ["new", "list", 0])
    assert jsonc.parse(undone) == config
    assert undone.count(' // ",\n') == text.count(' // ",\n')
    for key in config:
        assert jsonc.parse(jsonc.delete(text, [key])) == {k: config[k] for k in config if k != key}
