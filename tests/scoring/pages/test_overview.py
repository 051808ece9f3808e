"""The report and the live page, in Chromium."""

import os

import pytest
from playwright.sync_api import expect

from scaffolding.watching import Watching
from tests.needs import real_data
from tests.scoring import made
from tests.scoring.commands import spire
from tests.scoring.made import append, call, ending, enter, write_cohort, write_log
from tests.scoring.played import HOSTILE


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_overview_in_light_and_dark_and_on_a_phone(official, report):
    page = report(official, *real_data("runs/panacea*"))
    expect(page.locator("#standings .tag")).to_have_text(["human", "official"])
    expect(page.locator("#standings")).to_contain_text("3.06")
    expect(page.locator("#standings")).not_to_contain_text("Claude Fable")
    expect(page.locator("#paper tr", has_text="Claude Fable")).to_contain_text("1.60")
    titles = ["Survival", "against cost", "HP by floor", "runs end", "Calibration", "Memory"]
    expect(page.locator("figure:has(svg) h3")).to_contain_text(titles)

    def colours():
        return page.evaluate(
            "[getComputedStyle(document.body).backgroundColor,"
            " getComputedStyle(document.querySelector('figure text')).fill]"
        )

    light = colours()
    page.emulate_media(color_scheme="dark")
    assert not set(light) & set(colours())
    page.click("#theme")
    assert colours() == light

    page.set_viewport_size({"width": 360, "height": 700})
    page.click("#standings a:has-text('local-model')")
    assert fits(page)
    page.locator(".cohort", has_text="local-model").locator(".runs a").first.click()
    page.get_by_label("Next floor").click()
    expect(page.locator(".enemy").first).to_be_visible()
    assert fits(page)


def test_names_from_a_log_stay_text(tmp_path, report):
    name = HOSTILE + "$x_$"
    write_log(tmp_path / "a", 1, enter(3), ending(3), name=name, seed=name, character=name)
    write_log(tmp_path / "a", 2, enter(4), name=name, seed=name + "2", character=name)
    page = report(tmp_path / "a")
    assert page.locator("#standings .board a").text_content() == name
    page.locator(".runs a").first.click()
    expect(page.locator("#run-facts")).to_contain_text("<b id=injected>")
    assert page.locator("#injected, img").count() == 0 and page.title() == "spire-mcp report"


def test_the_second_game_has_learning_curves_and_replays(tmp_path, report):
    made.write_trials(tmp_path / "runs" / "soup", [[10, 20, 60], [0, 40, 80]], reference=100)
    made.write_trials(tmp_path / "runs" / "inn", [[5, 5]], reference=10)
    page = report(tmp_path / "runs")
    expect(page.locator("figure h3")).to_contain_text(["learn2play:inn", "learn2play:soup"])
    expect(page.locator("#standings tr", has_text="70.0")).to_contain_text("35.0")
    expect(page.locator("#paper")).to_have_count(0)
    page.locator(".runs a").first.click()
    expect(page.locator(".result")).to_contain_text("You score 5.")


def test_a_report_without_room_for_replays_says_so(tmp_path, report):
    write_cohort(tmp_path / "a", [3, 4])
    page = report(tmp_path / "a", "--replay-mb", 0)
    expect(page.locator(".note")).to_contain_text("No room for 2 replays")
    page.locator(".runs a").first.click()
    expect(page.locator("#run-facts")).to_contain_text("no room")


def test_a_report_skips_damage_and_overwrites_no_log(tmp_path):
    good, bad = write_cohort(tmp_path, [3, 4])
    assert spire("report", tmp_path, "--out", good).code == 2
    bad.write_text("junk\n")
    ran = spire("report", tmp_path, "--out", tmp_path / "r.html")
    assert ran.code == 1 and bad.name in ran.err
    assert "Floor 3" in (tmp_path / "r.html").read_text(encoding="utf-8")


@pytest.mark.skipif(os.name == "nt", reason="moves the data folder by environment variable")
def test_the_live_page_opens_on_the_live_run_and_keeps_up(page, tmp_path):
    folder = tmp_path / "spire-mcp" / "runs" / "mine"
    write_cohort(folder, [20])
    log = write_log(folder, 2, enter(1, hp=70, max_hp=80))
    with Watching("--http", 0, env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}) as watch:
        page.goto(watch.url())
        expect(page.locator("#place")).to_have_text("Floor 1")
        made.write_transcript(log, made.response(batch="b", reasoning="Onwards."))
        append(log, enter(2, hp=61), call(batch="b", notes={"plan": HOSTILE}))
        expect(page.locator("#hp")).to_have_text("HP 61/80")
        expect(page.locator(".thought-panel")).to_contain_text("Onwards.")
        assert page.locator(".entry pre").text_content() == HOSTILE

        page.keyboard.press("ArrowUp")  # A reader who has stepped back is left there.
        page.keyboard.press("ArrowUp")
        append(log, enter(3))
        expect(page.locator("#run-facts")).to_contain_text("floor 3")
        expect(page.locator("#place")).to_have_text("Floor 1")

        page.keyboard.press("Escape")
        expect(page.locator(".under-way strong")).to_have_text("Floor 3")
        expect(page.locator("#standings")).to_contain_text("Lower bound")
        append(log, ending(4))
        expect(page.locator(".under-way")).to_have_count(0)
        expect(page.locator("#standings .acts b")).to_have_text("0.50")
        expect(page.locator(".runs b")).to_have_text(["Floor 20", "Floor 4"])
        expect(page.locator("figure h3").first).to_contain_text("Survival")
        page.close()
