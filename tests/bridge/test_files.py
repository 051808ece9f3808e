"""The file channel against each hazard of the mod."""

import random
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest

from spire_mcp.bridge import wire
from spire_mcp.bridge.channel import ChannelError, Doubled, GameLost, Moved
from spire_mcp.bridge.commands import Choose, End, Look, Play, Proceed, Start
from spire_mcp.bridge.live.channel_folder import ChannelFiles
from spire_mcp.bridge.live.doubled_commands import shows_two_moves
from spire_mcp.bridge.live.file_channel import FileChannel
from spire_mcp.engine.adapter.mod import Mod
from tests.bridge.machine import eventually
from tests.bridge.soak import random_command, soak
from tests.bridge.standin import HAZARDS, QUICK, StandIn, at_the_map, in_a_fight, running, too_early

START = Start("ironclad", 0, 1)
PATIENT = replace(QUICK, overdue=60)  # It neither asks again nor takes a command back.


@contextmanager
def connected(standin, timeouts=QUICK):
    with running(standin), closing(ChannelFiles(standin.input.parent)) as files:
        yield FileChannel(files, timeouts)


def turn(state):
    return state.game_state.combat_state.turn


def test_random_play_under_every_hazard_loses_and_repeats_nothing(tmp_path):
    standin = StandIn(tmp_path)
    standin.planned = list(HAZARDS) * 4
    tally = soak(standin, 50)
    assert not [key for key in tally if key.startswith("fault")]
    assert tally["answered"] > 25
    assert tally["lost by the mod, and reported"] >= 6


@pytest.mark.parametrize(
    "hazard", [None, "late_truncate", "buried", "unasked", "busy", "unreported"]
)
def test_a_command_runs_once_and_gets_its_own_reply(tmp_path, hazard):
    standin = in_a_fight(tmp_path)
    standin.planned = [hazard]
    with connected(standin) as channel:
        assert turn(channel.send(End())) == 2
        assert turn(channel.send(End())) == 3
    assert standin.read_lines == ["end", "end"]


@pytest.mark.parametrize("hazard", ["erased", "unanswered"])
def test_a_command_that_the_mod_loses_is_reported_and_not_sent_again(tmp_path, hazard):
    standin = in_a_fight(tmp_path)
    standin.planned = [hazard]
    with connected(standin) as channel:
        assert "Nothing changed after `end`" in channel.send(End()).error
        assert standin.read_lines == ["end"]
        assert turn(channel.send(End())) == 2


def test_a_command_that_the_mod_runs_twice_is_detected(tmp_path):
    standin = in_a_fight(tmp_path)
    standin.planned = ["doubled"]
    with connected(standin, PATIENT) as channel:
        with pytest.raises(Doubled) as doubled:
            channel.send(End())
        assert turn(doubled.value.state) == 3
        assert turn(channel.send(Look())) == 3


def test_a_double_is_detected_even_if_the_server_stalls_on_taking_the_first_reply(tmp_path):
    standin = in_a_fight(tmp_path)
    standin.planned = ["doubled"]
    collect = ChannelFiles.collect

    def collect_and_stall(files):
        data = collect(files)
        if data and standin.outcomes:
            eventually(lambda: len(standin.outcomes) == 2)
        return data

    with (
        mock.patch.object(ChannelFiles, "collect", collect_and_stall),
        connected(standin, PATIENT) as channel,
        pytest.raises(Doubled),
    ):
        channel.send(End())


def test_a_command_that_the_mod_can_never_clear_is_taken_back(tmp_path):
    standin = in_a_fight(tmp_path)
    handle = standin.handle
    standin.handle = lambda line: (
        (standin.run(line), standin.await_reader()) if line == "end" else handle(line)
    )
    with connected(standin, PATIENT) as channel:
        with pytest.raises(Doubled):
            channel.send(End())
        assert channel.send(Look()).game_state.current_hp > 0


def test_identical_replies_and_buried_errors_are_told_apart_from_silence(tmp_path):
    standin = in_a_fight(tmp_path)
    with connected(standin, PATIENT) as channel:
        assert channel.send(Look()) == channel.send(Look())
        for _ in range(2):
            assert "Invalid command: choose" in channel.send(Choose(0)).error
        standin.planned = ["buried"]
        assert isinstance(channel.send(Choose(0)), wire.Error)


@pytest.mark.parametrize("dialect", ["plus", "stock"])
def test_an_opening_hand_a_purchase_and_a_transform_are_waited_for(tmp_path, dialect):
    def settles(standin, command):
        before = standin.mod.state
        standin.planned = ["early"]
        with connected(standin) as channel:
            reply = channel.send(command)
        assert too_early(before, standin.mod.state), "this move has no early state"
        assert wire.encode(reply) == wire.encode(standin.mod.state)

    settles(at_the_map(tmp_path / "hand", mod=Mod(dialect)), Choose(0))
    for standin, command in staged(tmp_path, dialect).values():
        settles(standin, command)


