"""`--suite fights|FILE`: the settings of a cohort that plays a suite."""

import os
from pathlib import Path
from typing import Any

import msgspec

from spire_mcp import engine
from spire_mcp.bridge.seeds import seed_number, seed_text
from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import is_file_name, read_text, user_path
from spire_mcp.records.settings import RULES_VERSION, validate
from spire_mcp.records.suite import Suite
from spire_mcp.search.suite.staging import RNG, check

SHIPPED = Path(__file__).with_name("shipped")
STANDARD = "fights"


def find_suite(choice: str, character: object = None) -> Suite:
    """Each character has a standard suite of its own. A file says whose it is."""
    choice = choice.strip().strip('"')
    if choice.lower() == STANDARD:
        settings = validate({} if character is None else {"character": character})
        return read_suite(SHIPPED / f"{settings.character}.json")
    if is_file_name(choice) or os.path.isfile(choice):  # noqa: PTH113 (Path's form can raise.)
        return read_suite(user_path(choice))
    raise BadInput(f"suite: write {STANDARD} or a file, not {choice!r:.80}")


def suite_settings(suite: Suite) -> dict[str, Any]:
    return {
        "suite": suite.label,
        "origins": tuple(position.origin for position in suite.positions),
        "seeds": tuple(position.seed for position in suite.positions),
        "character": suite.character,
        "ascension": suite.ascension,
        "rng": RNG,
    }


def read_suite(path: Path) -> Suite:
    try:
        suite = msgspec.json.decode(read_text(path), type=Suite)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"{path} is not a suite: {error}. `spire-mcp suite` makes one") from None
    if suite.rules != RULES_VERSION:
        raise BadInput(f"{path} is for rules version {suite.rules}, and this is {RULES_VERSION}")
    for number, position in enumerate(suite.positions, 1):
        try:
            check(position.fight, engine.STANDARD)
            if seed_text(seed_number(position.seed)) != position.seed:
                raise BadInput(f"the game would not show its seed as {position.seed!r:.40}")
        except (BadInput, ValueError) as error:
            raise BadInput(f"{path}, position {number}: {error}") from None
    return suite
