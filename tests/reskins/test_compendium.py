"""The compendium's texts under a reskin."""

import pytest

from scaffolding.leaks import leaks
from spire_mcp.compendium.markup import MARK, referent, with_real_names
from spire_mcp.compendium.names import real_names
from spire_mcp.reskins.load import load_reskin
from tests.reskins.texts import event_texts, marked_texts


def test_every_mark_names_something():
    for source, text in [*marked_texts(), *event_texts()]:
        for mark in MARK.finditer(text):
            kind, id = referent(mark)
            assert id in real_names(kind), f"{source}: {mark[0]}"


@pytest.mark.parametrize("name", ["themed", "random"])
def test_no_text_holds_a_real_name(name):
    reskin = load_reskin(name)
    shown = [(source, reskin.expand(text)) for source, text in marked_texts()]
    shown += [(source, reskin.scan(with_real_names(text))) for source, text in event_texts()]
    assert len(shown) > 1000
    assert not {(source, *leaks(text)) for source, text in shown if leaks(text)}


def test_the_leak_finder_finds_names_in_any_form():
    text = "two SHIVS, neow's Jaw-Worm, exhausted; Pain but no pain, 3 gold and a Trip Attack"
    assert leaks(text) == ["Jaw Worm", "Pain", "SHIVS", "exhausted", "neow"]
