import json
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spire_mcp.clients.reference.llm.messages import plain
from spire_mcp.clients.reference.prose import recover_calls


def schema(required, optional=""):
    names = required.split() + optional.split()
    return {"properties": {name: {} for name in names}, "required": required.split()}


SCHEMAS = {
    "play_card": schema("card_name", "enemy_index target_card_names"),
    "end_turn": schema("expected_energy_remaining"),
    "choose_by_index": schema("choice_index"),
    "choose_path": schema("choice_index"),
    "predict": schema("act_win_probability run_win_probability"),
    "save_note": schema("key note"),
    "skip": schema(""),
}
COMBAT = ["play_card", "end_turn"]
SLASH = ("play_card", {"card_name": "Slash", "enemy_index": 0})
END = ("end_turn", {"expected_energy_remaining": 0})
ARGUMENTS = '{"card_name": "Slash", "enemy_index": 0}'


def recover(text, reasoning="", expected=COMBAT):
    return recover_calls(text, reasoning, SCHEMAS, expected)


@pytest.mark.parametrize(
    "text",
    [
        'play_card(card_name="Slash", enemy_index=0)',
        "I'll go with `play_card(card_name='Slash', enemy_index=0)`, it's best.",
        'functions.play_card("Slash", 0)',
        "play_card(\n  card_name=Slash,\n  enemy_index=0,\n)",
        'play_card({card_name: "Slash", enemy_index: 0})',
        f'```json\n{{"name": "play_card", "arguments": {ARGUMENTS}}}\n```',
        f'<tool_call>{{"tool": "play_card", "parameters": {ARGUMENTS}}}</tool_call>',
        f'[{{"action": "play_card", "action_input": {ARGUMENTS}}}]',
        f'{{"play_card": {ARGUMENTS}}}',
        '{"tool": "play_card", "card_name": "Slash", "enemy_index": 0}',
        "{'name': 'play_card', 'args': {'card_name': 'Slash', 'enemy_index': 0}}",
        json.dumps({"tool_calls": [{"function": {"name": "play_card", "arguments": ARGUMENTS}}]}),
        ARGUMENTS,
    ],
)
def test_each_way_of_writing_a_call(text):
    assert recover(text) == [SLASH]


def test_a_whole_turn_keeps_its_order():
    text = f"1. {ARGUMENTS}\nand to finish:\n2. end_turn(expected_energy_remaining=0)"
    assert recover(text) == [SLASH, END]


@pytest.mark.parametrize(
    "text",
    [
        "I should use play_card(...) here.",
        "The enemy (a slime) attacks {hard}. I could skip (or not).",
        'unknown_tool(card_name="Slash")',
        'play_card(card_name="Sla',
        'play_card(card_name=__import__("os").getcwd())',
        '{"card_name": "Slash", "mood": "angry"}',
    ],
)
def test_what_is_not_a_call(text):
    assert recover(text) == []


def test_a_call_quoted_in_a_note_is_not_made():
    text = """save_note(key="k", note="never skip() a relic :)")"""
    assert recover(text) == [("save_note", {"key": "k", "note": "never skip() a relic :)"})]


def test_bare_arguments_must_fit_exactly_one_expected_tool():
    text = '{"choice_index": 1}'
    assert recover(text, expected=["choose_path"]) == [("choose_path", {"choice_index": 1})]
    assert recover(text, expected=["choose_path", "choose_by_index"]) == []


def test_lines_of_keys_and_values_count_only_when_one_tool_is_required():
    text = "My forecast\r\n- **act_win_probability**: 0.4\r\nRun_win_probability = 0.1,"
    forecast = {"act_win_probability": "0.4", "run_win_probability": "0.1"}
    assert recover(text, expected=["predict"]) == [("predict", forecast)]
    assert recover(text, expected=["predict", "skip"]) == []


@pytest.mark.parametrize("doubt", ["\nThat leaves me too exposed.\n", " Wait: "])
def test_reasoning_gives_its_last_draft_and_only_without_visible_text(doubt):
    draft = 'play_card(card_name="Dodge")\nend_turn(expected_energy_remaining=2)'
    final = '1. play_card("Slash", 0)  # six damage\n2. end_turn(0)\nThat should do.'
    assert recover(" \n", draft + doubt + final) == [SLASH, END]
    assert recover("Let me think.", final) == []


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(), lambda inner: st.lists(inner, max_size=3)
)


@given(st.lists(st.tuples(st.text(), values), min_size=1, max_size=4), st.booleans())
def test_any_written_call_is_read_back(notes, as_json):
    calls = [("save_note", {"key": key, "note": note}) for key, note in notes]
    written = [
        json.dumps({"name": tool, "arguments": given})
        if as_json
        else f"{tool}(key={given['key']!r}, note={given['note']!r})"
        for tool, given in calls
    ]
    assert recover("\n".join(written)) == calls


PIECES = [
    *SCHEMAS, *"(){}[]\"',:=\\\n\0-*# ", "...", '"name"', '"arguments"', "card_name", "1e999",
    "9" * 5000, "0x" + "f" * 5000, "NaN", "\ud83d", "'\\ud83d'", "'\\d'", "b'x'", "1j", "**",
    "null", "skip(", "skip(card_name=", '{"name": "skip", "arguments": ', ")", "}", "lambda",
]  # fmt: skip


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.booleans())
def test_any_text_gives_calls_that_can_be_sent(text, as_reasoning):
    for tool, arguments in recover("" if as_reasoning else text, text, ["play_card"]):
        assert tool in SCHEMAS
        json.dumps(plain(arguments), ensure_ascii=False, allow_nan=False).encode()


@pytest.mark.parametrize(
    "piece", ["{", "skip(", '{"a":', 'skip("', "{'", "a", " ", "\n", "{}", '{\\"']
)
def test_a_model_stuck_on_one_phrase_costs_little_time(piece):
    started = time.process_time()
    recover("", f"skip()\n{piece * (39_000 // len(piece))}skip()", ["predict"])
    recover(piece * 200_000, "", ["predict"])
    assert time.process_time() - started < 2
