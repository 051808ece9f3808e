"""A log of another harness version passes `verify` whatever the wording, but not once edited."""

import json
import re

import pytest
from msgspec.structs import replace

from spire_mcp.games.spire import game_session
from spire_mcp.records import effects as fx
from spire_mcp.records.settings import HARNESS_VERSION
from tests.release.stored import unpack
from tests.scoring.commands import spire


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return next(unpack("model", tmp_path_factory.mktemp("old")).glob("*/*e0009*.game.jsonl"))


@pytest.fixture
def log(original, tmp_path):
    path = tmp_path / original.name
    path.write_bytes(original.read_bytes())
    return path


def edit(path, pattern, new):
    text, count = re.subn(pattern, new, path.read_text("utf-8"), count=1)
    assert count == 1
    path.write_text(text, "utf-8", newline="\n")


def told_otherwise(effects):
    """Each change comes a point at a time, and cards are listed backwards with other figures."""
    for effect in effects:
        match effect:
            case fx.Stat(_, before, after):
                step = 1 if after > before else -1
                yield from (
                    replace(effect, before=n, after=n + step) for n in range(before, after, step)
                )
            case fx.TurnBegan(_, position):
                hand = tuple(replace(card, damage=1) for card in reversed(position.hand))
                yield replace(effect, position=replace(position, hand=hand))
            case fx.PowerChanged() | fx.Stage():
                pass
            case _:
                yield effect


def test_only_its_own_harness_version_must_agree_in_every_detail(log, monkeypatch):
    changes = game_session.changes
    monkeypatch.setattr(game_session, "changes", lambda *a: list(told_otherwise(changes(*a))))
    lines = [json.loads(line) for line in log.read_bytes().splitlines()]
    for line in lines:
        for field in ("deck", "relics", "powers", "hand"):
            line.get("changed", {}).get(field, []).reverse()
        for step in line.get("steps", []):
            step["automatic"] = not step.get("automatic")
        if "text" in line:
            line["text"] = "Other words."
    for harness, code in (1, 0), (HARNESS_VERSION + 1, 0), (HARNESS_VERSION, 1):
        lines[0]["harness"] = harness
        log.write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8")
        assert spire("verify", log).code == code


@pytest.mark.parametrize(
    ("pattern", "new", "complaint"),
    [
        (r'"floor":13,"acts":0', '"floor":55,"acts":3', "summary: floor is 55"),
        (r'("changed":\{[^{]*"floor":)13', r"\g<1>55", "floor is 55"),
        (r'"run_ended",false', '"run_ended",true', "run's end"),
        (r'("run_ended",false,)\d+', r"\g<1>999", "run's end"),
        (r'("floor",\d,1,)"monster"', r'\1"elite"', "'elite'"),
        (r'("fight_ended",)\d+', r"\g<1>99", "fight's end"),
        (r'("stat","hp",\d+,)\d+(,null)', r"\g<1>99\2", "the player's hp"),
        (r',\["stat","hp",\d+,\d+,null\]', "", "the player's hp"),
        (r'("stat","hp",\d+,)\d+(,\[)', r"\g<1>99\2", "enemy"),
        (r'("played",\["\w+",0,"ATTACK",)1', r"\g<1>0", "played"),
        (r'("turn",1,\[)\d+', r"\g<1>99", "TurnBegan"),
        (r'"hp":68', '"hp":69', "hp is 69"),
        (r'\["Bash",0\]', '["Bash",1]', "deck"),
        (r'"act_win":0.25', '"act_win":0.0', "forecast"),
        (r'"hp_after_turn":50', '"hp_after_turn":61', "forecast"),
        (r'"command":"end"', '"command":"proceed"', "the game refuses"),
        (r'"reason":"start"', '"reason":"replayed"', "cannot crash"),
        (r'"ascension":20', '"ascension":0', "the first command"),
    ],
)
def test_an_edit_to_what_a_score_reads_is_found(log, pattern, new, complaint):
    edit(log, pattern, new)
    ran = spire("verify", log)
    assert ran.code == 1 and complaint in ran.out


def test_a_log_of_the_real_game_must_take_the_same_course_on_the_engine(log):
    edit(log, '"game":"embedded"', '"game":"real"')
    edit(log, '"hp":68', '"hp":69')
    assert spire("verify", log).code == 0
    edit(log, '"run_ended",false', '"run_ended",true')
    assert "a win" in spire("verify", log).out
