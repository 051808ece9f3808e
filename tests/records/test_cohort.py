"""What names a cohort, and who may write to it."""

import pytest

from scaffolding.player import playing
from spire_mcp.records.cohorts.cohort import Cohort, manifests_in
from spire_mcp.records.cohorts.starting import start_log
from spire_mcp.records.entries import RunKey
from spire_mcp.records.errors import BadInput
from spire_mcp.records.log import read_ends, read_log
from spire_mcp.records.settings import Settings


def test_only_what_affects_play_names_a_cohort(tmp_path):
    def name(**settings):
        return Cohort(Settings(**{"model": "a:b", "out": tmp_path} | settings)).name

    for file, text in (("a.txt", b"x\n"), ("b.txt", b"\xef\xbb\xbfx\r\n"), ("c.txt", b"y\n")):
        (tmp_path / file).write_bytes(text)
    assert name() == name(budget=500, jobs=3, out=tmp_path / "x", base_url="http://localhost")
    assert name(game="files:a") == name(game="files:b")
    assert name(guide=tmp_path / "a.txt") == name(guide=tmp_path / "b.txt")
    changes = [
        {}, {"ascension": 1}, {"character": "silent"}, {"seeds": ("A",)}, {"game": "steam"},
        {"memory": "none"}, {"effort": "low"}, {"guide": tmp_path / "a.txt"},
        {"guide": tmp_path / "c.txt"}, {"name": "../../x"},
    ]  # fmt: skip
    assert len({name(**change) for change in changes}) == len(changes)
    assert name(name="../../x").startswith("x-a20-")


def test_a_name_outlasts_new_settings_and_changed_defaults(tmp_path):
    class Later(Settings):
        ascension: int = 10

    def name(kind, **settings):
        return Cohort(kind(out=tmp_path, **settings)).name

    assert name(Later, ascension=20) == name(Settings)
    assert name(Later) == name(Settings, ascension=10)
    assert name(Later)[-8:] != name(Settings)[-8:]
    # This fails for a new setting until `identity.BASELINE` lists it.
    assert Settings().identity().keys() == {"game", "rules", "harness"}


def test_a_host_that_updates_itself_does_not_start_a_paid_cohort_anew(tmp_path):
    def cohort(version):
        return Cohort(Settings(out=tmp_path, host="codex", host_version=version, seeds=("A",)))

    cohort("1.0").create()
    start_log(cohort("1.0"), RunKey(), [], "", {})
    with pytest.raises(BadInput, match=r"host_version is 1\.1, not 1\.0"):
        cohort("1.1").create()


def test_long_seed_lists_are_told_apart(tmp_path):
    Cohort(Settings(out=tmp_path, seeds=tuple("ABCD"))).create()
    longer = Cohort(Settings(out=tmp_path, seeds=tuple("ABCDE")))
    others = manifests_in(tmp_path).values()
    assert longer.differences(others) == ["seeds is 5 from A to E, not 4 from A to D"]
    named = Cohort(Settings(out=tmp_path, seeds=tuple("ABCD"), name="mine"))
    assert named.differences(others) == ["name is mine, not unset"]


def test_a_bank_may_be_a_file(tmp_path):
    settings = Settings(out=tmp_path, seeds=("A",), bank=tmp_path / "bank.yml")
    settings.bank.write_text("elites: Fight them early.", "utf-8")
    cohort = Cohort(settings)
    assert cohort.bank_for(cohort.runs()[0]) == {"elites": "Fight them early."}
    settings.bank.write_text("- Fight them early.", "utf-8")
    with pytest.raises(BadInput, match="key: text"):
        Cohort(settings)


def test_one_process_works_through_a_cohort_but_its_runs_can_be_shared_out(tmp_path):
    cohort = Cohort(Settings(out=tmp_path, seeds=("A", "B")))
    first, second = cohort.pending()
    with cohort.lock():
        with pytest.raises(BadInput, match="another process"), Cohort(cohort.settings).lock():
            pass
        held = cohort.claim(first)
        assert held and cohort.claim(second) and not cohort.claim(first)


@pytest.mark.anyio
async def test_a_log_is_read_whole_or_by_its_ends(tmp_path):
    async with playing(tmp_path) as player:
        await player.play_until()
        log = player.log()
        path = player.harness.cohort.log_path(log.header.key)
    assert read_ends(path) == (log.header, log.summarize())
    whole = path.read_bytes()
    path.write_bytes(
        whole.replace(b"\n", b"\r\n") + b"\r\n"
    )  # As some checkouts and editors leave it.
    assert read_log(path) == log and read_ends(path)[1] == log.summary
    path.write_bytes(whole[:-1])
    assert read_ends(path)[1] is None and read_log(path).entries == log.entries
    for data, cause in (
        (whole.replace(b'"version":1', b'"version":9'), "format 9"),
        (b"", "not a game log"),
    ):
        path.write_bytes(data)
        with pytest.raises(BadInput, match=cause):
            read_log(path)


def test_a_command_line_is_not_stored(tmp_path):
    cohort = Cohort(Settings(out=tmp_path, agent="play --key=sk-123"))
    cohort.create()
    assert "sk-123" not in (cohort.folder / "cohort.json").read_text(encoding="utf-8")
    assert cohort.name != Cohort(Settings(out=tmp_path, agent="play --fast")).name
