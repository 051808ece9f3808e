"""Seeds that nobody chose: the standard list, and freshly minted ones."""

import base64
import hashlib
import re
import secrets
from pathlib import Path

from spire_mcp.records.errors import BadInput
from spire_mcp.records.files import read_text

MINTED = 10
MINTED_FILE = "fresh-seeds.txt"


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
    return tuple(re.sub(r"#.*", "", read_text(path)).split())


def _spell(noise: bytes) -> str:
    """Twelve of the game's digits: no letter O, no leading zero, and short of wrapping."""
    digits = base64.b32hexencode(noise).decode()[:12].replace("O", "Z")
    return digits[0].replace("0", "Y") + digits[1:]
