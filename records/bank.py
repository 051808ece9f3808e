"""Keyed texts: a run's notes, and the memory bank that runs hand on."""

import hashlib
import json
import re
from pathlib import Path

import msgspec

from spire_mcp.records.entries import Edits
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import parse_yaml, read_text, without_comment

MAX_ENTRIES = 10_000
MAX_CHARS = 2_000_000
MAX_TEXT_CHARS = 50_000

# A key at the start of a line, and its text with any indented lines that follow.
_ENTRY = re.compile(
    r"""^(?P<key>"[^"\\\n]*"|[^\s#"'?:-].*?):(?=\s|\Z)(?P<text>.*(?:\n++[ \t].*)*+)""", re.MULTILINE
)
# Text that is quoted as a whole, or that opens a block with | or >.
_YAML_TEXT = re.compile(
    r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')(?:\s+#.*)?|[|>][-+\d]{0,2}(?: *\n.*| +#.*)?""",
    re.DOTALL,
)


def apply_edits(texts: dict[str, str], edits: Edits) -> None:
    for key, text in edits.items():
        if text is None:
            texts.pop(key, None)
        else:
            texts[key] = text


def edits_between(before: dict[str, str], after: dict[str, str]) -> Edits:
    deleted: Edits = {key: None for key in before if key not in after}
    return deleted | {key: text for key, text in after.items() if before.get(key) != text}


def size(texts: dict[str, str]) -> int:
    return sum(map(len, texts)) + sum(map(len, texts.values()))


def has_room(
    texts: dict[str, str], key: str, text: str, entries: int = MAX_ENTRIES, chars: int = MAX_CHARS
) -> bool:
    growth = len(text) - len(texts[key]) if key in texts else len(key) + len(text)
    return len(texts) + (key not in texts) <= entries and size(texts) + growth <= chars


def tagged(tag: str, texts: dict[str, str]) -> str:
    return "\n".join(f'<{tag} key="{key}">{text}</{tag}>' for key, text in texts.items())


def digest(texts: dict[str, str]) -> str:
    return hashlib.sha256(msgspec.json.encode(texts, order="sorted")).hexdigest()[:16]


def read_bank_file(path: Path) -> dict[str, str]:
    """`key: text` lines. They are YAML, except that a text needs no quotes, whatever it holds."""
    text = read_text(path)
    is_json = re.search(r"^\{", text, re.MULTILINE)
    memory = parse_yaml(text if is_json else _ENTRY.sub(_quoted_entry, text), path)
    if not (isinstance(memory, dict) and all(isinstance(text, str) for text in memory.values())):
        raise BadInput(f"{path} must hold memories as `key: text` lines")
    if len(memory) > MAX_ENTRIES or size(memory) > MAX_CHARS:
        limit = f"{MAX_ENTRIES:,} entries or {MAX_CHARS:,} characters"
        raise BadInput(f"{path} is over a bank's limit of {limit}")
    return memory


def _quoted_entry(entry: re.Match[str]) -> str:
    key, text = entry["key"], entry["text"]
    key = key if key.startswith('"') else json.dumps(key.strip(), ensure_ascii=False)
    if _YAML_TEXT.fullmatch(text.strip()):
        return f"{key}:{text}"
    first, *others = text.split("\n")
    lines = [first, *(line.strip() for line in others if not re.match(r"\s*#(?!\d)", line))]
    # As in YAML, a line end is a space and an empty line is a line end.
    paragraphs = "\n".join(map(without_comment, lines)).strip().split("\n\n")
    whole = "\n".join(paragraph.strip().replace("\n", " ") for paragraph in paragraphs)
    # The line ends are kept, so that an error further down names the right line.
    return f"{key}: {json.dumps(whole, ensure_ascii=False)}" + "\n" * len(others)
