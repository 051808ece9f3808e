"""Tables in a terminal. Logs hold other people's text, so no cell is read as markup or escapes."""

import sys

from rich import box
from rich.console import Console, JustifyMethod
from rich.table import Table as RichTable
from rich.text import Text

from spire_mcp.scoring.present.wording import Table

PIPED_WIDTH = 10_000  # Lines that go to a file or a program are never folded.


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else "?" for c in text)


def plain(text: str, style: str = "") -> Text:
    # A redirected stream on Windows may not hold every character.
    encoding = sys.stdout.encoding or "utf-8"
    return Text(printable(text).encode(encoding, "replace").decode(encoding), style)


def console() -> Console:
    return Console(width=None if sys.stdout.isatty() else PIPED_WIDTH, highlight=False)


def drawn(table: Table) -> RichTable:
    rich = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    width = max(map(len, table.rows), default=1)
    headings = [table.title, *table.headings] if table.title else list(table.headings)
    for number, heading in enumerate(headings + [""] * (width - len(headings))):
        side: JustifyMethod = "right" if number else "left"
        rich.add_column(plain(heading), justify=side, overflow="fold", no_wrap=number > 0)
    for row in table.rows:
        rich.add_row(*map(plain, row))
    return rich


def show(table: Table, out: Console) -> None:
    out.print(drawn(table))
    if table.note:
        out.print(plain(table.note, "dim"))
    out.print()


def complain(message: str) -> None:
    print(f"spire-mcp: {printable(message)}", file=sys.stderr)
