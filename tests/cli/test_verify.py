import json
import lzma
import re
import subprocess

import pytest

from spire_mcp.bridge.recording.recordings import Header, Recorder
from spire_mcp.engine.adapter.mod import Mod
from spire_mcp.engine.adapter.verification import verify_recording
from tests.engine.adapter.runs import random_lines
from tests.needs import program, real_data


def run(*arguments):
    command = [program("spire-mcp"), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def edited(tmp_path, name, edit, lines=range(1, 10_000)):
    """A copy of a real recording, with `edit(game_state)` applied on those lines."""
    with lzma.open(real_data(f"recordings/ironclad-a0-{name}.jsonl.xz")[0]) as file:
        entries = [json.loads(line) for line in file]
    for number, entry in enumerate(entries, 1):
        if number in lines and "game_state" in entry.get("recv", {}):
            edit(entry["recv"]["game_state"])
    path = tmp_path / "edited.jsonl"
    path.write_text("\n".join(map(json.dumps, entries)), encoding="utf-8")
    return path


def test_no_real_recording_differs():
    files = real_data("recordings/*")
    done = run("verify", files[0].parent)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.endswith(f"{len(files)} of {len(files)} files show no difference\n")
    # The allowances must stay the exception, or they could hide a fault.
    agreed = sum(map(int, re.findall(r"(\d+) replies agree", done.stdout)))
    unsettled = sum(map(int, re.findall(r"(\d+) came before", done.stdout)))
    assert unsettled < 0.03 * agreed
    assert done.stdout.count("had not met") <= 3
    assert done.stdout.count("not compared from") <= 1


def test_one_changed_hit_point_is_noticed(tmp_path):
    def wound(game):
        game["combat_state"]["monsters"][0]["current_hp"] -= 1

    done = run("verify", edited(tmp_path, "M290001", wound, [22]))
    assert done.returncode == 1
    assert done.stdout.endswith(
        "line 22, floor 1, after 'PLAY 3 0': game_state.combat_state.monsters[0].current_hp"
        " is 47 in the recording, 48 here\n"
    )


@pytest.mark.parametrize(
    ("edit", "lines", "place"),
    [
        (lambda game: game.update(current_hp=79), [12], "current_hp"),  # With a card in flight.
        (lambda game: game["deck"].pop(), [20], "deck"),  # A card that had landed.
        (lambda game: game.update(deck=game["deck"][:9]), range(12, 99), "deck"),  # Never lands.
        (lambda game: game["map"][5].update(symbol="T"), [4], "map[5].symbol"),
        (lambda game: game["combat_state"]["draw_pile"].reverse(), [16], "draw_pile"),
        (lambda game: game["screen_state"]["options"][0].update(label="Chat"), [4], "label"),
        (lambda game: game.pop("choice_list"), [4], "choice_list"),
    ],
)
def test_no_allowance_hides_a_real_difference(tmp_path, edit, lines, place):
    verdict, _ = verify_recording(edited(tmp_path, "M290001-2", edit, lines))
    assert place in verdict.difference.path


def test_a_recording_of_the_fork_is_followed_through_a_crash(tmp_path):
    mod, path = Mod("plus", "rngfix"), tmp_path / "run.jsonl"
    recorder = Recorder(path, Header(character="DEFECT", ascension=5, seed="9", rng="rngfix"))

    def send(line):
        recorder.sent(line)
        recorder.received(mod.answer(line))

    send("start defect 5 9")
    for number, line in enumerate(random_lines(mod, 9, limit=60)):
        send(line)
        if number == 20:
            recorder.received(b'{"game_crashed": true}')
            mod.relaunch()
            send("continue defect")
    recorder.close()
    verdict, _ = verify_recording(path)
    assert (verdict.difference, verdict.unsettled, verdict.compared) == (None, 0, number + 2)


def test_a_run_log_is_replayed_and_its_summary_recomputed(tmp_path):
    assert run("bench", "--policy", "first", "--seeds", "1", "--out", tmp_path).returncode == 0
    assert ".game.jsonl: no difference\n" in run("verify", tmp_path).stdout
    (log,) = tmp_path.rglob("*.game.jsonl")
    *lines, summary = log.read_bytes().splitlines(keepends=True)
    log.write_bytes(b"".join([*lines, re.sub(rb'"floor":\d+', b'"floor":57', summary)]))
    done = run("verify", log)
    assert done.returncode == 1
    assert "summary: floor is 57 in the log" in done.stdout


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read"),
        ("notes", "neither a recording nor a run log"),
        ('{"recording":1,"character":"DEFECT","ascension":0,"seed":"1"}', "no state of a run"),
    ],
)
def test_a_bad_file_is_one_line(tmp_path, content, cause):
    if content:
        (tmp_path / "file.jsonl").write_text(content, encoding="utf-8")
    done = run("verify", tmp_path / "file.jsonl")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert cause in done.stderr
