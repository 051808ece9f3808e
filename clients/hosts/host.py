"""What is particular to one host, and how to call its program."""

import os
import shutil
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from spire_mcp.clients.hosts.config import Config
from spire_mcp.records.errors import BadInput
from spire_mcp.records.transcript import Usage

SERVER = "game"
# The protocol still asks for memories after a run is over, so this does not say to stop there.
PROMPT = "Play the game. Keep going until it asks nothing more of you in this run."
TOOL_SECONDS = 600  # The first call may have to start the real game.
COMMAND_SECONDS = 120

# What the server and the real game read from the environment, besides HOME and PATH. Claude Code
# and OpenCode pass on their whole environment. The other hosts pass only what they are told to.
SERVER_VARIABLES = (
    "SPIRE_MCP_PATIENCE", "JAVA_HOME", "XDG_DATA_HOME", "LD_LIBRARY_PATH",
    "DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_RUNTIME_DIR",
    "APPDATA", "LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)", "SYSTEMROOT",
)  # fmt: skip

Json = dict[str, Any]
Address = list[str] | str  # the command that starts the server, or its URL


class Host(ABC):
    name: str
    title: str
    program: str
    servers_key: str  # the table of servers in its config

    @abstractmethod
    def config_path(self) -> Path: ...

    @abstractmethod
    def entry(self, address: Address) -> Json:
        """The server as this host's config describes it."""

    def updated_entry(self, address: Address, present: Json) -> Json:
        """The keys to write over the entry that is `present`, keeping what the user added."""
        return self.entry(address)

    @abstractmethod
    def register(self, executable: str, entry: Json) -> None:
        """Add the server with the host's own command. What it cannot set is written next."""

    @abstractmethod
    def unregister(self) -> None:
        """Remove the server with the host's own command, if it has one."""

    @abstractmethod
    def first_steps(self) -> str: ...

    def other_settings(self, wanted: bool) -> list[Config]:
        """Files with what else makes play smooth put in or taken out, not yet saved."""
        return []

    def other_settings_shown(self) -> str:
        return ""

    @property
    def is_installed(self) -> bool:
        return shutil.which(self.program) is not None

    def executable(self) -> str:
        if found := shutil.which(self.program):
            return str(Path(found).absolute())
        raise BadInput(f"cannot find {self.title}: the program {self.program} is not on the PATH")

    def run(self, *arguments: str, given: str = "") -> str:
        command = " ".join([self.program, *arguments[:2]])
        try:
            done = subprocess.run(
                [self.executable(), *arguments],
                input=given,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=COMMAND_SECONDS,
                cwd=Path.home(),  # A project's own config has no say in this.
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise BadInput(f"cannot run `{command}`: {error}") from None
        if done.returncode:
            said = " ".join((done.stderr.strip() or done.stdout).split())
            raise BadInput(f"`{command}` failed: {said[-400:]}")
        return done.stdout


class Paid(NamedTuple):
    """One model call, as a host tells of it."""

    model: str
    usage: Usage
    cost: float | None = None  # None if the host does not know


@dataclass
class HostSession(ABC):
    """One headless run of a host: how to start it, and how to read what it spends."""

    arguments: list[str]
    environment: Mapping[str, str] = field(default_factory=dict)
    error: str = ""  # the last one that the host reported

    @abstractmethod
    def read(self, event: Json) -> Iterator[Paid]:
        """Take in a line of the host's output."""

    def poll(self) -> Iterator[Paid]:
        """Calls that the host tells of somewhere else."""
        return iter(())

    def is_worth_keeping(self, event: Json) -> bool:
        return True


class AgentHost(Host):
    @abstractmethod
    def session(self, url: str, model: str | None, folder: Path) -> HostSession:
        """With the game's tools and no others. `folder` is empty, and is the working folder."""

    @abstractmethod
    def usual_model(self) -> str | None:
        """The one that the user has chosen in the host, if any."""

    def first_steps(self) -> str:
        return f"Start {self.title} anew, with `{self.program}`, and say:\n\n    Play the game."


def folder_from(variable: str, usual: Path) -> Path:
    return Path(os.environ.get(variable) or usual).absolute()


def command_or_url(address: Address) -> Json:
    if isinstance(address, str):
        return {"type": "http", "url": address}
    return {"type": "stdio", "command": address[0], "args": address[1:]}
