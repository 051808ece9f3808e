import subprocess
import time
from contextlib import contextmanager

import pytest

from spire_mcp.bridge import wire
from tests.needs import program


def engine(*options, input=b""):
    command = [program("spire-mcp"), "engine", *options]
    return subprocess.run(command, input=input, capture_output=True, timeout=60)


def replies(*options, input):
    done = engine("--stdio", *options, input=input)
    assert (done.returncode, done.stderr) == (0, b"")
    return [wire.decode(line) for line in done.stdout.splitlines()]


def test_stdio_answers_each_line_with_exactly_one():
    lines = [
        b"\xef\xbb\xbfstate\r",
        b"",
        b"\xff",
        b"x" * 50_000,
        b"start ironclad 0 1",
        b"choose 0",
    ]
    answers = replies(input=b"\n".join(lines))
    assert [type(each).__name__ for each in answers] == ["State", *["Error"] * 3, "State", "State"]
    assert "continue" in answers[0].available_commands
    assert len(answers[-1].game_state.choice_list) == 4


def test_a_stock_bots_greeting_gets_the_menu_and_rng_changes_the_run():
    lines = b"ready\nready\nstart ironclad 0 1\nchoose 0\n"
    vanilla = replies("--dialect", "stock", input=lines)
    fixed = replies("--dialect", "stock", "--rng", "rngfix", input=lines)
    assert vanilla[0].available_commands == ["start", "state"]
    assert vanilla[1].error.startswith("Invalid command: ready.")
    assert vanilla[3].game_state.choice_list != fixed[3].game_state.choice_list


@pytest.mark.parametrize(
    ("options", "cause"),
    [([], "--stdio"), (["--stdio", "--rng", "x"], "--rng"), (["--files", __file__], "cannot use")],
)
def test_bad_usage_is_one_line(options, cause):
    done = engine(*options)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, b"", 1)
    assert cause in done.stderr.decode()


def take_output(folder):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        if (folder / "output.json").exists():
            data = (folder / "output.json").replace(folder / "taken").read_bytes()
            if data != b"READY":
                return wire.decode(data)
        time.sleep(0.005)
    raise TimeoutError


@contextmanager
def stand_in(folder):
    def send(line):
        (folder / "next").write_text(line, encoding="ascii")
        (folder / "next").replace(folder / "input.txt")
        return take_output(folder)

    command = [program("spire-mcp"), "engine", "--files", str(folder), "--poll", "2"]
    with subprocess.Popen(command) as process:
        try:
            assert not take_output(folder).in_game
            yield send
        finally:
            process.kill()


def test_files_carry_a_run_across_a_kill(tmp_path):
    folder = tmp_path / "dé jà"
    with stand_in(folder) as send:
        for line in ("start ironclad 0 11", "choose 0", "choose 2", "choose 0"):
            send(line)
        fight = send(" choose 0\r\n")
        assert (folder / "input.txt").read_bytes() == b""
        assert send("play\n9").error == 'Index 9 out of bounds in command "play 9"'
        assert send("end").game_state.combat_state.turn == 2
    with stand_in(folder) as send:
        assert send("continue ironclad") == fight
