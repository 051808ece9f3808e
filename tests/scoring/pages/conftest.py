"""One Chromium for all the tests of the pages."""

import itertools
import re
import threading
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from scaffolding.watching import PATIENCE, Watching
from tests.needs import program
from tests.scoring.commands import spire
from tests.scoring.made import append, enter, write_log

expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1280, "height": 800}, has_touch=True)
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    yield page
    page.close()
    # One test cuts the connection on purpose, and Vega warns of any layer that has no rows.
    expected = "net::ERR|Failed to fetch|WARN Infinite extent"
    assert not [error for error in errors if not re.search(expected, str(error))]


@pytest.fixture
def report(page, tmp_path):
    def open_report(*arguments):
        ran = spire("report", *arguments, "--out", tmp_path / "report.html")
        assert (ran.code, ran.err) == (0, "")
        page.context.set_offline(True)
        page.goto((tmp_path / "report.html").as_uri())
        return page

    return open_report


@pytest.fixture
def watched(page):
    """Opens the page of `watch` on a folder in which another run moves on all the while."""
    done, running = threading.Event(), ExitStack()

    def keep_playing(log):
        for hp in itertools.cycle(range(1, 80)):
            if done.wait(0.25):
                return
            append(log, enter(1, hp=hp, max_hp=80))

    def open_page(folder):
        log = write_log(folder / "moving", 1, enter(1), character="watcher", player="other")
        watch = running.enter_context(Watching(folder, "--http", 0))
        page.goto(watch.url())
        (player := threading.Thread(target=keep_playing, args=[log])).start()
        running.callback(player.join)
        expect(page.locator("#under-way")).to_contain_text("/80")
        return page

    with running:
        yield open_page
        done.set()
        page.close()
