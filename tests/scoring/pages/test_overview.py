"""The report's leaderboard and figures, in Chromium and as files."""

import base64
import csv
import gzip
import re
import shutil

from playwright.sync_api import expect

from spire_mcp.records.cohorts.arms import Arm, store_arms
from spire_mcp.records.entries import Failure
from tests.needs import real_data
from tests.scoring import made
from tests.scoring.commands import spire
from tests.scoring.made import ending, enter, write_cohort, write_log
from tests.scoring.played import HOSTILE


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_leaderboard_and_the_figures(official, watched):
    for number in range(11):  # Baselines that outscore the model, in its setting and an easier one.
        write_cohort(official.parent / f"base-{number}", [20 + number], policy="greedy")
    write_cohort(official.parent / "easy", [57], ascension=0, character="defect")
    [people] = real_data("runs/panacea*")
    page = watched(shutil.copytree(people, official.parent / people.name).parent)
    expect(page.locator("#standings th").first).to_have_text(
        "Ironclad, Ascension 20, embedded engine"
    )
    expect(page.locator("#standings .tag.official")).to_have_count(1)
    expect(page.locator("#standings th.acts").first).to_contain_text("95% interval")
    expect(page.locator("#standings")).to_contain_text("3.06")
    expect(page.locator("#standings")).not_to_contain_text("Claude Fable")
    expect(page.locator("#paper tr", has_text="Claude Fable")).to_contain_text("1.60")

    titles = ["Survival", "against cost", "HP by floor", "runs end", "Calibration", "Memory"]
    expect(page.locator("figure:has(svg) h3")).to_contain_text(titles)
    names = "survival", "cost", "hp", "endings"
    survival, cost, hp, endings = (page.locator(f"figure[id$=-{name}]") for name in names)
    expect(page.locator("#series summary")).to_contain_text("10 of 13")
    expect(survival.locator(".legend")).to_contain_text(official.name)
    expect(survival.locator(".legend")).not_to_contain_text(re.compile("easy|ascension="))
    for figure in (hp, endings):
        expect(figure.locator("svg .role-axis-label text", has_text=official.name)).to_be_visible()
    cost.locator(".mark-symbol").last.locator("path").hover()
    expect(page.locator("#vg-tooltip-element")).to_contain_text(
        re.compile(f"{official.name}.*dollars")
    )
    expect(cost.locator(".legend button")).to_have_text([official.name, "The paper's models"])

    survival.get_by_role("button", name="base-10").click()
    expect(survival.locator(".mark-line")).to_have_count(9)
    with page.expect_download() as saved:
        survival.get_by_text("SVG").click()
    printed = saved.value.path().read_text(encoding="utf-8")
    assert official.name in printed and "Survival by floor" in printed and "base-10" not in printed
    with page.expect_download() as saved:
        survival.get_by_text("CSV").click()
    assert f'"{official.name}",0,10,100\n' in saved.value.path().read_text(encoding="utf-8")
    survival.get_by_text("Enlarge").click()
    expect(survival.locator("svg")).to_have_attribute("height", "520")

    def colours():
        return page.evaluate(
            "[getComputedStyle(document.body).backgroundColor,"
            " getComputedStyle(document.querySelector('figure .role-axis text')).fill]"
        )

    light = colours()
    page.emulate_media(color_scheme="dark")
    assert not set(light) & set(colours())
    page.click("#theme")
    assert colours() == light

    page.select_option("#setting", label="Defect, Ascension 0")
    expect(survival.locator(".legend")).to_contain_text("easy")
    page.set_viewport_size({"width": 360, "height": 700})
    row = page.locator("#standings tbody", has_text=official.name)
    for heading in ("Act 1", "Act 4", "$/run"):
        expect(row.locator(f"[data-label='{heading}']")).to_be_visible()
    row.locator("a").click()
    expect(page.locator(".cohort", has_text=official.name).locator(".runs")).to_be_in_viewport()
    expect(page.locator(".cohort", has_text=official.name)).to_contain_text("Card picks")
    assert fits(page)


def test_labels_show_and_only_whole_runs_share_axes(tmp_path, report):
    write_cohort(tmp_path / "runs" / "late", [30], start="floor-17")
    write_cohort(whole := tmp_path / "runs" / "whole", [3])
    made.plan(whole, 1)
    store_arms(whole, [Arm("s.yaml", "no memory", 0, {"no memory": ""}, {})])
    page = report(tmp_path / "runs")
    settings = ["Ironclad, Ascension 20", "Ironclad, Ascension 20, from floor-17"]
    expect(page.locator("#setting option")).to_have_text(settings)
    expect(page.locator("figure[id$=survival] .legend button")).to_have_text(["whole (no memory)"])
    expect(page.locator("#standings .arm")).to_have_text(["no memory"])
    page.locator(".runs a").first.click()
    expect(page.locator("#replay")).to_contain_text("whole (no memory)")


