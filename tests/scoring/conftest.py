import shutil

import pytest

from tests.scoring.played import play_cohort


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    return play_cohort(tmp_path_factory.mktemp("played"))


@pytest.fixture
def official(played, tmp_path):
    """A copy of a cohort that the reference client played in the main configuration."""
    return shutil.copytree(played, tmp_path / "runs" / played.name)
