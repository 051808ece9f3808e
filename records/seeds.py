"""Seed lists as users type or save them."""

import re
from pathlib import Path

from spire_mcp.records.errors import BadInput
from spire_mcp.records.files import is_file_name, read_text, user_path
from spire_mcp.records.minting import minted_seeds, standard_seeds

MAX_SEEDS = 100_000
_HEADINGS = {"seed", "seeds"}


def choose_seeds(spec: str, out: Path) -> tuple[str, ...]:
    """Read `N`, `A,B,C`, `fresh` or the name of a file."""
    spec = spec.strip()
    if spec.lower() == "fresh":
        return minted_seeds(out)
    if spec.isascii() and spec.isdigit():
        if len(spec) > len(str(MAX_SEEDS)) or not 1 <= int(spec) <= MAX_SEEDS:
            raise BadInput(
                f"seeds: a count runs from 1 to {MAX_SEEDS:,}; for the one seed {spec}, use --seed"
            )
        return standard_seeds(int(spec))
    if names_seed_file(spec, Path()):
        return _read_list(user_path(spec))
    return _split(spec, "seeds")


def names_seed_file(spec: str, folder: Path) -> bool:
    if spec.strip().isdigit() or spec.strip().lower() == "fresh":
        return False
    return is_file_name(spec) or (len(spec) < 100 and (folder / spec).is_file())


def _read_list(path: Path) -> tuple[str, ...]:
    return _split(re.sub(r"(?m)#.*|^[ \t]*[-*] ", "", read_text(path)), str(path))


def _split(text: str, source: str) -> tuple[str, ...]:
    seeds = re.findall(r"""[^\s,;|"'\[\]]+""", text)
    if seeds and seeds[0].lower() in _HEADINGS:
        del seeds[0]
    # Any word is a valid seed, so a title or a second column would be played.
    first_line = re.findall(r"\w+", text.strip().partition("\n")[0].lower())
    words = [*map(str.lower, seeds), *(first_line if len(first_line) > 1 else ())]
    if "\n" in text.strip() and _HEADINGS.intersection(words):
        raise BadInput(f"{source} must list seeds alone, with no title or other column")
    if not 1 <= len(seeds) <= MAX_SEEDS:
        raise BadInput(f"{source} must list from 1 to {MAX_SEEDS:,} seeds, not {len(seeds):,}")
    return tuple(seeds)
