"""What some tests need from outside the repository. They skip without it, but never in CI."""

import os
import shutil
from pathlib import Path
from typing import NoReturn

import pytest

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT.parent / "shared" / "data"


def missing(reason: str) -> NoReturn:
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason, allow_module_level=True)


def real_data(pattern: str) -> list[Path]:
    """Files of real game data, such as `real_data("recordings/ironclad-*")`."""
    return sorted(DATA.glob(pattern)) or missing(f"needs real game data: ../shared/data/{pattern}")


def program(name: str) -> str:
    return shutil.which(name) or missing(f"needs the program {name} on PATH")
