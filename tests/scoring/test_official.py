"""Each condition of an official score, broken in turn."""

import hashlib
import json
import random
import re

import anyio
import pytest

from scaffolding.mock_provider import MODELS, Failure, MockProvider, Reply
from scaffolding.scripted import bench, model_at, play
from spire_mcp import runner
from spire_mcp.records.options.minting import MINTED_FILE, seeds_of_nonce, standard_seeds
from spire_mcp.runner.verification.cohorts import verify_cohort
from spire_mcp.scoring.load.library import Library
from spire_mcp.scoring.load.watcher import Watcher
from spire_mcp.scoring.present.wording import status_of
from tests.clients.conftest import no_real_provider  # noqa: F401
from tests.release.stored import unpack
from tests.scoring.commands import only, spire

LOGS, TRANSCRIPTS = "*.game.jsonl", "*.transcript.jsonl"
FIRST_LOG, FIRST_TRANSCRIPT = "*e0001*.game.jsonl", "*e0001*.transcript.jsonl"
ONE_FREE_CALL = b'{"type":"repriced","costs":[0]}\n'
REAL_NAMES = '{"version":1,"seed":"0","unlisted":"keep","names":{}}'


@pytest.fixture
def old(tmp_path):
    """An official cohort of release 0.1.0, whose transcripts carry no seal."""
    return next(unpack("model", tmp_path).glob("openai-*"))


def edit(pattern, new, files=LOGS, count=0):
    def change(folder):
        for file in folder.glob(files):
            file.write_bytes(re.sub(pattern.encode(), new.encode(), file.read_bytes(), count=count))

    return change


def keep_lines(kept, files):
    def change(folder):
        for file in folder.glob(files):
            file.write_bytes(b"".join(kept(file.read_bytes().splitlines(keepends=True))))

    return change


def remove(files):
    return lambda folder: next(folder.glob(files)).unlink()


def second_try(keep_first):
    def change(folder):
        for first in list(folder.glob("t1-e0010-a1.*")):
            again = first.read_bytes().replace(b'"attempt":1', b'"attempt":2')
            first.with_name(first.name.replace("-a1", "-a2")).write_bytes(again)
            if not keep_first:
                first.unlink()

    return change


def without_a_batch(lines):
    batch = json.loads(next(line for line in lines if b'"type":"response"' in line))["batch"]
    return [line for line in lines if batch.encode() not in line]


def with_a_batch_again(lines):
    """As if the log had been cut back, and the run played on from there."""
    [*_, response, outcome] = (line for line in lines if b'"batch":' in line)
    return [*lines, *(line.replace(b'"batch":"', b'"batch":"x') for line in (response, outcome))]


def another_model_now_and_then(lines):
    other = (line.replace(b"local-model", b"cheap-model") for line in lines)
    return [pair[number % 5 < 2] for number, pair in enumerate(zip(lines, other, strict=True))]


def swapped_seeds(folder):
    a, b = standard_seeds(2)
    edit(a, b, FIRST_LOG)(folder)
    edit(b, a, "*e0002*.game.jsonl")(folder)


