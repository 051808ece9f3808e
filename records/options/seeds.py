"""Seed lists as users type or save them."""

from pathlib import Path

from spire_mcp.records.errors import BadInput
from spire_mcp.records.io.files import is_file_name, user_path
from spire_mcp.records.options.minting import minted_seeds, standard_seeds
from spire_mcp.records.options.seed_files import read_seed_file, split_seeds

MAX_SEEDS = 100_000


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
        return _counted(read_seed_file(user_path(spec)), spec)
    return _counted(split_seeds(spec), "seeds")


def names_seed_file(spec: str, folder: Path) -> bool:
    if spec.strip().isdigit() or spec.strip().lower() == "fresh":
        return False
    return is_file_name(spec) or (len(spec) < 100 and (folder / spec).is_file())


def _counted(seeds: list[str], source: str) -> tuple[str, ...]:
    if not 1 <= len(seeds) <= MAX_SEEDS:
        raise BadInput(f"{source} must list from 1 to {MAX_SEEDS:,} seeds, not {len(seeds):,}")
    return tuple(seeds)
