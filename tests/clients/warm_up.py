"""Importing this loads all that a first model call loads, so that forked processes start warm."""

import tempfile

from scaffolding.mock_provider import Failure, MockProvider
from scaffolding.scripted import bench, model_at, play

with (
    tempfile.TemporaryDirectory() as folder,
    MockProvider(lambda request: play(request) if request.number < 8 else Failure(401)) as mock,
):
    bench(folder, *model_at(mock, "responses"))
