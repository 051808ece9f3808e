"""What the server really sends, against the published JSON Schema."""

import json
import random

import pytest
from jsonschema import Draft202012Validator

from scaffolding.player import playing
from tests.server.payload_schema import PAGE, schema, strict_validator

RESOURCES = ("observation", "actions", "choices", "progress", "bank", "context")


def test_the_published_schema_is_current():
    published = json.loads(PAGE.read_text(encoding="utf-8"))
    assert published == schema(), "run python -m tests.server.payload_schema"
    Draft202012Validator.check_schema(published)


@pytest.mark.anyio
@pytest.mark.parametrize("character", ["defect", "watcher"])
async def test_every_payload_of_a_run_is_valid(tmp_path, character):
    validator, dice, places = strict_validator(), random.Random(1), set()
    async with playing(tmp_path, character=character, protocol=True, reskin="themed") as player:
        while True:
            seen, actions = await player.json("observation"), await player.json("actions")
            if (place := (seen["floor"], seen["phase"], seen["screen"])) not in places:
                places.add(place)
                sent = {f"game://{name}": await player.json(name) for name in RESOURCES}
                refused = await player.call("no_such_tool")
                validator.validate(sent | {"spire-mcp/progress": refused.progress})
            if not actions:
                break
            await player.take(dice.choice(actions))
    assert {"combat", "map", "event", "game_over"} <= {screen for *_, screen in places}


@pytest.mark.parametrize(
    ("meta", "is_valid"),
    [
        ({"spire-mcp/batch": "17", "spire-mcp/from": "me", "spire-mcp/usage": {"input": 9}}, True),
        ({"spire-mcp/usage": {"input": -1}}, False),
        ({"spire-mcp/last": "yes"}, False),
    ],
)
def test_the_schema_judges_a_requests_meta(meta, is_valid):
    assert strict_validator().is_valid({"_meta": meta}) == is_valid
