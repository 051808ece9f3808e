import gzip
import json
import shutil
from pathlib import Path

import pytest
from pytest import approx

from spire_mcp.bridge.seeds import seed_text
from tests.needs import real_data
from tests.scoring.commands import analysed, only, scored, spire
from tests.scoring.made import write_cohort, write_run_file

ODD_RUNS = Path(__file__).with_name("odd_runs")  # Made up, each in the shape of real ones.
TWO_ACTS = ["M"] * 15 + ["B", None] + ["M"] * 15 + ["B", None]


def test_the_streamers_runs_give_table_1():
    folders = real_data("runs/*-sample")
    rows = {
        cohort["player"]: (
            cohort["runs"],
            [round(100 * rate) for rate in cohort["act_win_rates"]],
            round(cohort["acts_mean"], 2),
            round(cohort["floor_mean"], 1),
            cohort["floor_median"],
            cohort["floor_range"],
        )
        for cohort in scored(folders[0].parent, "--character", "ironclad")
    }
    assert rows == {
        "panacea-ironclad-sample": (51, [92, 78, 71, 65], 3.06, 48.3, 57, [7, 57]),
        "200-rotating-sample": (50, [88, 74, 64, 58], 2.84, 46.8, 57, [7, 57]),
    }


def test_a_streamers_choices_are_near_the_papers_for_streamers():
    [folder] = real_data("runs/panacea*")
    first_act = analysed(folder)["route"]["acts"][0]
    assert first_act["elites"]["value"] == approx(2.6, abs=0.3)
    assert first_act["rested"]["value"] == approx(0.09, abs=0.03)
    assert first_act["card_skips"]["value"] == approx(0.15, abs=0.05)


@pytest.mark.parametrize(
    ("acts", "fields"),
    [
        (0, {"floor": 16}),
        (1, {"floor": 17}),
        (1, {"floor": 33}),
        (2, {"floor": 51}),
        (3, {"floor": 54}),
        (3, {"floor": 52, "victory": True, "path_per_floor": [*TWO_ACTS, *"M" * 15, "B", "B"]}),
        (2, {"floor": 50, "ascension_level": 0}),
        (3, {"floor": 51, "ascension_level": 0}),
        # Some real files have only part of the path.
        (2, {"floor": 44, "killed_by": "Reptomancer", "path_per_floor": [*"???MM"]}),
        (1, {"floor": 24, "path_per_floor": [*"??$??M"]}),
        (4, {"floor": 57, "victory": True, "path_per_floor": [*"?$??$"]}),
        # The portal in Act 3 leads straight to its boss.
        (3, {"floor": 41, "path_per_floor": [*TWO_ACTS, "?", "B", "B", None, "R", "$", "E"]}),
        (
            4,
            {
                "floor": 43,
                "victory": True,
                "path_per_floor": [*TWO_ACTS, *"?BB", None, *"R$EB", None],
            },
        ),
    ],
)
def test_acts_cleared(tmp_path, acts, fields):
    assert only(write_run_file(tmp_path / "1.run", **fields))["acts_mean"] == acts


@pytest.mark.parametrize("number", [34, 24, -1, 8942134355144449980, -(2**63)])
def test_seeds_are_written_as_the_game_shows_them(tmp_path, number):
    file = write_run_file(tmp_path / "1.run", seed_played=str(number))
    assert only(file)["results"][0]["seed"] == seed_text(number)


def test_a_history_is_grouped_and_what_is_left_out_is_counted(tmp_path):
    home = tmp_path / "me"
    first = write_run_file(home / "IRONCLAD" / "1.run", 10)
    write_run_file(home / "1_IRONCLAD" / "2.run", 20)
    write_run_file(home / "IRONCLAD" / "3.run", ascension_level=5)
    write_run_file(home / "IRONCLAD" / "4.run", is_ascension_mode=False)
    write_run_file(home / "THE_SILENT" / "5.run", character_chosen="THE_SILENT")
    for mode in ("daily", "endless", "trial"):
        write_run_file(home / "DAILY" / f"{mode}.run", **{f"is_{mode}": True})
    shutil.copy(first, home / "IRONCLAD" / "copy.RUN")
    write_cohort(tmp_path / "agent", [5])
    ran = spire("score", tmp_path, "--json").json
    assert {cohort["name"]: cohort["runs"] for cohort in ran["cohorts"]} == {
        "agent": 1,
        "me-ironclad-a20": 2,
        "me-ironclad-a5": 1,
        "me-ironclad-a0": 1,
        "me-silent-a20": 1,
    }
    assert ran["left_out"] == {"daily": 1, "endless": 1, "trial": 1, "duplicate": 1}
    assert "1 daily run" in spire("score", tmp_path).out
    assert only(tmp_path, "--character", "The Silent")["name"] == "me-silent-a20"
    assert only(tmp_path, "--ascension", 5)["name"] == "me-ironclad-a5"


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\n", b"\r\n\r\n"),
        lambda data: data.replace(b"IRONCLAD", b"Ironclad"),
        lambda data: data.replace(b": 23", b": 23.0"),
        lambda data: data.replace(b'"34"', b"34"),
    ],
)
def test_a_file_as_people_save_it(tmp_path, resave):
    file = write_run_file(tmp_path / "1.run", 23)
    clean = scored(file)
    file.write_bytes(resave(file.read_bytes()))
    assert scored(file) == clean


@pytest.mark.parametrize("text", ["", "{", "[]", '{"floor_reached": 3}', "#!/bin/sh", "[" * 99_999])
def test_a_foreign_file_is_named_and_skipped(tmp_path, text):
    write_run_file(tmp_path / "1.run")
    (tmp_path / "bad.run").write_text(text)
    ran = spire("score", tmp_path, "--json")
    assert ran.code == 1 and "bad.run" in ran.err and ran.json["cohorts"][0]["runs"] == 1


@pytest.mark.parametrize(
    ("name", "floors", "acts"),
    [
        ("choice-without-floor.run", [16], 0),
        ("windows-1252.run", [16], 0),
        ("saved-as.json", [16], 0),
        ("late-bosses.run", [40], 2),
        ("dies-to-third-boss.run", [53], 2),
        ("no-boss-met.run", [51], 0),
        ("metrics-dump.json.gz", [7, 16], 0),
    ],
)
def test_odd_files(name, floors, acts):
    cohort = only(ODD_RUNS / name)
    assert sorted(run["floor"] for run in cohort["results"]) == floors
    assert cohort["acts_mean"] == acts


def test_a_folder_of_odd_files_is_scored_and_reported_without_its_other_json(tmp_path):
    folder = shutil.copytree(ODD_RUNS, tmp_path / "runs")
    (folder / "notes.json").write_text('{"floor": 3}')
    assert only(folder, "--analyses")["runs"] == 8
    assert spire("report", folder, "--out", tmp_path / "report.html").code == 0
    named = spire("score", folder / "notes.json")
    assert named.code != 0 and "notes.json is not a run of the game" in named.err


def test_one_bad_run_of_a_dump_is_named_and_the_rest_are_scored(tmp_path):
    run = json.loads(write_run_file(tmp_path / "1.run", 9).read_text())
    dump = tmp_path / "dump.json.gz"
    dump.write_bytes(gzip.compress(json.dumps([{"event": {}}, {"event": run}]).encode()))
    ran = spire("score", dump, "--json")
    assert "dump.json.gz#1" in ran.err and ran.json["cohorts"][0]["floor_mean"] == 9
    dump.write_bytes(dump.read_bytes()[:-20])
    assert "cannot read" in spire("score", dump).err
