import shutil

import pytest

from tests.clients.conftest import no_real_provider  # noqa: F401
from tests.scoring.played import play_cohort


@pytest.fixture(scope="session")
def _played(tmp_path_factory):
    return tmp_path_factory.mktemp("played")


@pytest.fixture
def official(_played, tmp_path, no_real_provider):  # noqa: F811
    """A copy of a cohort that the reference client played in the main configuration."""
    if not any(_played.iterdir()):
        play_cohort(_played, "--seeds", "10")
    [folder] = (manifest.parent for manifest in _played.glob("*/cohort.json"))
    return shutil.copytree(folder, tmp_path / "runs" / folder.name)
