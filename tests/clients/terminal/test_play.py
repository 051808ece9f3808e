"""`spire-mcp play`, in a real pseudo-terminal and through a pipe."""

import re
import subprocess

import pexpect
import pytest

from spire_mcp.clients.terminal.commands import BadCommand, action_for, moves_in
from spire_mcp.records.payloads import Card, Combat, Enemy, Option, SpireObservation
from tests.clients.hosts.machine import SCRIPTS, Machine
from tests.clients.payloads import sketch

CTRL_C, TAB = "\x03", "\t"
PROMPT = "\x1b[?2004h"  # Sent each time that a line is about to be read.


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


class Terminal:
    def __init__(self, machine, *options):
        env = machine.env | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        self.child = pexpect.spawn(
            str(SCRIPTS / "spire-mcp"), ["play", *options], env=env, cwd=machine.project,
            encoding="utf-8", dimensions=(50, 200), timeout=60,
        )  # fmt: skip
        self.child.delaybeforesend = None
        self.screen = self.enter(None)

    def enter(self, keys):
        if keys is not None:
            self.child.send(keys + "\r")
        self.child.expect_exact(PROMPT)
        return re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", self.child.before)

    def leave(self, keys):
        self.child.send(keys)
        self.child.expect(pexpect.EOF)
        self.child.close()
        assert "Traceback" not in self.child.before
        assert "The same command goes on" in self.child.before
        return self.child.exitstatus


def test_a_person_plays_leaves_with_ctrl_c_resumes_and_is_scored(machine):
    terminal = Terminal(machine, "--seed", "22", "--ascension", "20")
    assert "[0] Choose a" in terminal.screen
    terminal.enter("0")
    assert "[0]M" in terminal.enter("pommel")
    assert "Jaw Worm: HP 43/43" in terminal.enter("0")
    assert "\x1b[31mHP 43/43" in terminal.child.before, "in colour"

    terminal.child.send("pom" + TAB)
    terminal.child.expect("Strike")
    shown = terminal.enter(", def, end")
    assert "Played Pommel Strike" in shown
    assert "Skipped" in shown
    assert "Played Defend" not in shown

    assert "Played Strike" in terminal.enter("half a line" + CTRL_C + "strike 0")
    assert terminal.leave(CTRL_C) == 130

    terminal = Terminal(machine, "--seed", "22", "--ascension", "20")
    assert "Jaw Worm: HP 28/43" in terminal.screen
    assert "ends by itself" in terminal.enter("def")
    assert "type end again" in terminal.enter("end")
    shown = next(text for _ in range(30) if "You died" in (text := terminal.enter("end")))
    assert "Seed 22: floor 1" in shown
    assert "[0] Choose a" in terminal.enter("new")
    assert terminal.leave("quit\r") == 0

    scores = machine.scores()
    assert scores["player"] == "human"
    assert (scores["results"][0]["seed"], scores["results"][0]["floor"]) == ("22", 1)


def piped(machine, lines, *options):
    done = subprocess.run(
        ["spire-mcp", "play", *options], input="\r\n".join(lines), env=machine.env,
        capture_output=True, encoding="utf-8", timeout=60,
    )  # fmt: skip
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_first_game_is_friendly_and_what_is_typed_stays_text(machine):
    lines = ["help", "note a: [red]x, \x1b[2J", "notes", "?bash", "9", "skip", "map", "", "status"]
    shown = piped(machine, lines, "--seed", "1")
    assert "Ironclad, Ascension 0" in shown
    assert "[red]x, ?[2J" in shown
    assert "\x1b" not in shown
    assert "Hit for 8/10" in shown
    assert "no entry 9" in shown
    assert "choose_by" not in shown


def test_a_person_is_told_of_a_remix(machine):
    assert "may differ" in piped(machine, [], "--remix", "mine")


def test_a_person_can_follow_the_protocol(machine):
    opening = ["0", "0", "predict 0.5, 0.1", "done", "route left", "0"]
    ending = ["memory plan: block", "done"]
    lines = [*opening, *["end"] * 12, *ending]
    shown = piped(machine, lines, "--seed", "22", "--protocol", "--rng", "vanilla")
    assert "Seed 22: floor 1" in shown
    assert "Ironclad" not in shown
    assert machine.log().summary.memory == {"plan": "block"}


def sight(hand=(), choices=()):
    enemies = [sketch(Enemy, targetable=alive) for alive in (False, True, True)]
    cards = [sketch(Card, name=name, targets="Strike" in name) for name in hand]
    return sketch(
        SpireObservation,
        phase="play",
        screen="combat" if hand else "event",
        choices=[sketch(Option, name=name) for name in choices],
        combat=sketch(Combat, hand=cards, enemies=enemies) if hand else None,
    )


HAND = ["Strike+", "Strike", "Pommel Strike", "Endless Agony", "Defend", "Demon Form", "Dropkick"]


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("STR 1", "Strike"),
        ("str+ 2", "Strike+"),
        ("p s 1", "Pommel Strike"),
        ("endl", "Endless Agony"),
        ("form", "Demon Form"),
        ("def 1", "Defend"),
        ("drop", "Dropkick"),
    ],
)
def test_short_names(typed, card):
    assert action_for(typed, sight(HAND)).arguments["card_name"] == card


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("de", "Defend or Demon Form"),
        ("strike", "1 or 2"),
        ("strike 0", "1 or 2"),
        ("!", "No card"),
    ],
)
def test_nothing_is_guessed(typed, advice):
    with pytest.raises(BadCommand, match=advice):
        action_for(typed, sight(HAND))


def test_a_shown_name_wins_over_commands_and_commas():
    screen = sight(choices=["Leave", "Lose 8 HP; gain gold"])
    assert action_for("leave", screen).arguments == {"name": "Leave"}
    assert moves_in("lose 8 hp; gain gold", screen) == ["lose 8 hp; gain gold"]
