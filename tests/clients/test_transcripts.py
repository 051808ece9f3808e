"""A transcript alone gives back every request, and shows whether it has been edited."""

import json

import anyio
import pytest

from scaffolding.mock_provider import Failure, MockProvider, Reply
from scaffolding.scripted import bench, model_at, play
from spire_mcp.clients.reference.conversation import requests_in
from spire_mcp.clients.reference.llm.model import LanguageModel
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import read_ends
from spire_mcp.records.options.player import SAMPLING, PlayerSettings
from spire_mcp.records.settings import validate
from spire_mcp.records.transcript import Response, is_sealed, read_transcript
from tests.clients.test_misbehaviour import as_prose

EVOTEST = "<guidance>Block.</guidance><extractor>def extract(h):\n return len(h)//9000</extractor>"


def troubled(request):
    """Each thing that changes a later request happens early on."""
    if not request.tools:
        return Reply(text=EVOTEST)
    odd = {3: Failure(500), 5: Reply(reasoning="Hm."), 8: Failure(400)}
    if request.number > 8 and len(request.texts("reasoning")) > 3:
        return Failure(400, kind="overlong")
    return odd.get(request.number) or (as_prose if request.number == 6 else play)(request)


async def sent_again(folder, base_url):
    """Send what the logs say was sent, in their order."""
    for path in sorted(folder.glob("*/*.transcript.jsonl")):
        header, _ = read_ends(path.with_name(path.name.replace("transcript", "game")))
        logged = {name: header.settings.get(name) for name in ("model", *SAMPLING)}
        model = LanguageModel(PlayerSettings(**logged, base_url=base_url))
        for attempt, request in requests_in(read_transcript(path)):
            await model.send(request, attempt.options, model.start(attempt.options))


@pytest.mark.parametrize(
    ("format", "arguments"),
    [
        ("responses", ["--seeds", 1, "--context", "continuous", "--notes", "compact"]),
        ("google", ["--seeds", 1, "--context", "lean", "--temperature", 0.5]),
        ("anthropic", ["--seeds", 2, "--context", "bounded", "--memory", "reflexion"]),
        ("chat", ["--seeds", 2, "--memory", "evotest", "--extra-body", '{"top_k": 5}']),
    ],
)
def test_every_request_can_be_rebuilt_from_the_logs(format, arguments, tmp_path):
    routed = ["--router", "rewards=first,events=first,path=first"]
    with MockProvider(troubled) as mock:
        done = bench(tmp_path, *model_at(mock, format), *routed, *arguments)
    assert done.code == 0, done.err
    with MockProvider(lambda request: Reply(text="OK")) as again:
        anyio.run(sent_again, tmp_path, again.base_url(format))
    assert len(mock.requests) == len(again.requests) > 20
    for first, second in zip(mock.requests, again.requests, strict=True):
        assert json.dumps(first.body) == json.dumps(second.body)


def test_an_edited_or_shortened_transcript_is_not_sealed(tmp_path):
    with MockProvider(lambda r: play(r) if r.number < 4 else Failure(401)) as mock:
        bench(tmp_path, *model_at(mock), "--price", "1,2")
    [path] = tmp_path.glob("*/*.transcript.jsonl")
    records = list(read_transcript(path))
    assert is_sealed(records)
    last = max(n for n, record in enumerate(records) if isinstance(record, Response))
    assert not any(is_sealed(records[:n] + records[n + 1 :]) for n in range(1, last))
    for field, value in {"cost": 0.0, "model": "other", "effort": "low"}.items():
        records = list(read_transcript(path))
        setattr(records[last], field, value)
        assert not is_sealed(records)


def test_sampling_controls_name_a_cohort():
    model = {"model": "a:b"}
    values = dict(zip(SAMPLING, ("0", "0.9", "0", "512", '{"top_k": 20}'), strict=True))
    variants = [validate(model | {name: value}) for name, value in values.items()]
    assert len({str(settings.identity()) for settings in [validate(model), *variants]}) == 6
    from_file = validate(model | {"extra_body": {"top_k": "20"}})
    assert from_file.identity() == variants[-1].identity()


@pytest.mark.parametrize(
    "extra", ['{"max_tokens": 1}', '{"model": "x"}', '{"reasoning": {"effort": "low"}}', "[1]", "{"]
)
def test_extra_fields_may_not_undo_the_budget_or_the_label(extra):
    with pytest.raises(BadInput, match="extra_body"):
        validate({"model": "a:b", "extra_body": extra})