def staged(folder, dialect):
    """Walks through runs until it has stood before a purchase and before a transform."""
    found = {}
    for seed in range(200):
        mod, rng = Mod(dialect), random.Random(seed)
        mod.send(Start("ironclad", 0, seed))
        while (game := mod.state.game_state).screen_type != "GAME_OVER":
            screen, choices = game.screen_state, game.choice_list or []
            if "transform" not in found and screen.for_transform and screen.confirm_up:
                found["transform"] = StandIn(folder / "transform", mod), Proceed()
                break
            if "purchase" not in found and game.screen_type == "SHOP_SCREEN" and len(choices) > 4:
                found["purchase"] = StandIn(folder / "purchase", mod), Choose(1)
                break
            mod.send(random_command(mod.state, rng))
        if len(found) == 2:
            return found
    raise AssertionError(f"only {list(found)} could be staged")


def test_a_persons_move_stops_the_next_command(tmp_path):
    standin = in_a_fight(tmp_path)
    with connected(standin) as channel:
        channel.send(Look())
        standin.person_plays("end")
        with pytest.raises(Moved) as moved:
            channel.send(End())
        assert turn(moved.value.state) == 2
        assert standin.read_lines == []
        assert turn(channel.send(End())) == 3


def test_text_never_reaches_the_mod(tmp_path):
    with closing(ChannelFiles(tmp_path)) as files, pytest.raises(TypeError):
        FileChannel(files, QUICK).send("relic Anchor")
    assert not list(tmp_path.iterdir())


def test_with_no_game_the_error_says_what_to_check_and_no_command_is_left(tmp_path):
    with closing(ChannelFiles(tmp_path)) as files:
        (tmp_path / "output.json").write_bytes(wire.encode(Mod().state))  # stale, and looks ready
        with pytest.raises(GameLost, match=r"no game read `state` from .*input.txt.*doctor"):
            FileChannel(files, replace(QUICK, pickup=0.1)).send(Look())
    assert not (tmp_path / "input.txt").exists()


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        (b'{"game_crashed": true, "error": "Boom"}', r"crashed \(Boom\)"),
        (b"", "not ready within 0.3 s of `state`"),
        (b"<html>", "holds no message of the mod"),
        (b"[" * 1000, "nests more than"),
        (b"x" * (wire.MAX_BYTES + 5), "longer than 16 MiB"),
    ],
    ids=["crash", "silence", "garbage", "deep", "long"],
)
def test_a_game_that_gives_no_state_ends_the_wait_with_the_cause(tmp_path, reply, error):
    standin = StandIn(tmp_path)
    standin.serve = lambda: serve_only(standin, reply)
    timeouts = replace(QUICK, hang=60 if reply else 0.3)
    with connected(standin, timeouts) as channel, pytest.raises(ChannelError, match=error):
        channel.send(Look())


def serve_only(standin, reply):
    standin.started.set()
    while not standin.stopped.wait(0.002):
        if standin.read():
            standin.truncate()
            standin.publish(reply)


def test_it_polls_where_no_events_come(tmp_path):
    with (
        mock.patch("watchfiles.watch", side_effect=OSError),
        connected(StandIn(tmp_path)) as channel,
    ):
        assert channel.send(START).in_game


def test_a_replace_that_windows_refuses_is_tried_again(tmp_path):
    refusals, real = {"input.txt": 3, "output.json": 3}, Path.replace

    def replace_unless_open(path, target):
        name = target.name if target.name == "input.txt" else path.name
        if refusals.get(name):
            refusals[name] -= 1
            raise PermissionError
        return real(path, target)

    with (
        mock.patch.object(Path, "replace", replace_unless_open),
        connected(StandIn(tmp_path)) as channel,
    ):
        assert channel.send(START).in_game
    assert not any(refusals.values())


def test_a_double_with_one_reply_is_told_from_the_state(tmp_path):
    standin = in_a_fight(tmp_path)
    standin.act = lambda line: [standin.mod.answer(line) for _ in range(2)][-1]
    with connected(standin) as channel:
        for command in (Play(0, 0), End()):
            with pytest.raises(Doubled):
                channel.send(command)


def test_no_single_move_looks_like_two():
    mod, rng = Mod(lean=True), random.Random(0)
    for _ in range(5000):
        before = mod.state
        mod.send(command := random_command(before, rng))
        assert not shows_two_moves(before, command, mod.state), command
