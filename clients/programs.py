"""Starting a user's program, and leaving nothing of it behind."""

import os
import shlex
import shutil
import subprocess
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

import anyio
from anyio.abc import Process

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.processes import end_program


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