# Honest cohorts that are just not official.
OBJECTIONS = [
    (edit('"host":null', '"host":"codex"'), "not played by the reference client"),
    (remove(TRANSCRIPTS), "no transcript"),
    (edit('"bestiary":false', '"bestiary":true'), "not the main configuration (bestiary is True)"),
    (edit('"bestiary"', '"hints":true,"bestiary"'), "hints is True"),
    (remove("*e0010*.game.jsonl"), "1 of 10 runs are unfinished"),
    (edit('"minted":false', '"minted":true'), "no nonce"),
    (keep_lines(lambda lines: lines[:-1], "*e0010*.game.jsonl"), "is not closed"),
    (edit('"context_window":null', '"context_window":9000'), "not those that it was named for"),
]
# Files that contradict each other, the game or the settings.
FAULTS = [
    (edit('"effort":"max"', '"effort":"low"', TRANSCRIPTS), "ran at effort low, below max"),
    (keep_lines(another_model_now_and_then, TRANSCRIPTS), "more than one model version"),
    (edit('"model":"local', '"model":"famous', TRANSCRIPTS), "names another model"),
    (edit('"reasoning"', '"fast":true,"reasoning"', FIRST_TRANSCRIPT, 1), "fast model"),
    (edit(".+", REAL_NAMES, "reskin.json"), "is not the reskin that the settings name (themed)"),
    (edit('"Slash"', '"Strike"', "reskin.json"), "is not the reskin"),
    (edit('"Slash"', '"Strike"', "names.json"), "does not list the names"),
    (edit("Slash", "Strike", FIRST_LOG), "was shown real names, such as Strike"),
    (edit(r'"floor":\d+,"acts":0', '"floor":55,"acts":3'), "summary: floor is 55"),
    (
        edit(r'"floor":\d+(,"acts":0|,"room")', r'"floor":5\1', FIRST_LOG),
        "does not replay: entry",
    ),
    (edit('"type":"sync"', '"type":"other"', FIRST_LOG), "is damaged"),
    (keep_lines(lambda lines: lines[:5], TRANSCRIPTS), "lacks"),
    (keep_lines(lambda lines: [*lines, ONE_FREE_CALL], FIRST_TRANSCRIPT), "corrected price"),
    (keep_lines(without_a_batch, FIRST_TRANSCRIPT), "lacks 1 of the responses"),
    (keep_lines(with_a_batch_again, FIRST_TRANSCRIPT), "played twice"),
    (edit('"input":1000', '"input":700', FIRST_TRANSCRIPT), "fewer tokens"),
    (edit('"choice_index":0', '"choice_index":1', FIRST_TRANSCRIPT), "did not make a call"),
    (edit('"tool":"end_turn"', '"source":"policy","tool":"end_turn"', FIRST_LOG), "did not make"),
    (edit("e0001", "e0002", FIRST_TRANSCRIPT, 1), "belongs to another run"),
    (edit('"minted":false', '"minted":true,"seed_nonce":"ab"'), "do not follow from their nonce"),
]
OTHERS = [
    (edit(standard_seeds(1)[0], "CHSEN", "*.json*"), "not the ten standard seeds"),
    (swapped_seeds, "not the ten standard seeds"),
    (second_try(keep_first=True), "played again"),
    (second_try(keep_first=False), "is not the first try"),
    (edit('"outcome":"died"', '"outcome":"failed"', FIRST_LOG), "1 of 10 runs are unfinished"),
    (edit('"bank_before"', '"marks":["touched"],"bank_before"'), "a person made a move"),
    (edit('"bank_before":"', '"bank_before":"x', FIRST_LOG), "memory chain is broken"),
]


@pytest.mark.parametrize(("change", "reason"), [*OBJECTIONS, *FAULTS, *OTHERS])
def test_what_makes_a_score_unofficial(old, change, reason):
    change(old)
    [cohort] = spire("score", "--json", old).json["cohorts"]
    assert not (cohort["official"] or cohort["digest"] or cohort["differs_from_paper"])
    assert reason in "; ".join(cohort["not_official_because"])


@pytest.mark.parametrize(
    ("change", "reason", "code"), [(*OBJECTIONS[2], 0), (*FAULTS[0], 1), (*FAULTS[4], 1)]
)
def test_verify_says_why_and_fails_only_on_a_fault(old, change, reason, code):
    change(old)
    ran = spire("verify", old)
    assert ran.code == code and f"{old.name}: not official" in ran.out and reason in ran.out


def test_an_official_score_names_its_model_its_digest_and_its_departures(official):
    cohort = only(official)
    assert cohort["official"] and not cohort["not_official_because"]
    assert (cohort["models"], cohort["efforts"]) == (["local-model-20260101"], ["max"])
    files = sorted(official.glob("*.json*"))
    listing = "".join(f"{hashlib.sha256(f.read_bytes()).hexdigest()}  {f.name}\n" for f in files)
    assert cohort["digest"] == f"sha256:{hashlib.sha256(listing.encode()).hexdigest()}"
    table, verified = spire("score", official).out, spire("verify", official)
    assert all(word in table for word in ("seeds (", "prompts (", "themed names (", "back end ("))
    assert verified.code == 0 and f"{official.name}: official" in verified.out
    for shown in (table, verified.out):
        assert cohort["digest"] in shown and "local-model-20260101" in shown


def test_a_sealed_transcript_shows_any_edit(official):
    edit(r'"cost":[\d.]+', '"cost":0.0', FIRST_TRANSCRIPT, 1)(official)
    assert "a line was changed" in only(official)["not_official_because"][0]


@pytest.mark.parametrize(("format", "options"), [("google", []), ("chat", ["--effort", "unset"])])
def test_a_models_highest_effort_or_none_as_asked_is_no_fault(tmp_path, format, options):
    with MockProvider(lambda asked: play(asked) if asked.number < 9 else Failure(401)) as mock:
        bench(tmp_path, *model_at(mock, format), *options)
    ran = spire("verify", tmp_path)
    assert ran.code == 0 and "answered by" in ran.out, ran.out


@pytest.mark.parametrize(
    "option",
    [
        ["--temperature", 0],
        ["--top-p", 0.9],
        ["--sampling-seed", 0],
        ["--max-tokens", 4096],
        ["--extra-body", '{"top_k": 20}'],
        ["--effort", "high"],
    ],
)
def test_a_sampling_control_is_not_the_main_configuration(tmp_path, option):
    with MockProvider(lambda asked: Failure(401) if asked.number else play(asked)) as mock:
        reasons = bench(tmp_path, *model_at(mock), *option).scores["not_official_because"]
    assert f"not the main configuration ({option[0][2:].replace('-', '_')} is" in "; ".join(reasons)


