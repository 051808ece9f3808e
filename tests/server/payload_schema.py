"""Writes docs/payloads.schema.json from the types: `python -m tests.server.payload_schema`."""

import json

import msgspec
from jsonschema import Draft202012Validator

from spire_mcp.records import payloads
from tests.needs import ROOT

PAGE = ROOT / "docs" / "payloads.schema.json"
TYPES = {
    "game://actions": list[payloads.Action],
    "game://choices": list[payloads.Choice],
    "game://progress": payloads.Progress,
    "game://bank": payloads.Bank,
    "game://context": payloads.PromptParts,
    payloads.PROGRESS_KEY: payloads.CallProgress,
    "_meta": payloads.RequestMeta,
}
OBSERVATIONS = (payloads.SpireObservation, payloads.TextObservation)


def schema():
    schemas, definitions = msgspec.json.schema_components([*TYPES.values(), *OBSERVATIONS])
    observation = {"game://observation": {"anyOf": list(schemas[len(TYPES) :])}}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "The JSON of spire-mcp",
        "description": "Each property is a resource, or a part of `_meta`. See own-agent.md.",
        "properties": observation | dict(zip(TYPES, schemas, strict=False)),
        "$defs": definitions,
    }


def strict_validator():
    """The published schema, made to refuse a field that it does not declare."""
    published = json.loads(PAGE.read_text(encoding="utf-8"))
    for definition in (published, *published["$defs"].values()):
        definition["additionalProperties"] = False
    return Draft202012Validator(published)


if __name__ == "__main__":
    PAGE.write_text(json.dumps(schema(), indent=2) + "\n", encoding="utf-8", newline="\n")
