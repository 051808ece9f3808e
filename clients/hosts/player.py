"""`bench --host`: a real agent host plays, headless, with the game's tools and no others."""

import json
import os
import re
import secrets
import tempfile
from collections.abc import Iterable
from contextlib import AsyncExitStack, suppress
from functools import cache
from pathlib import Path

import anyio
import anyio.to_thread
from anyio.abc import Process
from anyio.streams.buffered import BufferedByteReceiveStream

from spire_mcp.clients.budget import Stop
from spire_mcp.clients.game import RunFailed
from spire_mcp.clients.hosts.host import HostSession, Paid
from spire_mcp.clients.hosts.install import AGENT_HOSTS
from spire_mcp.clients.pricing import cost_of
from spire_mcp.clients.programs import running
from spire_mcp.clients.run_context import RunContext, ungrouped
from spire_mcp.clients.supervision import Supervisor
from spire_mcp.records.errors import BadInput
from spire_mcp.records.settings import Settings
from spire_mcp.records.transcript import Response

MAX_LINE_BYTES = 64_000_000
POLL_SECONDS = 0.1


def as_installed(settings: Settings) -> Settings:
    """With the host's version and model filled in, so that unlike runs never pool."""
    assert settings.host
    model = settings.model or AGENT_HOSTS[settings.host].usual_model()
    return settings.model_copy(update={"host_version": _version(settings.host), "model": model})


def _version(name: str) -> str:
    program = Path(AGENT_HOSTS[name].executable()).resolve()
    return _version_of(name, program, program.stat().st_ctime_ns)


@cache
def _version_of(name: str, program: Path, changed: int) -> str:
    """Asking takes up to a second, so it is asked again only when its program has changed."""
    said = AGENT_HOSTS[name].run("--version")
    if number := re.search(r"\d+\.\d+[\w.+-]*", said):
        return number[0]
    raise BadInput(f"cannot tell the version of {name} from {said!r:.80}")


class HostPlayer:
    def __init__(self, settings: Settings) -> None:
        assert settings.host
        self.settings = settings
        self.host = AGENT_HOSTS[settings.host]
        # Held until a host first speaks. Two that start at once can break their shared files.
        self._starting = anyio.Lock()

    async def play(self, ctx: RunContext) -> None:
        supervisor, title, retries = Supervisor(ctx), self.host.title, self.settings.retries
        async with ctx.connection.url(supervisor.on_call, self.host.name) as url:
            for _ in range(1 + retries):
                calls = supervisor.calls
                error = await self._run(supervisor, url)
                if supervisor.done:
                    return
                ctx.budget.check()
                # A failure before any call is a log-in or a quota, which every run would meet.
                if error and supervisor.calls == calls:
                    raise Stop(f"{title} cannot play: {error}. Fix that, then run the same command")
                ctx.tell(f"{title} stopped before the run was over" + (error and f": {error}"))
            raise RunFailed(f"{title} stopped early, and was restarted {retries} times (--retries)")

    async def _run(self, supervisor: Supervisor, url: str) -> str:
        """Run the host once, far from the logs. Returns what went wrong, if anything did."""
        output, code = supervisor.ctx.output, None
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, ungrouped():
            session = self.host.session(url, self.settings.model, Path(folder))
            words = [self.host.executable(), *session.arguments]
            environment = {**os.environ, "PWD": folder, **session.environment}
            try:
                async with supervisor.ctx.budget.room_for_program(), AsyncExitStack() as start:
                    await start.enter_async_context(self._starting)
                    await self._check_version()
                    supervisor.ctx.budget.check()
                    async with running(words, output, environment, True, Path(folder)) as process:
                        with supervisor.waiting():
                            code = await self._follow(process, session, supervisor, start)
            finally:
                self._pay(session.poll(), supervisor)
        if not code:
            return ""
        return f"{session.error.rstrip('.'):.300}" or (
            f"it exited with code {code} (its output is in {output})"
        )

    async def _check_version(self) -> None:
        """A cohort takes hours, and the user's own sessions may update the host meanwhile."""
        began = self.settings.host_version
        now = await anyio.to_thread.run_sync(_version, self.host.name)
        if now != began:
            raise Stop(
                f"{self.host.title} has changed from {began} to {now}, and unlike runs never share "
                f"a score. Put {began} first on the PATH, then run the same command"
            )

    async def _follow(
        self, process: Process, session: HostSession, supervisor: Supervisor, start: AsyncExitStack
    ) -> int:
        assert process.stdin and process.stdout
        await process.stdin.aclose()  # Hosts wait for a prompt there.
        lines = BufferedByteReceiveStream(process.stdout)
        with supervisor.ctx.output.open("ab", buffering=0) as kept, suppress(anyio.IncompleteRead):
            while True:
                with anyio.move_on_after(POLL_SECONDS):
                    line = await lines.receive_until(b"\n", MAX_LINE_BYTES)
                    event = _event(line)
                    if session.is_worth_keeping(event):
                        kept.write(line + b"\n")
                    self._pay(session.read(event), supervisor)
                    await start.aclose()
                self._pay(session.poll(), supervisor)
        return await process.wait()

    def _pay(self, calls: Iterable[Paid], supervisor: Supervisor) -> None:
        price = self.settings.price
        try:
            for model, usage, cost in calls:
                if price or cost is None:
                    cost = cost_of(usage, price, None, model)
                batch, floor = f"host-{secrets.token_hex(6)}", supervisor.progress.floor
                supervisor.pay(
                    Response(batch=batch, floor=floor, model=model, usage=usage, cost=cost)
                )
        except (KeyError, TypeError, ValueError) as error:  # Going on would spend money uncounted.
            supervisor.ctx.budget.stopped = f"cannot read {self.host.title}'s token use: {error!r}"
            supervisor.keep_to_budget()


def _event(line: bytes) -> dict[str, object]:
    try:
        event = json.loads(line)
    except ValueError:
        return {}
    return event if isinstance(event, dict) else {}
