import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from spire_mcp.bridge import commands, syntax, wire
from spire_mcp.bridge.seeds import seed_number, seed_text
from tests.needs import real_data

MENU = b'{"available_commands":["start","state"],"ready_for_command":true,"in_game":false}'
SEEDS = st.integers(-(2**63), 2**63 - 1)


def with_extra(value: bytes) -> bytes:
    return MENU[:-1] + b',"extra":' + value + b"}"


def test_every_real_state_parses_and_survives_encoding():
    for path in real_data("states/**/*.json"):
        state = wire.decode(path.read_bytes())
        assert isinstance(state, wire.State), path
        assert wire.decode(wire.encode(state)) == state, path


def test_a_crash_is_told_from_an_error():
    assert isinstance(wire.decode('{"error":"x","ready_for_command":true}'), wire.Error)
    crash = '{"game_crashed":true,"error":"x","ready_for_command":false,"in_game":false}'
    assert isinstance(wire.decode(crash), wire.Crash)


def test_a_byte_order_mark_or_another_charset_does_no_harm():
    assert wire.decode(b"\xef\xbb\xbf" + MENU) == wire.decode(MENU)
    assert wire.decode(b'{"error":"caf\xe9","ready_for_command":true}').error == "caf\ufffd"


def test_a_message_past_the_limits_is_refused():
    with pytest.raises(msgspec.DecodeError, match="longer than 16 MiB"):
        wire.decode(with_extra(b'"' + b"x" * wire.MAX_BYTES + b'"'))
    for depth in (wire.MAX_DEPTH, 100_000):
        with pytest.raises(msgspec.DecodeError, match="more than 32 levels"):
            wire.decode(with_extra(b"[" * depth + b"]" * depth))
    depth = wire.MAX_DEPTH - 1
    assert wire.decode(with_extra(b"[" * depth + b"]" * depth)) == wire.decode(MENU)


@given(st.text('[{"\\', max_size=20))
def test_brackets_in_a_string_are_not_nesting(text):
    strings = json.dumps([text, "[" * 50, text, "{" * 50]).encode()
    assert wire.decode(with_extra(strings)) == wire.decode(MENU)


def test_seeds_read_as_in_the_game():
    assert seed_number("4JHCYD0W6ETVW") == -3047511808784702860
    assert seed_number("codex03") == seed_number("C0DEX03")


@given(SEEDS)
def test_a_seed_survives_its_text(seed):
    assert seed_number(seed_text(seed)) == seed


INDEX = st.integers(0, 9)
CHARACTER = st.sampled_from(["ironclad", "silent", "defect", "watcher"])


@given(
    st.builds(commands.Play, INDEX, st.none() | INDEX)
    | st.builds(commands.UsePotion, INDEX, st.none() | INDEX)
    | st.builds(commands.DiscardPotion, INDEX)
    | st.builds(commands.Choose, INDEX)
    | st.builds(commands.Wait, INDEX)
    | st.builds(commands.Start, CHARACTER, INDEX, SEEDS)
    | st.builds(commands.Continue, CHARACTER)
    | st.sampled_from([commands.End(), commands.Proceed(), commands.Cancel(), commands.Look()])
)
def test_a_command_survives_its_line(command):
    assert syntax.parse(str(command).lower().split(), (), 0) == command


def test_a_choice_is_tried_as_a_name_first_and_card_zero_is_the_tenth():
    assert syntax.parse(["choose", "0"], ["x", "0"], 0) == commands.Choose(1)
    assert syntax.parse(["play", "0"], (), 0) == commands.Play(9)
