"""Starting a user's program, and leaving nothing of it behind."""

import os
import shlex
import shutil
import subprocess
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import anyio
import psutil
from anyio.abc import Process

from spire_mcp.records.errors import BadInput

SECONDS_TO_END = 3  # between asking a program to end and killing it


def split_command(command: str) -> list[str]:
    """The words of a command, its program found on the PATH. No shell is involved."""
    reader = shlex.shlex(command, posix=True)
    reader.whitespace_split, reader.commenters = True, ""
    if os.name == "nt":
        reader.escape = ""  # On Windows a backslash separates folders.
    try:
        program, *arguments = reader
    except ValueError as error:
        raise BadInput(f"cannot read the command {command!r:.80}: {error}") from None
    # `Path` would turn ./bot into bot, which is looked for on the PATH.
    if (found := shutil.which(os.path.expanduser(program))) is None:  # noqa: PTH111
        raise BadInput(f"cannot find the program {program!r:.80}")
    return [found, *arguments]


@asynccontextmanager
async def running(
    words: Sequence[str],
    output: Path,
    environment: Mapping[str, str] | None = None,
    piped: bool = False,
    folder: Path | None = None,
) -> AsyncIterator[Process]:
    """A process whose output is appended to a file. If `piped`, its stdin and stdout are ours."""
    with output.open("ab") as file:
        try:
            process = await anyio.open_process(
                words,
                stdin=subprocess.PIPE if piped else subprocess.DEVNULL,
                stdout=subprocess.PIPE if piped else file,
                stderr=file,
                env=environment,
                cwd=folder,
            )
        except OSError as error:
            raise BadInput(f"cannot run {words[0]}: {error.strerror}") from None
    try:
        yield process
    finally:
        await end_program(process)


async def end_program(process: Process) -> None:
    """End a process and its children. They are asked first, so that they can finish saving."""
    family = []
    with suppress(psutil.NoSuchProcess):
        if process.returncode is None:
            parent = psutil.Process(process.pid)
            family = [parent, *parent.children(recursive=True)]
    for member in family:
        with suppress(psutil.NoSuchProcess):
            member.terminate()
    with anyio.move_on_after(SECONDS_TO_END, shield=True):
        while any(map(_is_alive, family)):
            await anyio.sleep(0.01)
    for member in filter(_is_alive, family):
        with suppress(psutil.NoSuchProcess):
            member.kill()
    with anyio.CancelScope(shield=True):
        await process.aclose()


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
