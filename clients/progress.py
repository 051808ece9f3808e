"""Progress on stderr: a live line for each run on a terminal, plain lines anywhere else."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from spire_mcp.clients.budget import Spend

PLAIN_EVERY_SECONDS = 5


@dataclass(eq=False)
class ProgressLine:
    """Where one run stands."""

    name: str = ""
    say: Callable[[str], None] = lambda text: None
    live: bool = True  # A `ProgressBoard` redraws it. Otherwise it is printed now and then.
    floor: int = 0
    hp: int = 0
    max_hp: int = 0
    spent: Spend = field(default_factory=Spend)
    _said_at: float = field(default_factory=time.monotonic)

    def update(self, floor: int, hp: int, max_hp: int) -> None:
        self.floor, self.hp, self.max_hp = floor, hp, max_hp
        if not self.live and time.monotonic() - self._said_at > PLAIN_EVERY_SECONDS:
            self._said_at = time.monotonic()
            self.say(str(self))

    def tell(self, news: str) -> None:
        self.say(f"{self.name}  {news}")

    def __str__(self) -> str:
        paid = f"  {self.spent.calls} calls  {self.spent}" if self.spent.calls else ""
        place = f"  floor {self.floor:2}  HP {self.hp}/{self.max_hp}" if self.max_hp else ""
        return f"{self.name}{place}{paid}"


class ProgressBoard:
    def __init__(self, footer: Callable[[], str] = str) -> None:
        self._footer = footer
        self._lines: list[ProgressLine] = []
        self._live: Any = None

    def __enter__(self) -> "ProgressBoard":
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.live import Live

            console = Console(stderr=True, markup=False, emoji=False, highlight=False)
            self._live = Live(console=console, get_renderable=self._drawn, transient=True)
            self._live.start()
        return self

    def __exit__(self, *exception: object) -> None:
        if self._live:
            self._live.stop()
            self._live = None

    def say(self, text: str) -> None:
        """Providers and agents write some of this text, so control characters are left out."""
        text = "".join(c if c.isprintable() else " " for c in text)
        if self._live:
            self._live.console.print(text, soft_wrap=True)
        else:
            print(text, file=sys.stderr, flush=True)

    @contextmanager
    def line(self, name: str) -> Iterator[ProgressLine]:
        line = ProgressLine(name, self.say, live=self._live is not None)
        self._lines.append(line)
        try:
            yield line
        finally:
            self._lines.remove(line)

    def _drawn(self) -> str:
        return "\n".join([*map(str, tuple(self._lines)), self._footer()])
