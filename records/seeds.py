"""Seed lists: the standard one, freshly minted ones, and those that users type or save."""

import base64
import hashlib
import re
import secrets
from pathlib import Path

from spire_mcp.records.errors import BadInput
from spire_mcp.records.files import is_file_name, read_text, user_path

MAX_SEEDS = 100_000
MINTED = 10
MINTED_FILE = "fresh-seeds.txt"
_HEADINGS = {"seed", "seeds"}


def standard_seeds(count: int) -> tuple[str, ...]:
    """The start of the project's endless list."""
    digests = (hashlib.sha256(f"spire-mcp seed {n}".encode()).digest() for n in range(count))
    return tuple(map(_spell, digests))


def new_seed() -> str:
    return _spell(secrets.token_bytes(10))


def minted_seeds(out: Path) -> tuple[str, ...]:
    """Ten seeds drawn once for this output folder."""
    path = out / MINTED_FILE
    try:
        out.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write("".join(f"{new_seed()}\n" for _ in range(MINTED)))
    except FileExistsError:
        pass
    except OSError as error:
        raise BadInput(f"cannot save seeds in {out}: {error.strerror}") from None
    return _read_list(path)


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


def _spell(noise: bytes) -> str:
    """Twelve of the game's digits: no letter O, no leading zero, and short of wrapping."""
    digits = base64.b32hexencode(noise).decode()[:12].replace("O", "Z")
    return digits[0].replace("0", "Y") + digits[1:]
