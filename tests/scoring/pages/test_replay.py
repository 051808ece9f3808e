"""The replay, in Chromium."""

import json
import re
import shutil

from playwright.sync_api import expect

from spire_mcp.records import effects as fx
from spire_mcp.records import transcript
from spire_mcp.records.cohorts.cohort import NAMES
from spire_mcp.records.entries import Call, Place, Step
from tests.needs import real_data
from tests.release.stored import unpack
from tests.scoring import made
from tests.scoring.commands import spire
from tests.scoring.played import HOSTILE

# Presses a key until the end of the run, and tells what the page shows at each stop.
WALK = """(key) => {
  const text = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent);
  const one = (selector) => document.querySelector(selector);
  const stops = [];
  dispatchEvent(new KeyboardEvent("keydown", { key: "Home" }));
  while (text("#step-count")[0].startsWith("Step")) {
    if (stops.length > 5000) throw new Error("The key does not lead to the end.");
    stops.push({
      place: text("#place")[0], result: text(".result").join(), saw: text("pre.saw").join(),
      first: Boolean(one(".call.now:first-child")),
      bottom: one(".called-panel").getBoundingClientRect().bottom,
      enemies: text(".enemy > b").map((name, at) => text(".enemy > .muted")[at] + name),
      screen: text(".offers-panel h3").join(), offers: text(".offers-panel .tile > b"),
      picked: text(".picked > b"), texts: text(".tile > p"), orbs: text(".orb"),
      killer: text(".killer > b"), flag: text(".flag-panel p").join(),
    });
    dispatchEvent(new KeyboardEvent("keydown", key));
  }
  return stops;
}"""


def open_run(page, cohort=""):
    section = page.locator(".cohort", has_text=cohort).first
    section.evaluate("section => section.open = true")
    section.locator(".runs a").first.click()
    expect(page.locator("#replay")).to_be_visible()  # Until then it holds the last run opened.
    expect(page.locator("#step-count")).to_contain_text("Step 1 ")
    return page


def walk(page, shift=False):
    return page.evaluate(WALK, {"key": "ArrowRight", "shiftKey": shift})


def test_stepping_through_a_models_run(official, watched):
    page = open_run(watched(official.parent))
    place, press = page.locator("#place"), page.keyboard.press
    expect(place).to_have_text("Floor 0")
    press("ArrowDown")
    expect(place).to_have_text("Floor 1 · Turn 1")
    expect(page.locator(".hand > div")).to_have_count(5)
    expect(page.locator(".map g.taken")).to_have_count(1)
    expect(page.locator(".thought-panel")).to_contain_text("Thinking about")
    expect(page.locator(".call.now")).to_contain_text(page.inner_text(".hand .played b"))
    for real in (False, True):
        texts = [page.inner_text(part) for part in (".carried-panel", ".saw-panel")]
        assert ["Defend" in text for text in texts] == [real, real]
        press("n")
    press("Shift+ArrowRight")
    expect(place).to_have_text("Floor 1 · Turn 2")

    # Each step has an address, which a reload and a link both lead to.
    number = re.search(r"\d+", page.inner_text("#step-count"))[0]
    expect(page).to_have_url(re.compile(f"/{number}$"))
    page.reload()
    expect(place).to_have_text("Floor 1 · Turn 2")
    page.goto(page.url.rpartition("/")[0] + "/2")
    expect(page.locator("#step-count")).to_contain_text("Step 2 of")

    steps = walk(page)
    assert max(step["bottom"] for step in steps) <= 800
    named = [
        (step, re.findall(r"(\[\d\] [^:.]+?) (?:moves|attacks)", step["result"])) for step in steps
    ]
    assert any(movers for _, movers in named)
    assert all(
        set(movers) <= set(step["enemies"])
        for step, movers in named
        if "appear" not in step["result"]
    )
    [death] = [step for step in steps if step["killer"]]
    assert death["killer"][0] in death["flag"] and death["flag"].endswith("→ 0.")
    turns = [stop for stop in walk(page, shift=True) if "Turn" in stop["place"]]
    assert len(turns) > 10
    for turn in turns:
        told = re.findall(r"Turn \d+(?=\. Enemies)", turn["saw"])[-1]
        assert turn["first"] and turn["place"].endswith(told)

    assert page.locator(".entry", has_text="__proto__").locator("pre").text_content() == HOSTILE
    assert page.locator("#injected, img").count() == 0
    expect(page.locator("#hp")).to_contain_text("HP 0/")
    page.click("text=Memory bank · 1")
    expect(page.locator("#mind details")).to_contain_text("Lesson")
    press("Shift+M")
    expect(page.locator(".killer")).to_be_visible()
    press("Escape")
    expect(page.locator("#standings")).to_be_visible()


