"""Keyed texts: a run's notes, and the memory bank that runs hand on."""

import hashlib

import msgspec

from spire_mcp.records.entries import Edits

MAX_ENTRIES = 10_000
MAX_CHARS = 2_000_000
MAX_TEXT_CHARS = 50_000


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