def test_every_command_checks_before_it_says_official(old, tmp_path):
    keep_lines(lambda lines: lines[:5], FIRST_TRANSCRIPT)(old)
    fault, page = "the transcript of t1-e0001-a1 does not match its log", tmp_path / "page.html"
    spire("report", old, "--out", page, "--replay-mb", 0)
    assert fault in page.read_text("utf-8")
    [whole] = unpack("model", tmp_path / "whole").glob("openai-*")
    assert spire("compare", whole, old, "--json").json["official"] == [True, False]
    with MockProvider(play) as mock:  # The cohort is finished, so it gets no request.
        assert fault in bench(old.parent, *model_at(mock)).out
        scores = runner.bench(model=MODELS["chat"], base_url=mock.base_url("chat"), out=old.parent)
    assert fault in scores["cohorts"][0]["not_official_because"][0]


@pytest.mark.anyio
async def test_the_watcher_checks_again_when_a_file_changes(old):
    watcher = Watcher(old.parent, Library(), verify_cohort)
    assert status_of(watcher.now.scores[0]) == "checking"
    with anyio.fail_after(120):
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(watcher.run)
            async for now in watcher.snapshots():
                if now.scores[0].official:
                    edit(".+", REAL_NAMES, "reskin.json")(old)
                elif status_of(now.scores[0]) == "unofficial":
                    assert "reskin" in now.scores[0].not_official_because[0]
                    tasks.cancel_scope.cancel()


def test_a_clumsy_model_on_fresh_seeds_is_official_after_a_stop(tmp_path):
    def clumsy(request):
        if request.number == 40:
            return Failure(401)
        if request.body["reasoning_effort"] == "max":
            return Failure(400, "reasoning_effort must be low, medium, high or xhigh")
        reply = play(request)
        if reply.calls[-1][0] == "end_turn":  # Playing no card keeps the runs short.
            reply.calls = [("end_turn", {"expected_energy_remaining": 3})]
        written = "\n".join(f"{tool}({arguments!r})" for tool, arguments in reply.calls)
        slips = [
            Reply(text="I wonder."),
            Reply(text=written),
            Reply(calls=reply.calls, cut_off=True),
            Reply(calls=[("no_such_tool", {"x": 1.5}), *reply.calls]),
            Reply(calls=[*reply.calls, ("play_card", {"card_name": 7})]),
            Failure(500),
        ]
        return rng.choice(slips) if rng.random() < 0.2 else reply

    rng = random.Random(0)
    (tmp_path / MINTED_FILE).write_text("\n".join(["# nonce: ab", *seeds_of_nonce("ab")]), "utf-8")
    with MockProvider(clumsy) as mock:
        options = [*model_at(mock), "--seeds", "fresh", "--name", "A famous model"]
        assert bench(tmp_path, *options).code == 1
        scores = bench(tmp_path, *options).scores
    assert (scores["not_official_because"], scores["official"]) == ([], True)
    assert (scores["models"], scores["efforts"]) == (["local-model-20260101"], ["xhigh"])


def test_fresh_seeds_cannot_be_picked(tmp_path):
    options = ["--policy", "first", "--seeds", "fresh", "--episodes", 1]
    assert bench(tmp_path, *options).code == 0
    nonce, first, *rest = (tmp_path / MINTED_FILE).read_text("utf-8").splitlines()
    assert (first, *rest) == seeds_of_nonce(nonce.split()[-1])
    (tmp_path / MINTED_FILE).write_text("\n".join([nonce, "LUCKY", *rest]), "utf-8")
    done = bench(tmp_path, *options)
    assert done.code == 2 and "no longer holds the seeds that were drawn" in done.err


def test_the_fresh_seeds_of_the_first_release_still_load(tmp_path):
    out = unpack("fresh", tmp_path)
    done = bench(out, "--policy", "first", "--seeds", "fresh", "--episodes", 2)
    listed = (out / MINTED_FILE).read_text("utf-8").split()
    assert [result["seed"] for result in done.scores["results"]] == listed[:2]


def test_a_swapped_reskin_stops_a_resume_before_the_model_is_asked(tmp_path):
    with MockProvider(
        lambda request: play(request) if request.number < 3 else Failure(401)
    ) as mock:
        bench(tmp_path, *model_at(mock))
        [stored], asked = tmp_path.glob("*/reskin.json"), len(mock.requests)
        stored.write_text(REAL_NAMES, "utf-8")
        done = bench(tmp_path, *model_at(mock))
        assert done.code and "is not the reskin that the settings name" in done.err
        assert len(mock.requests) == asked
        stored.unlink()
        bench(tmp_path, *model_at(mock))
        assert len(mock.requests) > asked and "Strike" not in str(mock.requests[-1].body)