def test_an_option_reads_on_the_board_as_the_model_saw_it(official, report):
    page = open_run(report(official))
    labels = []  # The first step is left out, since it comes before the model is told anything.
    for _ in ("shown", "real"):
        events = [step for step in walk(page) if step["screen"].startswith("Event")][1:]
        assert len(events) > 1
        for step in events:
            assert all(words in step["saw"] for words in (*step["offers"], *step["texts"]))
        labels.append(" ".join(label for step in events for label in step["offers"]))
        page.keyboard.press("n")
    assert ["obtain" in each.lower() for each in labels] == [False, True]


def test_a_baseline_shows_its_effects_and_its_choices(tmp_path, watched):
    options = ["--policy", "greedy", "--character", "defect", "--ascension", 0, "--reskin", "none"]
    assert spire("bench", *options, "--seeds", 1, "--out", tmp_path / "runs").code == 0
    steps = walk(open_run(watched(tmp_path / "runs")))
    assert not any(step["result"] == "Done." for step in steps if step["picked"] or step["enemies"])
    assert any(re.search(r"Played Strike on .*HP \d+ → \d+", step["result"]) for step in steps)
    assert ["Lightning 3/8", "empty slot", "empty slot"] in [step["orbs"] for step in steps]
    for screen in ("Rewards", "Event", "Rest site", "Pick cards"):
        choices = [step for step in steps if step["screen"].startswith(screen) and step["picked"]]
        assert any(len(step["offers"]) > 1 for step in choices), screen
        assert all(step["picked"][0] in step["result"] for step in choices)
    assert not any("{" in text or "[" in text for step in steps for text in step["texts"])


def test_the_board_and_the_real_names_go_by_id(tmp_path, watched):
    strike, foe = fx.HandCard("Strike_R", 0, "ATTACK", 1, True), fx.Foe("SlimeBoss", 1, 7)
    enemy = {"hp": 30, "max_hp": 30, "block": 0, "slot": 0}
    powers = [{"id": "Split", "amount": -1}, {"id": "Strength", "amount": -1}]
    board = {
        "hp": 50,
        "max_hp": 80,
        "turn": 1,
        "deck": [["Strike_R"]],
        "relics": [{"id": "Burning Blood"}],
        "hand": [["Strike_R", 0, 1], ["Bash", 1, 2], ["Strike_R", 0, 1]],
        "enemies": [
            enemy | {"id": "JawWorm", "uid": 3, "intent": ["ATTACK_DEFEND", 7, 2]},
            enemy | {"id": "SlimeBoss", "uid": 7, "intent": ["BUFF"], "powers": powers},
        ],
    }
    effects = [fx.Played(strike, foe, 0, 0, True), fx.Stat("hp", 30, 24, foe)]
    play = Call(
        seconds=0,
        place=Place(),
        steps=[Step("play 3 1", effects)],
        tool="play_card",
        text="Played Slash. It has Might -1.",
        batch="b",
    )
    shop = [["relic", "Anchor", 0, 150, None, "", False], ["card", "Bash", 0, 45, None, "", True]]
    log = made.write_log(
        tmp_path / "a",
        1,
        made.enter(1, **board),
        play,
        made.enter(2, "shop", turn=0, screen="shop", offers=shop),
        made.call(fx.Chose("card", "Bash", 0, 45)),
        made.ending(2),
    )
    said = 'Slash: hit. <note key="k">Slash first</note>'
    made.write_transcript(
        log,
        transcript.Message(text=said, conversation="1", phase="play", step=0),
        made.response(batch="b", reasoning="Might as well attack."),
    )
    # As under `permuted`, a card that is not here is shown under the name of a power that is.
    cards = {"Strike_R": ["Strike", "Slash"], "Anger": ["Anger", "Might"]}
    names = {"card": cards, "power": {"Strength": ["Strength", "Might"]}}
    (log.parent / NAMES).write_text(json.dumps(names))

    page = open_run(watched(tmp_path))
    page.keyboard.press("ArrowRight")
    expect(page.locator(".intent")).to_have_text(["Attack for 7 × 2 and Block", "Buff"])
    expect(page.locator(".enemy .chips > span")).to_have_text(["Split", "Might -1"])
    expect(page.locator(".hand > div")).to_have_class(["tile ATTACK"] * 2 + ["tile ATTACK played"])
    expect(page.locator(".hand > div").nth(1)).to_contain_text(re.compile(r"Bash\+.*10"))
    expect(page.locator(".target")).to_contain_text(re.compile(r"\[1\] Slime Boss.*30/30 → 24"))
    page.get_by_text("Burning Blood").tap()
    expect(page.locator("#tip")).to_contain_text("heal 6")
    page.get_by_text("Might -1", exact=True).hover()
    expect(page.locator("#tip")).to_contain_text("-1")

    page.keyboard.press("n")
    expect(page.locator(".result")).to_have_text("Played Strike. It has Strength -1.")
    expect(page.locator("pre.saw")).to_have_text(said.replace("Slash", "Strike", 1))
    expect(page.locator("pre.thought")).to_have_text("Might as well attack.")

    # On a phone, a touch that becomes a scroll goes nowhere, and a tap goes to the floor.
    page.set_viewport_size({"width": 360, "height": 700})
    last_floor = page.locator("#timeline button").last
    last_floor.dispatch_event("pointerdown")
    last_floor.dispatch_event("pointercancel")
    expect(page.locator("#place")).to_contain_text("Floor 1")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    last_floor.tap()
    expect(page.locator(".picked")).to_contain_text(re.compile("Bash.*45 gold"))
    expect(page.locator(".unavailable")).to_contain_text(re.compile("Anchor.*10.*150 gold"))


