import json
import shutil
from pathlib import Path

import pytest

from tests.clients.conftest import no_real_provider  # noqa: F401


@pytest.fixture
def checkout(tmp_path):
    """Our game goes by several names: see `load_game` in vault.py."""
    folder = tmp_path / "my checkout"
    folder.mkdir()
    shutil.copy(Path(__file__).with_name("vault.py"), folder / "play.py")
    seeds = {"vault": 3, "catnip": 1, "strict_vault": 3}
    (folder / "default_seeds.json").write_text(json.dumps({"seeds": seeds}), "utf-8")
    return folder


@pytest.fixture
def vault(checkout):
    return ["--game", "learn2play:vault", "--checkout", checkout]
