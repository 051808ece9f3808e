import shutil
from pathlib import Path

import pytest

from tests.clients.conftest import no_real_provider  # noqa: F401


@pytest.fixture
def checkout(tmp_path):
    """Our game goes by two names: its own, and that of one of the paper's challenges."""
    folder = tmp_path / "my checkout"
    folder.mkdir()
    shutil.copy(Path(__file__).with_name("vault.py"), folder / "play.py")
    (folder / "default_seeds.json").write_text('{"seeds": {"vault": 3, "catnip": 1}}', "utf-8")
    return folder


@pytest.fixture
def vault(checkout):
    return ["--game", "learn2play:vault", "--checkout", checkout]
