"""A ruleset as a value, and games that play by different ones."""

import pickle
import random
import re
import zlib

import pytest

from scaffolding.views import Table
from spire_mcp import engine
from spire_mcp.compendium.markup import MARK, referent
from spire_mcp.compendium.ruleset import STANDARD, Ruleset
from spire_mcp.compendium.tables import TABLES
from tests.rulesets.scrambling import numbers, scrambled

BASH = ("cards", "Bash", "damage")
WORM_ODDS = ("monsters", "JawWorm", "pattern", 1, "odds", 0)

# Play meets only large changes to a rare number; these notice any. A changed number is a change of
# the rules version. A number that only moves or is given a name is not: then update the digest.
NUMBER_DIGESTS = {
    "cards": 3280325855,
    "relics": 3404306621,
    "potions": 690733851,
    "powers": 995766446,
    "keywords": 1771959717,
    "terms": 223132457,
    "events": 1474781476,
    "monsters": 4013076111,
    "encounters": 2974432385,
    "characters": 419488573,
    "pools": 3214511519,
    "acts": 2124612039,
    "unlocks": 223132457,
    "rules": 223132457,
    "basics": 322359217,
}


def digest(ruleset, table):
    return zlib.crc32(repr(sorted(map(repr, numbers(ruleset.table(table))))).encode())


def test_no_number_of_the_standard_rules_has_changed():
    assert {table: digest(STANDARD, table) for table in TABLES} == NUMBER_DIGESTS
    nudged = STANDARD.changed({(*WORM_ODDS, "instead", "chance"): 0.5626})
    assert digest(nudged, "monsters") != NUMBER_DIGESTS["monsters"]


def test_a_change_leaves_the_original_as_it_was():
    changed = STANDARD.changed({BASH: 11})
    assert (changed.cards["Bash"].damage, STANDARD.cards["Bash"].damage) == (11, 8)
    assert changed != STANDARD == changed.changed({BASH: 8})
    with pytest.raises(AttributeError, match="immutable"):
        changed.cards = {}


def test_a_ruleset_survives_json_and_pickle():
    for ruleset in (STANDARD, scrambled(0)):
        for again in (Ruleset.from_json(ruleset.to_json()), pickle.loads(pickle.dumps(ruleset))):
            assert again == ruleset and hash(again) == hash(ruleset)
            assert again.monsters(18) == ruleset.monsters(18) and again.acts == ruleset.acts
    assert pickle.loads(pickle.dumps(STANDARD)) is STANDARD


def test_a_pickled_game_keeps_its_ruleset():
    game = pickle.loads(pickle.dumps(engine.start("silent", 0, 1, ruleset=scrambled(0))))
    assert game.ruleset == scrambled(0) and game.deck[0].ruleset is game.ruleset


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("cards", "Bosh", "damage"), 1, "nothing at"),
        (("tricks", "Bash"), 1, "nothing at"),
        ((*BASH, "more"), 1, "nothing at"),
        (BASH, "nine", "Bash: Expected `int`"),
        (("cards", "Bash", "damge"), 1, "unknown field `damge`"),
        (("cards", "Bash", "upgrade", "damage"), None, "Expected `int`"),
        (("cards", "Bosh"), {}, "ids differ"),
        (("cards", "Bash", "text"), "Hit for {/cards/Bosh/damage}.", "Bosh"),
        ((*WORM_ODDS, "percent"), 30, "add up to 100"),
        ((*WORM_ODDS, "move"), "Peck", "names Peck"),
        ((*WORM_ODDS, "when"), {"raining": True}, "no condition raining"),
    ],
)
def test_a_wrong_change_is_refused_with_its_cause(path, value, message):
    with pytest.raises(ValueError, match=message):
        STANDARD.changed({path: value})


@pytest.mark.parametrize("json", [b"", b"[]", b'{"cards": {}}'])
def test_json_that_is_no_ruleset_is_refused(json):
    with pytest.raises(ValueError, match="not a ruleset"):
        Ruleset.from_json(json)


def told_run(ruleset):
    table = Table("defect", 5, ascension=20, ruleset=ruleset)
    table.game.player.gain_max_hp(500)
    for step in table.play(5, steps=150):
        yield table.tell(step) + table.view.update(step.after)


def test_games_with_different_rulesets_play_interleaved_as_they_do_alone():
    rulesets = STANDARD, scrambled(0), scrambled(1)
    interleaved = list(zip(*zip(*map(told_run, rulesets), strict=True), strict=True))
    # Each is played alone on a new copy of its ruleset, which has nothing cached.
    alone = [tuple(told_run(Ruleset.from_json(ruleset.to_json()))) for ruleset in rulesets]
    assert interleaved == alone and len(set(alone)) == len(rulesets)


@pytest.mark.parametrize("character", STANDARD.characters)
def test_a_changed_game_can_be_played_to_its_end(character):
    chooser = random.Random(0)
    game = engine.start(character, 20, 3, ruleset=scrambled(len(character) % 2))
    game.player.gain_max_hp(5000)
    for _ in range(5000):
        if not game.over:
            game.step(chooser.choice(game.legal_actions()))
    assert game.over and game.run.act > 1


# What stays literal is the shape of a rule, and no size: one is picked, a count goes down by one.
STRUCTURE = re.compile(
    r"\{[^}]*\}|\[[^\]]*\]|\b0\b|\b1 of |[Dd]rops? by 1\b|[Tt]urn 1\b"
    r"|\b3 (acts|keys)|\bact [34]\b|6x2 is 2 hits of 6"
)


def texts(data):
    if isinstance(data, dict):
        for key, value in data.items():
            if key in ("text", "note", "label", "needs") and isinstance(value, str):
                yield value
            else:
                yield from texts(value)


def test_no_text_holds_a_number_of_its_own():
    written = [text for table in TABLES for text in texts(STANDARD.table(table))]
    written += [point for points in STANDARD.table("rules").values() for point in points]
    assert len(written) > 1000
    assert [text for text in written if re.search(r"\d", STRUCTURE.sub("", text))] == []


@pytest.mark.parametrize("table", ["cards", "relics", "potions", "powers", "keywords"])
def test_each_number_of_a_row_is_in_its_text(table):
    unsaid = []
    for id, row in STANDARD.table(table).items():
        for form in (row, row | (row.get("upgrade") or {})):
            fields = [name for name, value in form.items() if type(value) is int and name != "cost"]
            unsaid += [(id, name) for name in fields if f"{{{name}}}" not in form["text"]]
    # These two count down from a number that their cards give.
    assert set(unsaid) <= {("Panache", "magic"), ("TheBomb", "magic")}


def test_fields_say_what_the_texts_say():
    for facts in (*STANDARD.cards.values(), *STANDARD.potions.values()):
        named = {id for kind, id in map(referent, MARK.finditer(facts.text)) if kind == "card"}
        assert set(facts.makes) == named - {facts.id}, facts.id
    for facts in STANDARD.cards.values():
        assert all(f"[{orb}]" in facts.text for orb in facts.channels), facts.id
        assert facts.misc in (0, facts.damage, facts.block), facts.id
