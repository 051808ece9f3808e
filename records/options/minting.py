"""Seeds that nobody chose: the standard list, and fresh ones.

Both come from a hash, of a fixed text or of a random nonce, so anyone can work them out again and
nobody can make a seed of their liking come out.
"""

import base64
import hashlib
import logging
import re
import secrets
from functools import cache
from pathlib import Path

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import read_text

MINTED = 10
MINTED_FILE = "fresh-seeds.txt"
_NONCE = re.compile(r"#\s*nonce:\s*(\w+)", re.IGNORECASE)

logger = logging.getLogger(__name__)


def standard_seeds(count: int) -> tuple[str, ...]:
    """The start of the project's endless list."""
    return _hashed("spire-mcp seed", count)


def seeds_of_nonce(nonce: str) -> tuple[str, ...]:
    return _hashed(f"spire-mcp fresh seed {nonce}", MINTED)


def new_seed() -> str:
    return _spell(secrets.token_bytes(10))


def minted_seeds(out: Path) -> tuple[str, ...]:
    """Ten seeds drawn once for this output folder."""
    text = _minted_text(out)
    seeds = tuple(re.findall(r"\w+", re.sub(r"#.*", "", text).upper()))
    path, nonce = out / MINTED_FILE, _nonce_in(text)
    if not seeds or (nonce and seeds != seeds_of_nonce(nonce)):
        raise BadInput(
            f"{path} no longer holds the seeds that were drawn. Delete it to draw new ones, or "
            "give seeds of your own choice with --seeds FILE"
        )
    if not nonce:
        _warn_of_no_nonce(path)
    return seeds


@cache  # Planning reads the seeds several times.
def _warn_of_no_nonce(path: Path) -> None:
    logger.warning(
        "%s has no nonce to show that nobody chose its seeds, so no score on them is official. "
        "A new --out draws new ones.",
        path,
    )


def minted_nonce(out: Path) -> str:
    """What those seeds were derived from. Release 0.1.0 drew them without one."""
    return _nonce_in(_minted_text(out))


def _minted_text(out: Path) -> str:
    path, nonce = out / MINTED_FILE, secrets.token_hex(16)
    try:
        out.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            with path.open("x", encoding="utf-8") as file:
                file.write("\n".join([f"# nonce: {nonce}", *seeds_of_nonce(nonce), ""]))
    except OSError as error:
        if not path.exists():  # Otherwise another command has just drawn them.
            raise BadInput(f"cannot save seeds in {out}: {error.strerror}") from None
    return read_text(path)


def _nonce_in(text: str) -> str:
    return found[1].lower() if (found := _NONCE.search(text)) else ""


def _hashed(text: str, count: int) -> tuple[str, ...]:
    return tuple(_spell(hashlib.sha256(f"{text} {n}".encode()).digest()) for n in range(count))


def _spell(noise: bytes) -> str:
    """Twelve of the game's digits: no letter O, no leading zero, and short of wrapping."""
    digits = base64.b32hexencode(noise).decode()[:12].replace("O", "Z")
    return digits[0].replace("0", "Y") + digits[1:]