def test_a_persons_run_is_replayed_by_floor(tmp_path, watched):
    claw = {"floor": 1, "picked": "Gash+1", "not_picked": ["Steam"]}
    fields = {"path_per_floor": ["M"], "current_hp_per_floor": [9], "max_hp_per_floor": [9]}
    made.write_run_file(tmp_path / "mine" / "1.run", 1, card_choices=[claw], **fields)
    files = real_data("runs/panacea*/*.run")
    won = next(file for file in files if json.loads(file.read_bytes())["floor_reached"] == 57)
    (tmp_path / "panacea").mkdir()
    shutil.copy(won, tmp_path / "panacea")
    page = open_run(watched(tmp_path), "mine")
    expect(page.locator(".result")).to_have_text("Chose Claw+.")
    expect(page.locator(".tile b")).to_have_text(["Claw+", "Steam Barrier"])

    page.keyboard.press("Escape")
    expect(page.locator("#replay")).to_be_hidden()
    floors = walk(open_run(page, "panacea"))
    assert [floor["place"] for floor in floors] == [f"Floor {number}" for number in range(58)]
    expect(page.locator("#run-facts")).to_contain_text("won, floor 57")
    assert not any("no more" in floor["result"] for floor in floors)
    file = json.loads(won.read_bytes())
    for event in file["event_choices"]:
        assert event["player_choice"] in floors[event["floor"]]["result"]
    assert all("Got " in floors[relic["floor"]]["result"] for relic in file["relics_obtained"])


def test_a_reviews_mistakes_are_marked_with_the_better_line(tmp_path, report):
    [cohort] = unpack("hosts", tmp_path).glob("*a10*")
    [review] = spire("review", cohort, "--json").json["cohorts"]
    [worst] = review["worst"]
    page = report(cohort)
    expect(page.locator("#leaderboard")).to_contain_text(f"{review['accuracy']:.1f}")
    panel = open_run(page).locator(".flag-panel", has_text="Mistake")
    for _ in range(10):  # Refused calls are marked too.
        page.keyboard.press("m")
        if panel.count():
            break
    expect(page.locator("#place")).to_have_text(f"Floor {worst['floor']} · Turn {worst['turn']}")
    expect(panel).to_contain_text(re.compile(f"{worst['kind']}.*Played: .*Better: "))
    expect(page.locator("#timeline .flagged").first).to_be_visible()
