"""One Chromium for all the tests of the pages."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from scaffolding.watching import PATIENCE
from tests.needs import program
from tests.scoring.commands import spire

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
