"""Output folders that release 0.1.0 wrote, each with its `score --json --analyses` in scores.json.

policy      `bench --policy greedy --seeds 2 --character defect --ascension 0`
fresh       `bench --policy first --seeds fresh --episodes 1 --character watcher`
model       `bench --model` in the main configuration, against the tests' scripted provider
unfinished  the same with `--seeds 2 --character silent`, stopped by `--budget 0.05`
vault       the same provider on the tests' vault game, with `--episodes 3 --trials 2`
hosts       three runs that a model played through `serve`

programs    is no output: it has that release's `examples/`, and the Python examples of its docs
"""

import io
import lzma
import tarfile
from functools import cache
from pathlib import Path

ARCHIVE = Path(__file__).with_name("release-0.1.0.tar.xz")


@cache
def _unpacked():
    return lzma.decompress(ARCHIVE.read_bytes())


def unpack(name, folder):
    """A fresh copy of one of those output folders."""
    with tarfile.open(fileobj=io.BytesIO(_unpacked())) as archive:
        members = [member for member in archive if member.name.partition("/")[0] == name]
        archive.extractall(folder, members, filter="data")
    return folder / name
