"""The server's text in colour, and the map as a picture. No text is ever read as markup."""

import re

from rich.text import Text

from spire_mcp.records.payloads import Node, SpireObservation

# Later styles are laid over earlier ones.
_STYLES = {
    r"^[^:\n\[]{1,45}:$|^(?:You|Turn \d+\. Enemies|Hand \(.*\)):": "bold",
    r"(?<=\] )[^:\n]+(?=:)|^(?:\d+x )?[^:\n]+(?=: cost )": "bold",
    r"\[\d[\d,]*\]": "bold cyan",
    r"(?:[Mm]ax )?HP [-+]?\d+(?:/\d+)?|Intent: [^.\n]*\d[^.\n]*": "red",
    r"\bBlock \d+(?:->\d+)?|\+?\d+ Block": "blue",
    r"\bcost \w+|\b[Ee]nergy \d+(?:->\d+)?": "green",
    r"\bGold \d+(?:->\d+)?|\d+ gold": "yellow",
    r"^\w+ pile\b.*|^.*(?:Can't play|DISABLED|Unplayable).*": "dim",
}
_ROOMS = {
    "M": ("fight", "white"),
    "E": ("hard fight", "red"),
    "?": ("unknown", "magenta"),
    "$": ("shop", "yellow"),
    "R": ("rest", "green"),
    "T": ("treasure", "yellow"),
}
_COLUMN = 6  # characters


def coloured(text: str) -> Text:
    shown = Text(printable(text))
    for pattern, style in _STYLES.items():
        shown.highlight_regex(re.compile(pattern, re.MULTILINE), style)
    return shown


def printable(text: str) -> str:
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


def drawn_map(seen: SpireObservation, floors: int | None = None) -> Text:
    """The floors ahead, climbing upwards. Rooms that cannot be reached any more are dim."""
    numbers = {(o.node.x, o.node.y): n for n, o in enumerate(seen.choices) if o.node}
    reachable = set(numbers or seen.path[-1:] or [(n.x, n.y) for n in seen.map])
    lowest = min((y for _, y in reachable), default=0)
    ahead = [node for node in seen.map if lowest <= node.y < lowest + (floors or len(seen.map))]
    lines: list[Text] = []
    for y in sorted({node.y for node in ahead}):
        rooms, ways = Text(), Text()
        for node in (node for node in ahead if node.y == y):
            is_open = (node.x, y) in reachable
            if is_open:
                reachable.update((x, y + 1) for x in node.children)
            centre = node.x * _COLUMN + 5
            number = f"[{numbers[node.x, y]}]" if (node.x, y) in numbers else ""
            mark = number or ">" * ((node.x, y) in seen.path)
            _place(rooms, centre - len(mark), mark, "bold cyan")
            _place(rooms, centre, _symbol(node), _ROOMS[node.symbol][1] if is_open else "dim")
            for x in sorted(node.children) or [node.x]:
                way = "\\|/"[x - node.x + 1] if abs(x - node.x) < 2 else "|"
                _place(
                    ways, centre + 2 * max(-1, min(1, x - node.x)), way, "" if is_open else "dim"
                )
        lines += [rooms, ways]
    legend = Text("  ", "dim").join(
        Text.assemble((symbol, style), f" {name}") for symbol, (name, style) in _ROOMS.items()
    )
    if any(node.holds_key for node in ahead):
        legend.append("  * holds a key")
    return Text("\n").join([*reversed(lines), legend])


def _symbol(node: Node) -> str:
    return node.symbol + "*" * node.holds_key


def _place(line: Text, column: int, text: str, style: str) -> None:
    line.append(" " * (column - len(line))).append(text, style)
