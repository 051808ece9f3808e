"""The page of `watch`, in Chromium, while runs are being written."""

import os
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scaffolding.watching import Watching
from spire_mcp.records.cohorts import locks
from tests.scoring import made
from tests.scoring.made import append, call, ending, enter, write_cohort, write_log
from tests.scoring.played import HOSTILE


def top_of(element):
    return pytest.approx(element.bounding_box()["y"], abs=2)


def expect_at(element, top):
    element.page.wait_for_function(
        "([id, y]) => Math.abs(document.getElementById(id).getBoundingClientRect().top - y) < 2",
        arg=[element.get_attribute("id"), top.expected],
    )


@pytest.mark.skipif(os.name == "nt", reason="moves the data folder by environment variable")
def test_it_opens_on_the_live_run_and_keeps_up(page, tmp_path):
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
        page.reload()
        expect(page.locator("#step-count")).to_have_text("Step 2 of 4")

        page.keyboard.press("Escape")
        expect(page.locator("#under-way strong")).to_have_text("Floor 3")
        expect(page.locator("#standings")).to_contain_text("Lower bound")
        append(log, ending(4))
        expect(page.locator("#under-way")).to_have_count(0)
        expect(page.locator("#standings .acts b")).to_have_text("0.50")
        expect(page.locator(".runs b")).to_have_text(["Floor 20", "Floor 4"])
        expect(page.locator("figure:has(svg) h3").first).to_contain_text("Survival")
        page.close()


def test_updates_leave_the_reader_in_place_and_tell_the_truth(page, tmp_path):
    runs = tmp_path / "my runs"
    with Watching(runs, "--http", 0) as watch:
        page.goto(url := watch.url())
        expect(page.locator("#empty")).to_contain_text(f"bench --policy greedy --out '{runs}'")

        # A new cohort's link works as soon as it is there.
        for name in "bcd":
            write_cohort(runs / name, [3, 9])
        page.get_by_role("link", name="c", exact=True).click()
        section = page.locator(".cohort", has_text=re.compile(r"^\s*c "))
        expect(section.locator(".runs")).to_be_in_viewport()
        expect(section).to_contain_text("Elites")
        expect(page.locator("figure:has(svg)")).to_have_count(2)
        page.locator("figure").first.get_by_role("button", name="d", exact=True).click()
        link = section.locator(".runs a").first
        link.focus()
        link.evaluate("link => link.scrollIntoView({block: 'center'})")
        top, colour = top_of(section), section.locator(".swatch").get_attribute("style")

        # A new leader arrives above it with a run under way, and the open cohort gains a run.
        write_cohort(runs / "a", [40])
        lock = locks.take(runs / "a", "t1-e0002-a1")
        log = write_log(runs / "a", 2, enter(1, hp=70, max_hp=80))
        os.utime(log, (1, 1))  # It has been quiet for long, as when a model thinks.
        write_log(runs / "c", 3, ending(5))
        expect(page.locator("#standings a").first).to_have_text("a")
        expect(page.locator("#under-way strong")).to_have_text("Floor 1")
        expect(section.locator(".runs a")).to_have_count(3)
        expect(page.locator("figure").first.locator(".mark-line")).to_have_count(3)
        expect(link).to_be_focused()
        expect(page.locator(".cohort[open]")).to_have_count(1)
        assert section.locator(".swatch").get_attribute("style") == colour
        assert section.bounding_box()["y"] == top

        link.click()
        expect(page.locator("#run-facts")).to_contain_text("died")
        locks.note_stop(runs / "a", "The budget is spent.")
        lock.release()
        expect(page.locator("#stopped")).to_contain_text("The budget is spent.")
        expect(page.locator("#under-way")).to_have_count(0)
        for come_back in (page.go_back, page.reload):
            come_back()
            expect(section.locator(".runs a").first).to_be_visible()
            expect(page.locator("figure").first.locator(".mark-line")).to_have_count(3)
            expect_at(section, top)
        expect(page.locator("#lost")).to_be_hidden()

    expect(page.locator("#lost")).to_be_in_viewport()
    write_log(runs / "c", 4, ending(6))
    with Watching(runs, "--http", urlsplit(url).port):
        expect(page.locator("#lost")).to_be_hidden()
        expect(section.locator(".runs a")).to_have_count(4)
        page.close()


def test_a_page_finds_its_place_again_while_a_new_watch_reads_many_runs(page, tmp_path):
    for name in "abcdefg":
        write_cohort(tmp_path / name, [3] * 8)
    with Watching(tmp_path, "--http", 0) as watch:
        page.goto(url := watch.url())
        page.get_by_role("link", name="Figures").click()
        expect(page.locator("figure").first).to_be_in_viewport()
        page.get_by_role("link", name="b", exact=True).click()
        section = page.locator(".cohort", has_text=re.compile(r"^\s*b "))
        expect(section).to_contain_text("Elites")
        section.locator(".runs a").first.click()
        expect(page.locator("#run-facts")).to_contain_text("died")
        address = page.url
        page.goto("about:blank")

    with Watching(tmp_path, "--http", urlsplit(url).port) as watch:
        watch.url()
        page.goto(address)
        expect(page.locator("#run-facts")).to_contain_text("died")
        page.keyboard.press("Escape")
        expect(section.locator(".runs a")).to_have_count(8)
        page.close()