def test_figures_as_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_cohort(tmp_path / "runs" / "a", [2, 3, 3, 5], name="=" + HOSTILE)
    made.write_trials(tmp_path / "runs" / "soup", [[10, 20], [30, 60]], reference=100)
    assert spire("report", "runs", "--figures", "out/figures").code == 0
    folder = tmp_path / "out" / "figures"
    stems = [
        "ironclad-ascension-20-survival",
        "ironclad-ascension-20-endings",
        "learn2play-soup-learning",
    ]
    names = {f"{stem}.{suffix}" for stem in stems for suffix in ("svg", "pdf", "csv")}
    assert {file.name for file in folder.iterdir()} == names
    assert all(file.read_bytes().startswith(b"%PDF") for file in folder.glob("*.pdf"))
    drawing = (folder / f"{stems[0]}.svg").read_text(encoding="utf-8")
    assert "Ironclad, Ascension 20" in drawing and "&lt;b id=injected" in drawing

    def rows(stem):
        return list(csv.DictReader((folder / f"{stem}.csv").read_text("utf-8").splitlines()))

    assert [float(row["percent"]) for row in rows(stems[0])] == [100, 100, 100, 75, 25, 25, 0]
    assert rows(stems[0])[0]["cohort"].startswith("'=")
    assert [(row["episode"], row["mean"]) for row in rows(stems[2])] == [
        ("1", "20.0"),
        ("2", "40.0"),
    ]
    assert not (tmp_path / "report.html").exists()


def test_names_from_a_log_stay_text(tmp_path, report):
    name = HOSTILE + "$x_$"
    write_log(tmp_path / "a", 1, enter(3), ending(3), name=name, seed=name, character=name)
    write_log(tmp_path / "a", 2, enter(4), name=name, seed=name + "2", character=name)
    page = report(tmp_path / "a")
    assert page.locator("#standings .board a").text_content() == name
    page.locator("figure", has_text="runs end").locator(".mark-symbol path").hover()
    expect(page.locator("#vg-tooltip-element")).to_contain_text("<b id=injected>")
    page.locator(".runs a").first.click()
    expect(page.locator("#run-facts")).to_contain_text("<b id=injected>")
    assert page.locator("#injected, img").count() == 0 and page.title() == "spire-mcp report"


def test_the_second_game_has_learning_curves_and_replays(tmp_path, report):
    made.write_trials(tmp_path / "runs" / "soup", [[10, 20, 60], [0, 40, 80]], reference=100)
    made.write_trials(tmp_path / "runs" / "inn", [[5, 5]], reference=10)
    page = report(tmp_path / "runs")
    expect(page.locator("#setting option")).to_have_text(["learn2play:inn", "learn2play:soup"])
    expect(page.locator("figure:has(svg) h3")).to_have_text("Learning curve")
    expect(page.locator("#standings tr", has_text="70.0")).to_contain_text("35.0")
    expect(page.locator("#paper")).to_have_count(0)
    page.locator(".runs a").first.click()
    expect(page.locator(".result")).to_contain_text("You score 5.")
    expect(page.get_by_label("Next floor")).to_be_hidden()


def test_a_report_without_room_for_replays_says_so(tmp_path, report):
    write_cohort(tmp_path / "a", [3, 4])
    page = report(tmp_path / "a", "--replay-mb", 0)
    expect(page.locator(".note")).to_contain_text("No room for 2 replays")
    page.locator(".runs a").first.click()
    expect(page.locator("#run-facts")).to_contain_text("no room")


def test_a_report_skips_damage_overwrites_no_log_and_names_no_folder(tmp_path):
    folder = tmp_path / "private place" / "a"
    good, bad = write_cohort(folder, [3, 4])
    failure = Failure(reason=f"cannot run /opt/private/bot.py in {folder}")
    write_log(folder, 3, enter(1), failure, ending(1, outcome="failed"))
    assert spire("report", folder, "--out", good).code == 2
    bad.write_text("junk\n")
    ran = spire("report", folder, "--out", tmp_path / "r.html")
    assert ran.code == 1 and str(bad) in ran.err
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "Floor 3" in page and bad.name in page and "cannot run bot.py in a" in page
    packs = [gzip.decompress(base64.b64decode(it)) for it in re.findall(r"H4sI[\w+/=]+", page)]
    for text in (page, *(pack.decode() for pack in packs if pack.startswith(b"{"))):
        assert "private" not in text and tmp_path.name not in text
