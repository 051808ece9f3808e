"""The sequel's runs on the page, in Chromium."""

import json

from playwright.sync_api import expect

from scaffolding.scripted import bench
from spire_mcp.records.entries import Thing
from tests.games.spire2.short_game import short_sequel  # noqa: F401
from tests.scoring.made import append, call, enter, write_cohort, write_log
from tests.scoring.pages.test_replay import open_run, walk
from tests.scoring.test_other_game import ABOUT


def test_a_card_has_its_own_text_though_the_first_game_has_its_name(short_sequel, report, tmp_path):  # noqa: F811
    short_sequel.edit = lambda state: json.loads(json.dumps(state).replace("Drench", "Bash"))
    game = ["--game", f"spire2:{short_sequel.url}", "--reskin", "random"]
    assert bench(tmp_path / "runs", *game, "--policy", "first", "--seeds", 1).code == 0
    page = report(tmp_path / "runs")
    expect(page.locator("#paper")).to_have_count(0)
    write_cohort(tmp_path / "runs" / "tester", [10], ascension=0)
    page = report(tmp_path / "runs")
    settings = ["Ironclad, Ascension 0", "Ironclad, Ascension 0, Slay the Spire 2"]
    expect(page.locator("#setting option")).to_have_text(settings)
    expect(page.locator("#leaderboard table", has_text="Spire 2")).not_to_contain_text("Act 4")
    open_run(page, "first-a0")
    shown = json.dumps(walk(page))
    assert "Deal 8 damage" in shown and "Soggy" not in shown and "Doom Ox" not in shown
    page.keyboard.press("n")
    real = json.dumps(walk(page))
    assert "Deal 8 damage. Apply 2 Soggy." in real and "Doom Ox" in real
    assert "Vulnerable" not in real
    assert "Plump Purse" in real and "Plump Purse" not in shown  # an event's option


def test_a_live_replay_gives_each_text_as_it_read_at_that_step(watched, tmp_path):
    def holding(id, text):
        changed = {"turn": 1, "hand": [[id, 0, 1]]}
        return call(changed=changed, things=[Thing("card", id, id, text, type="ATTACK")])

    first = enter(1, hp=9, max_hp=9), holding("Bash", "Deal 1."), holding("Bash", "Deal 2.")
    log = write_log(tmp_path / "tower", 1, *first, about=ABOUT, game="tower")
    page = watched(tmp_path)
    page.locator("#under-way a", has_text="tower").click()
    text = page.locator(".hand .tile.ATTACK p")
    expect(text).to_have_text("Deal 2.")
    append(log, holding("__proto__", "<b>Deal 3.</b>"))
    expect(text).to_have_text("<b>Deal 3.</b>")
    for earlier in ("Deal 2.", "Deal 1."):
        page.keyboard.press("ArrowLeft")
        expect(text).to_have_text(earlier)
