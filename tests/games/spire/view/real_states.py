"""States that the real game sent."""

import json
import lzma

from spire_mcp.bridge import wire
from tests.needs import real_data


def single_states():
    """The raw JSON of each file in `states`."""
    return [path.read_bytes() for path in real_data("states/**/*.json")]


def recorded_states(pattern):
    """For each file, its states in order."""
    for path in real_data(pattern):
        with lzma.open(path, "rt", encoding="utf-8") as lines:
            entries = [json.loads(line) for line in lines]
        messages = [wire.decode(json.dumps(entry["recv"])) for entry in entries if "recv" in entry]
        yield [message for message in messages if isinstance(message, wire.State)]
